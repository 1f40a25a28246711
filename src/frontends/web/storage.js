const home = "/wakka/";

/**
 * The app keeps its files in memory, as it would on a disk. This mirrors them in local storage, one key for each, so
 * that two tabs do not write over each other's scores.
 */
export class Mirror {
  #files;
  /** @type {Map<string, string>} The stamp that each file had when it was last stored. */
  #stored = new Map();
  #complained = false;

  /** @param {MemoryFiles} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(home);
    try {
      for (const path of Object.keys(localStorage).filter((key) => key.startsWith(home))) {
        files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        files.writeFile(path, Uint8Array.from(localStorage[path], (/** @type {string} */ character) => character.charCodeAt(0)));
      }
    } catch {
      // Storage is blocked. The game plays all the same, and `save` will say so.
    }
    this.#stored = this.#stamps(home);
  }

  /** Returns false the first time that something could not be kept. */
  save() {
    const stamps = this.#stamps(home);
    let kept = true;
    for (const path of new Set([...this.#stored.keys(), ...stamps.keys()])) {
      if (stamps.get(path) === this.#stored.get(path)) continue;
      try {
        if (stamps.has(path)) this.#store(path);
        else localStorage.removeItem(path);
      } catch {
        kept = false;
      }
    }
    this.#stored = stamps;
    const quiet = kept || this.#complained;
    this.#complained ||= !kept;
    return quiet;
  }

  /**
   * When storage is full, the oldest recent replays make room.
   * @param {string} path
   */
  #store(path) {
    const text = Array.from(this.#files.readFile(path), (byte) => String.fromCharCode(byte)).join("");
    const expendable = Object.keys(localStorage).filter((key) => key.startsWith(`${home}recent/`) && key !== path).sort();
    for (;;) {
      try {
        localStorage.setItem(path, text);
        return;
      } catch (error) {
        const oldest = expendable.shift();
        if (oldest === undefined) throw error;
        localStorage.removeItem(oldest);
      }
    }
  }

  /**
   * @param {string} folder
   * @param {Map<string, string>} found
   */
  #stamps(folder, found = new Map()) {
    for (const name of this.#files.readdir(folder).filter((entry) => !entry.startsWith("."))) {
      const { mode, size, mtime, ino } = this.#files.stat(folder + name);
      if (this.#files.isDir(mode)) this.#stamps(`${folder}${name}/`, found);
      else found.set(folder + name, `${ino} ${size} ${mtime.getTime()}`);
    }
    return found;
  }
}
