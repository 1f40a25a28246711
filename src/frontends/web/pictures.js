// Boards and pictures. Each is a canvas of the picture's own few pixels, which the browser enlarges.

/** As in pictures.hpp. Any other slot is the number of a row. */
export const [stageSlot, wallpaperSlot] = [-1, -2];
/** The first screen has four games running, and a slow phone cannot paint them all in one frame. */
const rowsInAFrame = 1;
const rowsNewInAFrame = 4;

/** @type {Map<HTMLElement, { slot: number, width: number, height: number, isNew: boolean, isSeen: boolean }>} */
const hung = new Map();
/** @type {(element: HTMLElement) => boolean} */
let paint = () => false;

const resizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const element = /** @type {HTMLElement} */ (target);
    const place = hung.get(element);
    if (!place) continue;
    Object.assign(place, { width: contentRect.width, height: contentRect.height, isNew: true });
    if (place.slot === stageSlot) paint(element);
  }
});
const sightings = new IntersectionObserver(
  (entries) => entries.forEach(({ target, isIntersecting }) => Object.assign(hung.get(/** @type {HTMLElement} */ (target)) ?? {}, { isSeen: isIntersecting })),
  { rootMargin: "50%" },
);

/**
 * @param {HTMLElement} element
 * @param {number} slot
 */
export function hang(element, slot) {
  hung.set(element, { slot, width: 0, height: 0, isNew: true, isSeen: false });
  resizes.observe(element);
  sightings.observe(element);
}

/** @param {HTMLElement} element */
export function takeDown(element) {
  hung.delete(element);
  resizes.unobserve(element);
  sightings.unobserve(element);
}

/** A browser may drop the pixels of a page that is out of sight. */
export const forgetPictures = () => hung.forEach((place) => (place.isNew = true));

const contextOf = (/** @type {HTMLCanvasElement} */ canvas, settings = {}) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));

/**
 * Setting a size clears a canvas, even if it is the old one.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

const [lettering, plain] = [0, 1].map(() => document.createElement("canvas"));

/** @type {PageServices["drawText"]} */
export function drawText(text, fontSize, baseline, height) {
  const context = contextOf(lettering, { willReadFrequently: true });
  const font = `${fontSize}px system-ui, sans-serif`;
  context.font = font;
  const width = Math.min(Math.max(Math.ceil(context.measureText(text).width), 1), 16_000);
  Object.assign(lettering, { width, height, lang: document.documentElement.lang });
  context.font = font;
  context.fillText(text, 0, baseline);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.filter((_, byte) => byte % 4 === 3));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Patch} patch
 * @param {ArrayBuffer} memory
 */
function draw(canvas, { area, width, height, enlargement, address }, memory) {
  const image = new ImageData(new Uint8ClampedArray(memory, address, 4 * width * height), width);
  // On a dense screen, nobody can see that some pixels are wider than others.
  const times = devicePixelRatio < 2 ? Math.max(enlargement, 1) : 1;
  resize(canvas, width * times, height * times);
  if (times > 1) resize(plain, width, height);
  contextOf(times > 1 ? plain : canvas).putImageData(image, 0, 0);
  if (times > 1) Object.assign(contextOf(canvas), { imageSmoothingEnabled: false }).drawImage(plain, 0, 0, canvas.width, canvas.height);
  const [left, top, across, down] = area.map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(canvas.style, { left, top, width: across, height: down, imageRendering: times > 1 ? "auto" : "pixelated" });
}

/**
 * Returns a function that brings the pictures up to date.
 * @param {Engine} engine
 * @param {App} app
 */
export function picturePainter(engine, app) {
  paint = (element) => {
    const place = hung.get(element);
    if (!place || place.width < 1 || place.height < 1) return false;
    const [width, height] = [place.width, place.height].map((side) => Math.floor(side * devicePixelRatio));
    const picture = app.paint(place.slot, width, height, devicePixelRatio, place.isNew);
    place.isNew = false;
    if (!picture) return false;
    while (element.children.length > picture.patches.length) element.lastChild?.remove();
    picture.patches.forEach((patch, at) => {
      const canvas = element.children[at] ?? element.appendChild(document.createElement("canvas"));
      draw(/** @type {HTMLCanvasElement} */ (canvas), patch, engine.HEAPU8.buffer);
    });
    const owner = place.slot === stageSlot ? element.closest("main") : element;
    owner?.style.setProperty("--border", picture.border);
    ["--pad-width", "--pad-height"].forEach((name, at) => owner?.style.setProperty(name, `${picture.pad[at] / devicePixelRatio}px`));
    if (place.slot === stageSlot && picture.promptY > 0) owner?.style.setProperty("--prompt-y", `${picture.promptY / devicePixelRatio}px`);
    return true;
  };
  addEventListener("contextrestored", forgetPictures, true);
  return () => {
    let painted = 0;
    for (const [element, place] of [...hung]) {
      if (place.slot === stageSlot || (place.slot === wallpaperSlot && place.isNew)) paint(element);
      if (place.slot < 0 || !place.isSeen || painted >= (place.isNew ? rowsNewInAFrame : rowsInAFrame) || !paint(element)) continue;
      ++painted;
      hung.delete(element); // It goes to the end of the queue.
      hung.set(element, place);
    }
  };
}
