import { tr } from "./words.js";

/** As in core/limits.hpp. */
const limitInMiB = (/** @type {string} */ name) => (/\.zip$/i.test(name) ? 256 : 16);

/** @type {PageServices["download"]} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Offers a file to the device's other apps, or else downloads it.
 * @param {App} app
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function shareFile(app, name, bytes) {
  const files = [new File([bytes], name)];
  const downloadInstead = () => {
    download(name, bytes);
    app.notify(tr("Send the download {0}. Wakka's library can open it", name));
  };
  if (!navigator.canShare?.({ files })) return downloadInstead();
  navigator.share({ files }).catch((error) => error.name === "AbortError" || downloadInstead());
}

/** @param {App} app */
export async function askForPaste(app) {
  try {
    app.paste(await navigator.clipboard.readText());
  } catch {
    app.notify(tr("This browser keeps its clipboard to itself. Press Ctrl-V, or open the maze as a file"));
  }
}

/**
 * Opens files and text that are dropped or pasted on the page. Returns a function that asks for a file.
 * @param {App} app
 */
export function openFiles(app) {
  /** @param {File | undefined} file */
  const open = async (file) => {
    if (!file) return;
    try {
      const limit = limitInMiB(file.name);
      if (file.size > limit * 2 ** 20) app.notify(tr("{0}: larger than {1}", file.name, tr("the limit of {0} MiB", `${limit}`)));
      else app.openFile(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch {
      app.notify(tr("{0}: cannot be read", file.name));
    }
  };
  addEventListener("dragover", (event) => event.preventDefault());
  /**
   * A spreadsheet's cells come as text and also as a picture, and a file may come with its name as text.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    if (!data || (event.target instanceof HTMLInputElement && event.target.type === "text" && data.files.length === 0)) return;
    event.preventDefault();
    const text = data.getData("text/plain");
    if (data.files.length === 0 || (event.type === "paste" && text.trim().includes("\n"))) app.paste(text);
    else open(data.files[0]);
  };
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
  const picker = /** @type {HTMLInputElement} */ (document.querySelector("#picker"));
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    picker.value = "";
  });
  return () => picker.click();
}
