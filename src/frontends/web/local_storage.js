/**
 * Releases 1 and 2 kept each file under a key of local storage, with a character for each byte. This copies them into
 * the store, and returns a function that takes them out of local storage, for when they are safe.
 * @param {Store} store
 */
export function takeFromLocalStorage(store) {
  /** @type {[string, string][]} */
  let old = [];
  try {
    old = Object.entries(localStorage).filter(([path]) => path.startsWith("/wakka/"));
  } catch {
    // The browser blocks it.
  }
  for (const [path, text] of old) {
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    // A tab of an older release may have written it since the move, and then both are kept.
    let free = path;
    for (let number = 2; store.has(free) && String(store.read(free)) !== String(bytes); ++number) {
      free = path.replace(/(\.[^/]*)?$/, `-${number}$1`);
    }
    store.write(free, bytes);
  }
  return () => old.forEach(([path, text]) => localStorage.getItem(path) === text && localStorage.removeItem(path));
}
