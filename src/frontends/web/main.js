import { listenToButtons } from "./buttons.js";
import { decompress } from "./decompress.js";
import { followMotionPreference, fullscreenSwitch, hasFingers, hasFullscreen, isIPhoneOrIPad, vibrate, wakeLock } from "./device.js";
import { announce } from "./document/announcer.js";
import { followFocus } from "./document/focus.js";
import { renderPage } from "./document/page.jsx";
import { askForPaste, download, openFiles, shareFile } from "./files.js";
import { followHistory } from "./history.js";
import { listenToKeys } from "./keys.js";
import { padReader, rumble } from "./pads.js";
import { drawText, forgetPictures, picturePainter } from "./pictures.js";
import { firstGame, ownServer, siteTitle } from "./publisher.js";
import { shareLink } from "./sharing.js";
import { connect } from "./socket.js";
import { Speaker } from "./speaker.js";
import { listenToTheStage } from "./stage.js";
import { BrowserStore } from "./storage.js";
import { learnWordsFrom, tr } from "./words.js";
import { zip } from "./zip.js";

const root = /** @type {HTMLElement} */ (document.querySelector("#page"));
const store = new BrowserStore();

async function createEngine() {
  const text = atob(document.querySelector("#engine")?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = text.charCodeAt(at);
  const code = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compileStreaming(new Response(code, { headers: { "content-type": "application/wasm" } }));
  return createModule({ instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then(done), store, decompress, zip });
}

/** @param {App} app */
function watchThePage(app) {
  const comeBack = () => {
    forgetPictures();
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

/**
 * Keeps the document like the app's page.
 * @param {App} app
 */
function documentOf(app) {
  const moveFocus = followFocus(app);
  /** @type {Page | undefined} */
  let page;
  const update = () => {
    const json = app.page();
    if (!json) return;
    const before = page;
    const now = (page = /** @type {Page} */ (JSON.parse(json)));
    const title = now.blocks.title?.text;
    if (now.language !== before?.language) document.documentElement.lang = now.language;
    if (title !== before?.blocks.title?.text) document.title = title ? `${title} - ${siteTitle}` : siteTitle;
    renderPage(now, root);
    moveFocus(now);
    announce(now, before);
  };
  return { update, pageNow: () => page };
}

/**
 * @param {App} app
 * @param {Speaker} speaker
 */
function padsWithSound(app, speaker) {
  let toldOfSilence = false;
  return padReader(app, () => {
    speaker.wake();
    // Some browsers do not count a pad's button as the player's doing.
    setTimeout(() => {
      if (speaker.isHeldBack && !toldOfSilence) app.notify(tr("For sound, this browser needs one click, tap or key"));
      toldOfSilence ||= speaker.isHeldBack;
    }, 1000);
  });
}

async function main() {
  const [, engine] = await Promise.all([store.open(), createEngine()]);
  learnWordsFrom(engine);
  // A frame's own time is steadier than the time at which its script happens to run.
  let clock = performance.now();
  /** A hidden page has no frames, and few timers. */
  const keepInTouch = () => {
    if (performance.now() - clock < 400) return;
    clock = performance.now();
    app.advanceUnseen();
  };
  setInterval(keepInTouch, 500);
  /** @type {App} */
  const app = new engine.App({
    hasFingers,
    hasFullscreen,
    hasMuteSwitch: isIPhoneOrIPad,
    languages: [...navigator.languages],
    askForLastingStorage: () => store.askToLast().then((mayBeErased) => mayBeErased && app.reportErasableStorage()),
    askForPaste: () => askForPaste(app),
    connect: (url) => connect(url, keepInTouch),
    ownServer,
    now: () => clock,
    download,
    drawText,
    pickFile: () => pickFile(),
    shareFile: (name, bytes) => shareFile(app, name, bytes),
    shareLink: (fragment, words) => shareLink(app, fragment, words),
    vibrate: (ofPads, milliseconds) => (ofPads ? rumble : vibrate)(milliseconds),
  });
  const pickFile = openFiles(app);
  const { update, pageNow } = documentOf(app);
  const paintPictures = picturePainter(engine, app);
  const speaker = new Speaker();
  const readPads = padsWithSound(app, speaker);
  const followFullscreen = fullscreenSwitch(app);
  const keepAwake = wakeLock();
  followMotionPreference(app);
  listenToKeys(app, pageNow, update);
  listenToButtons(app, pageNow, update);
  listenToTheStage(app, pageNow);
  watchThePage(app);
  const hasJustFollowedALink = location.hash.length > 1 && history.state === null;
  if (firstGame && !location.hash) app.openLink(firstGame);
  const keepHistory = followHistory(app);
  if (!hasJustFollowedALink) app.offerRescued();
  Object.assign(globalThis, { createEngine }); // For the test that compares it with the native one.

  /** @type {number | undefined} */
  let last;
  /** @param {number} now */
  const frame = (now) => {
    requestAnimationFrame(frame);
    const elapsed = now - (last ?? now);
    last = now;
    clock = Math.max(clock, now);
    readPads();
    app.advance(elapsed);
    update();
    paintPictures();
    keepHistory();
    followFullscreen();
    keepAwake(!!pageNow()?.blocks.board?.moving);
    speaker.feed(app, elapsed);
  };
  update();
  requestAnimationFrame(frame);
  offerToInstall().catch(() => {}); // The page plays all the same.
}

main().catch((error) => {
  root.textContent = `Wakka needs a browser from 2024 or later. ${error}`;
});
