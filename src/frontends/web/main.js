import { listenToKeys, listenToPointers, padReader } from "./controls.js";
import { download, openFiles } from "./files.js";
import { Speaker } from "./speaker.js";
import { Mirror } from "./storage.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const stage = /** @type {HTMLElement} */ (canvas.parentElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @param {Picture} picture */
function show({ width, height, scale, pixels, description }) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.style.width = `${(width * scale) / devicePixelRatio}px`;
  canvas.style.height = `${(height * scale) / devicePixelRatio}px`;
  const memory = /** @type {ArrayBuffer} */ (pixels.buffer);
  context.putImageData(new ImageData(new Uint8ClampedArray(memory, pixels.byteOffset, pixels.length), width), 0, 0);
  if (canvas.ariaLabel !== description) canvas.ariaLabel = description;
}

/** @param {boolean} wanted */
function setFullscreen(wanted) {
  const change = wanted ? document.documentElement.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
  // A browser may refuse, and then the game goes on as it is.
  change?.catch(() => {});
}

/**
 * @param {App} app
 * @param {string} fragment
 */
async function shareLink(app, fragment) {
  history.replaceState(null, "", `#${fragment}`);
  try {
    await navigator.clipboard.writeText(location.href);
    app.notify("The link is copied");
  } catch {
    app.notify("The link is in the address bar");
  }
}

/**
 * @param {App} app
 * @param {Mirror} mirror
 */
function watchThePage(app, mirror) {
  const openLink = () => location.hash.length > 1 && app.openLink(location.hash.slice(1));
  const save = () => mirror.save() || app.notify("This browser is not keeping your scores and settings");
  const pause = () => {
    app.loseFocus();
    save();
  };
  openLink();
  setInterval(save, 1000);
  addEventListener("hashchange", openLink);
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  addEventListener("pagehide", (event) => {
    if (!event.persisted) app.quit();
    save();
  });
}

async function main() {
  const engine = await createEngine();
  const mirror = new Mirror(engine.FS);
  /** @type {App} */
  const app = new engine.App({ download, pickFile: () => pickFile(), shareLink: (fragment) => shareLink(app, fragment) });
  const pickFile = openFiles(app);
  const speaker = new Speaker();
  const readPads = padReader(app);
  listenToKeys(app);
  listenToPointers(app, stage);
  watchThePage(app, mirror);

  const fingers = matchMedia("(pointer: coarse)");
  /** @type {number | undefined} */
  let last;
  /** @type {boolean | undefined} */
  let fullscreen;
  /** @param {number} now */
  const frame = (now) => {
    readPads();
    const [width, height] = [stage.clientWidth, stage.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    const picture = app.frame(now - (last ?? now), width, height, fingers.matches);
    show(picture);
    if (fullscreen !== undefined && fullscreen !== picture.fullscreen) setFullscreen(picture.fullscreen);
    fullscreen = picture.fullscreen;
    speaker.feed(app, now - (last ?? now));
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

main().catch((error) => {
  stage.textContent = `Wakka needs a browser with WebAssembly exceptions (2022 or later). ${error}`;
});
