export const home = "/wakka/";
/** The latest games may be ones to continue. */
const recentGamesSpared = 4;

/** Each character of a stored value is one byte of a file. */
const textOf = (/** @type {Uint8Array} */ bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/**
 * Local storage throws on any use where the browser blocks it.
 * @template Result
 * @param {() => Result} use
 * @param {Result} otherwise
 */
function unlessBlocked(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

const keysUnder = (/** @type {string} */ prefix) =>
  unlessBlocked(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), []).sort();

const fits = (/** @type {string} */ path, /** @type {string} */ text) =>
  unlessBlocked(() => (localStorage.setItem(path, text), true), false);

/**
 * Old practice games make room, and then the oldest recent ones, but never for practice and never in vain.
 * @param {string} path
 * @param {string} text
 */
function makeRoomFor(path, text) {
  const recent = path.includes("/practice/") ? [] : keysUnder(`${home}recent/`).slice(0, -recentGamesSpared);
  const dropped = new Map();
  for (const game of [...keysUnder(`${home}practice/`), ...recent].filter((key) => !path.includes(key.slice(home.length)))) {
    for (const key of [game, `${home}labels/${game.slice(home.length)}.label`].filter(store.has)) {
      dropped.set(key, localStorage.getItem(key));
      localStorage.removeItem(key);
    }
    if (fits(path, text)) return true;
  }
  for (const [key, value] of dropped) fits(key, value);
  return false;
}

/** @type {Store} The app's files, one key of local storage for each. */
export const store = {
  has: (path) => unlessBlocked(() => localStorage.getItem(path) !== null, false),
  namesAfter: (prefix) => keysUnder(prefix).map((key) => key.slice(prefix.length)),
  remove: (path) => unlessBlocked(() => localStorage.removeItem(path), undefined),
  read(path) {
    const text = unlessBlocked(() => localStorage.getItem(path), null);
    return text === null ? null : Uint8Array.from(text, (character) => character.charCodeAt(0));
  },
  write(path, bytes) {
    if (unlessBlocked(() => localStorage.length, -1) < 0) return "this browser is not keeping anything for this page";
    const text = textOf(bytes);
    return fits(path, text) || makeRoomFor(path, text) ? "" : "this browser's storage is full";
  },
};
