// Run by the build. Prints our letters as two fonts and our icons as drawings, for the page's HTML.
import { readFileSync } from "node:fs";

import opentype from "opentype.js";

/** @typedef {(x: number, y: number) => boolean} Shape Whether a pixel is inked. */

/** The pictures of a file of assets/art/, each as its rows. */
function readArt(/** @type {string} */ name) {
  const text = readFileSync(new URL(`../../../../assets/art/${name}.art`, import.meta.url), "utf8");
  const [, ...groups] = text.split(/^sprites: /m);
  return groups.flatMap((group) => {
    const [names, ...rows] = group.trim().split(/\r?\n/).map((line) => line.split(" "));
    return names.map((each, at) => ({ name: each, rows: rows.map((row) => row[at]) }));
  });
}

/**
 * At twice the size, with its slopes smoothed and its corners square, as ui/pixels/typesetter.cpp draws it.
 * @param {string[]} rows
 * @returns {Shape}
 */
function doubled(rows) {
  /** @type {Shape} */
  const at = (x, y) => (rows[y]?.[x] ?? ".") !== ".";
  return (fineX, fineY) => {
    const [x, y, across, down] = [fineX >> 1, fineY >> 1, fineX & 1 ? 1 : -1, fineY & 1 ? 1 : -1];
    if (at(x, y) && at(x - across, y) && at(x, y - down)) return true;
    const beside = at(x + across, y);
    const isOnASlope = beside === at(x, y + down) && beside !== at(x - across, y) && beside !== at(x, y - down);
    return isOnASlope ? beside : at(x, y);
  };
}

/**
 * The corners of each closed line round a shape.
 * @param {Shape} isInked
 */
function outlines(isInked) {
  const side = 22;
  /** @type {number[][]} Each is a start and a step, with the ink on its left. */
  const edges = [];
  for (let y = 0; y < side; ++y) {
    for (let x = 0; x < side; ++x) {
      if (!isInked(x, y)) continue;
      if (!isInked(x - 1, y)) edges.push([x, y, 0, 1]);
      if (!isInked(x, y + 1)) edges.push([x, y + 1, 1, 0]);
      if (!isInked(x + 1, y)) edges.push([x + 1, y + 1, 0, -1]);
      if (!isInked(x, y - 1)) edges.push([x + 1, y, -1, 0]);
    }
  }
  const loops = [];
  while (edges.length > 0) {
    const corners = [];
    for (let next = 0, last = ""; next >= 0; ) {
      const [[x, y, across, down]] = edges.splice(next, 1);
      if (last !== `${across},${down}`) corners.push([x, y]);
      last = `${across},${down}`;
      next = edges.findIndex((edge) => edge[0] === x + across && edge[1] === y + down);
    }
    loops.push(corners);
  }
  return loops;
}

/** An em is ten of the art's pixels. */
const unit = 100;

/**
 * @param {{ name: string, rows: string[] }} letter
 * @param {boolean} isBold
 */
function glyphOf({ name, rows }, isBold) {
  const character = name === "space" ? " " : name;
  const inked = [...rows[0]].flatMap((_, x) => (/\d/.test(character) || rows.some((row) => row[x] !== ".") ? [x] : []));
  const shape = doubled(rows.map((row) => row.slice(inked[0])));
  const path = new opentype.Path();
  const baseline = 2 * (rows.length - 1);
  for (const corners of outlines((x, y) => shape(x, y) || (isBold && shape(x - 1, y)))) {
    corners.forEach(([x, y], at) => path[at === 0 ? "moveTo" : "lineTo"]((x * unit) / 2, ((baseline - y) * unit) / 2));
    path.close();
  }
  const width = inked.length === 0 ? 3 : Math.max(...inked) - inked[0] + (isBold ? 3 : 2);
  const unicode = /** @type {number} */ (character.codePointAt(0));
  return new opentype.Glyph({ name: `u${unicode}`, unicode, advanceWidth: width * unit, path });
}

function fontFace(/** @type {boolean} */ isBold) {
  const letters = [...readArt("font-small"), ...readArt("font-accented")].map((letter) => glyphOf(letter, isBold));
  const glyphs = [new opentype.Glyph({ name: ".notdef", advanceWidth: 6 * unit, path: new opentype.Path() }), ...letters];
  const styleName = isBold ? "Bold" : "Regular";
  const font = new opentype.Font({ familyName: "Wakka", styleName, unitsPerEm: 10 * unit, ascender: 9.5 * unit, descender: -2.5 * unit, glyphs });
  const bytes = Buffer.from(font.toArrayBuffer()).toString("base64");
  return `@font-face{font-family:Wakka;font-weight:${isBold ? 700 : 400};src:url(data:font/otf;base64,${bytes})}`;
}

const symbols = readArt("icons").map(({ name, rows }) => {
  const lines = outlines(doubled(rows)).map((corners) => `M${corners.join(" ")}z`);
  return `<symbol id="icon-${name}" viewBox="0 0 18 18"><path d="${lines.join("")}"/></symbol>`;
});
console.log(`<style>${fontFace(false)}${fontFace(true)}</style><svg style="display:none">${symbols.join("")}</svg>`);
