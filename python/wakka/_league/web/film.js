// Reads and draws a game's film, whose numbers python/native/film.cpp describes. Places are in cells.
/* exported readFilm, drawFilm */

/** @typedef {{width: number, height: number, cells: number[], eatenAt: Map<number, number>}} Board */
/** @typedef {{x: number, y: number, heading: number, look: number, role: number}} Figure */
/** @typedef {{time: number, score: number, lives: number, level: number, board: Board, figures: Figure[]}} Frame */

const ways = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const looks = { normal: 0, frightened: 1, flashing: 2, eyes: 3, dying: 4, hidden: 5 };
const ghostColours = ["#ff4d4d", "#ffa8ec", "#3fe6f2", "#ffb04d"];
const floor = "#070919";

/** @param {string} text */
async function readFilm(text) {
  const packed = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
  const numbers = new Int16Array(await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
  /** @type {Frame[]} */
  const frames = [];
  const places = Array.from({ length: 6 }, () => ({ x: 0, y: 0 }));
  let [at, time, score] = [0, 0, 0];
  const take = (/** @type {number} */ count) => [...numbers.subarray(at, (at += count))];
  /** @type {Board} */
  let board = { width: 0, height: 0, cells: [], eatenAt: new Map() };
  while (at < numbers.length) {
    if (numbers[at] < 0) {
      const [, width, height] = take(3);
      board = { width, height, cells: take(width * height), eatenAt: new Map() };
    }
    const [elapsed, gained, lives, level, eaten] = take(5);
    time += elapsed;
    score += gained;
    for (const cell of take(eaten)) board.eatenAt.set(cell, time);
    const figures = places.slice(0, take(1)[0]).map((place) => {
      const [across, down, state] = take(3);
      return { x: (place.x += across / 8), y: (place.y += down / 8), heading: state & 3, look: (state >> 2) & 7, role: state >> 5 };
    });
    frames.push({ time, score, lives, level, board, figures });
  }
  return frames;
}

/**
 * Corridors are thick lines between the cells' centres, and what is left between them is wall.
 * @param {CanvasRenderingContext2D} pen
 * @param {Board} board
 * @param {number} time
 */
function drawBoard(pen, { width, cells, eatenAt }, time) {
  const corridors = new Path2D();
  const food = new Path2D();
  cells.forEach((cell, number) => {
    const [x, y] = [(number % width) + 0.5, Math.floor(number / width) + 0.5];
    ways.forEach(([across, down], way) => {
      if (!(cell & (1 << way))) return;
      corridors.moveTo(x, y);
      corridors.lineTo(x + across, y + down);
    });
    if (cell < 16 || (eatenAt.get(number) ?? Infinity) <= time) return;
    food.moveTo(x, y);
    food.arc(x, y, cell < 32 ? 0.13 : 0.36, 0, 7);
  });
  pen.lineCap = "round";
  for (const [colour, thickness] of /** @type {const} */ ([["#3d55f0", 1.56], [floor, 1.3]])) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness }).stroke(corridors);
  }
  Object.assign(pen, { fillStyle: "#ffe2c4" }).fill(food);
}

/**
 * Round the origin.
 * @param {CanvasRenderingContext2D} pen
 * @param {Figure} figure
 * @param {number} seat
 * @param {number} time
 */
function drawFigure(pen, { heading, look, role }, seat, time) {
  /** @type {(colour: string, ...arc: [number, number, number, number?, number?]) => void} */
  const disc = (colour, x, y, radius, from = 0, to = 7) => {
    pen.beginPath();
    pen.moveTo(x, y);
    pen.arc(x, y, radius, from, to);
    Object.assign(pen, { fillStyle: colour }).fill();
  };
  if (look === looks.hidden) return;
  if (role === 2) return disc("#6fe06f", 0, 0, 0.4);
  if (role === 0) {
    const mouth = look === looks.dying ? 2 : 0.1 + 0.7 * Math.abs(Math.sin(time / 90));
    return disc("#ffdd21", 0, 0, 0.6, (heading * Math.PI) / 2 + mouth, (heading * Math.PI) / 2 + 2 * Math.PI - mouth);
  }
  if (look !== looks.eyes) {
    disc({ [looks.frightened]: "#4257ff", [looks.flashing]: "#dfe3ff" }[look] ?? ghostColours[seat - 1], 0, -0.03, 0.57);
    pen.fillRect(-0.57, 0, 1.14, 0.57);
  }
  for (const x of [-0.23, 0.23]) {
    disc("#fff", x, -0.1, 0.18);
    disc("#1b2060", x + ways[heading][0] * 0.08, -0.1 + ways[heading][1] * 0.08, 0.1);
  }
}

/**
 * Between two frames a figure goes round the corner, and not across it. A longer way is a tunnel or a new life.
 * @param {Figure} from
 * @param {Figure | undefined} to
 * @param {number} share
 */
function placeBetween(from, to, share) {
  const [across, down] = to ? [to.x - from.x, to.y - from.y] : [0, 0];
  const length = Math.abs(across) + Math.abs(down);
  if (!to || length > 3 || from.look === looks.dying) return from;
  const part = (/** @type {number} */ leg, /** @type {number} */ before) =>
    Math.sign(leg) * Math.min(Math.max(share * length - Math.abs(before), 0), Math.abs(leg));
  const endsUpright = to.heading % 2 === 1;
  return { x: from.x + part(across, endsUpright ? 0 : down), y: from.y + part(down, endsUpright ? across : 0) };
}

/**
 * Returns the frame that it has drawn.
 * @param {HTMLCanvasElement} canvas
 * @param {Frame[]} frames
 * @param {number} time
 */
function drawFilm(canvas, frames, time) {
  const at = frames.findLastIndex((frame) => frame.time <= time);
  const [frame, next = frame] = frames.slice(at, at + 2);
  const scale = Math.ceil(1100 / Math.max(frame.board.width, frame.board.height));
  Object.assign(canvas, { width: frame.board.width * scale, height: frame.board.height * scale });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  drawBoard(pen, frame.board, time);
  frame.figures.forEach((figure, seat) => {
    const { x, y } = placeBetween(figure, next.figures[seat], (time - frame.time) / (next.time - frame.time || 1));
    pen.setTransform(scale, 0, 0, scale, x * scale, y * scale);
    drawFigure(pen, figure, seat, time);
  });
  return frame;
}
