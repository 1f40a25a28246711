import packedEngine from "packed-engine";

import { listenToKeys, listenToPointers } from "./controls.js";
import { decompress } from "./decompress.js";
import { askForPaste, download, openFiles, shareFile } from "./files.js";
import { followHistory } from "./history.js";
import { padReader } from "./pads.js";
import { drawText, Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { BrowserStore } from "./storage.js";
import { textField } from "./text_field.js";
import { zip } from "./zip.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const stage = /** @type {HTMLElement} */ (canvas.parentElement);
const store = new BrowserStore();
const hasFingers = matchMedia("(pointer: coarse)").matches;

async function createEngine() {
  const packed = new Blob([Uint8Array.from(atob(packedEngine), (character) => character.charCodeAt(0))]);
  const wasmBinary = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return createModule({ wasmBinary, store, decompress, zip });
}

/**
 * Returns a function that takes the setting, and follows it when it changes.
 * @param {App} app
 */
function fullscreenSwitch(app) {
  let last = false;
  const report = () => app.reportFullscreen((last = !!document.fullscreenElement));
  report();
  document.addEventListener("fullscreenchange", report);
  return (/** @type {boolean} */ wanted) => {
    if (wanted === last) return;
    last = wanted;
    const change = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    (change ?? Promise.reject()).catch(report);
  };
}

/**
 * @param {App} app
 * @param {string} fragment
 */
async function shareLink(app, fragment) {
  const url = new URL(`#${fragment}`, location.href).href;
  const showInAddressBar = () => history.replaceState(history.state, "", url);
  // A reload should bring back the game that a link was made of, but not a maze as it once was, or a past game.
  if (fragment.includes("&game=") && !fragment.includes("&play=")) showInAddressBar();
  try {
    if (hasFingers && navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    app.notify("The link is copied");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    showInAddressBar();
    app.notify("The link is in the address bar");
  }
}

/**
 * @param {App} app
 * @param {Screen} screen
 */
function watchThePage(app, screen) {
  const comeBack = () => {
    screen.forget();
    store.wake();
    app.refresh();
  };
  addEventListener("focus", () => store.wake());
  addEventListener("blur", () => app.loseFocus());
  // On a phone this is the last that a page is sure to hear.
  document.addEventListener("visibilitychange", () => (document.hidden ? app.hide() : comeBack()));
  addEventListener("pagehide", () => {
    app.hide();
    store.sleep();
  });
  addEventListener("pageshow", (event) => event.persisted && comeBack());
  let refreshing = 0;
  store.onchange = () => {
    if (document.hidden) return;
    clearTimeout(refreshing);
    refreshing = setTimeout(() => app.refresh(), 100);
  };
}

/** Only a page that is served, with its other files beside it, can be installed. */
async function offerToInstall() {
  if (!location.protocol.startsWith("http")) return;
  await navigator.serviceWorker?.register("service-worker.js");
  for (const [rel, href] of [
    ["manifest", "manifest.webmanifest"],
    ["apple-touch-icon", "icon-192.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

async function main() {
  const [engine] = await Promise.all([createEngine(), store.open()]);
  /** @type {App} */
  const app = new engine.App({
    hasFingers,
    hasFullscreen: !!document.fullscreenEnabled,
    askForLastingStorage: () => store.askToLast().then((mayBeErased) => mayBeErased && app.reportErasableStorage()),
    askForPaste: () => askForPaste(app),
    download,
    drawText,
    pickFile: () => pickFile(),
    shareFile: (name, bytes) => shareFile(app, name, bytes),
    shareLink: (fragment) => shareLink(app, fragment),
  });
  const pickFile = openFiles(app);
  const screen = new Screen(canvas);
  const speaker = new Speaker();
  const placeField = textField(app);
  const followFullscreen = fullscreenSwitch(app);
  let toldOfSilence = false;
  const readPads = padReader(app, () => {
    speaker.wake();
    // Some browsers do not count a pad's button as the player's doing.
    setTimeout(() => {
      if (speaker.isHeldBack && !toldOfSilence) app.notify("For sound, this browser needs one click, tap or key");
      toldOfSilence ||= speaker.isHeldBack;
    }, 1000);
  });
  listenToKeys(app, placeField);
  listenToPointers(app, canvas, placeField);
  watchThePage(app, screen);
  const keepHistory = followHistory(app);
  app.offerRescued();
  // For programs that work the page.
  Object.assign(globalThis, { createEngine });
  Object.assign(canvas, { targets: () => app.targets() });

  /** @type {number | undefined} */
  let last;
  /** @param {number} now */
  const frame = (now) => {
    requestAnimationFrame(frame);
    const elapsed = now - (last ?? now);
    last = now;
    readPads();
    const [width, height] = [stage.clientWidth, stage.clientHeight].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
    const picture = app.frame(elapsed, width, height, devicePixelRatio, screen.needsAllSprites);
    screen.show(picture, width, height);
    placeField();
    keepHistory();
    followFullscreen(picture.fullscreen);
    speaker.feed(app, elapsed);
  };
  requestAnimationFrame(frame);
  offerToInstall().catch(() => {}); // The page plays all the same.
}

main().catch((error) => {
  stage.textContent = `Wakka needs a browser from 2023 or later. ${error}`;
});
