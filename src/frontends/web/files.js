const largestFileMiB = 16;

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
    app.notify(`Send the download ${name}. Wakka's library can open it`);
  };
  if (!navigator.canShare?.({ files })) return downloadInstead();
  navigator.share({ files }).catch((error) => error.name === "AbortError" || downloadInstead());
}

/**
 * Opens files that are dropped on the page. Returns a function that asks for one.
 * @param {App} app
 */
export function openFiles(app) {
  /** @param {File | undefined} file */
  const open = async (file) => {
    if (!file) return;
    try {
      if (file.size > largestFileMiB * 2 ** 20) app.notify(`${file.name}: larger than the limit of ${largestFileMiB} MiB`);
      else app.openFile(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch {
      app.notify(`${file.name}: cannot be read`);
    }
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  const picker = /** @type {HTMLInputElement} */ (document.querySelector("#picker"));
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    picker.value = "";
  });
  return () => picker.click();
}
