/** The numbers that bridge.cpp gives for each patch. */
const patchLength = 12;

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas, settings = {}) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));

/**
 * Setting a size clears a canvas, even if it is the old one.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

const lettering = document.createElement("canvas");

/** @type {PageServices["drawText"]} */
export function drawText(text, fontSize, baseline, height) {
  const context = contextOf(lettering, { willReadFrequently: true });
  const font = `${fontSize}px system-ui, sans-serif`;
  context.font = font;
  const width = Math.min(Math.max(Math.ceil(context.measureText(text).width), 1), 16_000);
  Object.assign(lettering, { width, height });
  context.font = font;
  context.fillText(text, 0, baseline);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.filter((_, byte) => byte % 4 === 3));
}

/** Draws the app's frames on a canvas. */
export class Screen {
  #canvas;
  #context;
  #enlarged = document.createElement("canvas");
  /** @type {Map<number, HTMLCanvasElement>} The sprites of the last frame. */
  #sprites = new Map();
  #lastPatches = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = contextOf(canvas, { alpha: false });
    canvas.addEventListener("contextrestored", () => this.forget());
  }

  /** A browser may drop the pixels of a page that is out of sight. The app must then send every sprite again. */
  needsAllSprites = false;

  forget() {
    this.needsAllSprites = true;
  }

  /**
   * @param {Frame} frame
   * @param {number} width
   * @param {number} height
   */
  show({ patches, sprites, description }, width, height) {
    this.needsAllSprites = false;
    if (this.#canvas.ariaLabel !== description) this.#canvas.setAttribute("aria-label", description);
    const summary = patches.join();
    if (sprites.length === 0 && summary === this.#lastPatches) return; // A still screen costs no battery.
    this.#lastPatches = summary;
    resize(this.#canvas, width, height);
    for (const sprite of sprites) this.#keep(sprite);
    const used = new Set();
    for (let at = 0; at < patches.length; at += patchLength) {
      used.add(patches[at + 10]);
      this.#draw(patches.subarray(at, at + patchLength));
    }
    for (const id of this.#sprites.keys()) used.has(id) || this.#sprites.delete(id);
  }

  /** @param {Sprite} sprite */
  #keep({ id, width, height, pixels }) {
    const canvas = this.#sprites.get(id) ?? document.createElement("canvas");
    this.#sprites.set(id, canvas);
    resize(canvas, width, height);
    const memory = /** @type {ArrayBuffer} */ (pixels.buffer);
    contextOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(memory, pixels.byteOffset, pixels.length), width), 0, 0);
  }

  /** @param {Int32Array} patch */
  #draw([x, y, width, height, clipX, clipY, clipWidth, clipHeight, colour, opacity, id, enlargement]) {
    const context = this.#context;
    let sprite = this.#sprites.get(id);
    if (!sprite) {
      context.fillStyle = `rgb(${colour >> 16} ${(colour >> 8) & 255} ${colour & 255} / ${opacity}%)`;
      context.fillRect(x, y, width, height);
      return;
    }
    if (enlargement > 0) {
      resize(this.#enlarged, sprite.width * enlargement, sprite.height * enlargement);
      Object.assign(contextOf(this.#enlarged), { imageSmoothingEnabled: false }).drawImage(sprite, 0, 0, this.#enlarged.width, this.#enlarged.height);
      sprite = this.#enlarged;
    }
    context.save();
    context.beginPath();
    context.rect(clipX, clipY, clipWidth, clipHeight);
    context.clip();
    context.imageSmoothingEnabled = enlargement > 0;
    context.drawImage(sprite, x, y, width, height);
    context.restore();
  }
}
