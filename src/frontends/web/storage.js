// The app's files. The engine cannot wait, so all are kept in memory, and each change goes to IndexedDB a moment later.
// The database also lists the latest changes, from which other tabs catch up.

/*! idb: copyright Jake Archibald, under the ISC licence. */
import { openDB } from "idb";

import { takeFromLocalStorage } from "./local_storage.js";

const changesListed = 200;
const retryMs = 3000;

const connect = () =>
  openDB("wakka", 1, {
    upgrade(database) {
      database.createObjectStore("files");
      database.createObjectStore("changes", { autoIncrement: true });
    },
  });

/** @implements {Store} */
export class BrowserStore {
  /** Called when another tab has changed something. */
  onchange = () => {};

  /** @type {Map<string, Uint8Array>} */
  #files = new Map();
  /** @type {Map<string, symbol>} The paths whose change is not stored yet, each with a mark of its latest change. */
  #unstored = new Map();
  /** @type {import("idb").IDBPDatabase | undefined} */
  #database;
  /** @type {BroadcastChannel | undefined} */
  #otherTabs;
  /** @type {"full" | "blocked" | undefined} */
  #failure;
  /** @type {Set<{ abort(): void }>} */
  #reading = new Set();
  #tab = Math.random();
  /** The number of the last change that is in memory, or -1 before anything is. */
  #seen = -1;
  #isDue = false;
  #retry = 0;

  async open() {
    try {
      this.#database = await connect();
      await this.#catchUp();
    } catch {
      this.#database = undefined; // What could not be read must not be written over.
    }
    const forget = takeFromLocalStorage(this);
    if (this.#unstored.size > 0 && (await this.#flush())) forget();
    this.wake();
  }

  /** A page is dropped from the back/forward cache if it listens to other tabs, or holds them up in the middle of a read. */
  sleep() {
    this.#otherTabs?.close();
    this.#otherTabs = undefined;
    for (const transaction of this.#reading) {
      try {
        transaction.abort();
      } catch {
        // It has just ended.
      }
    }
  }

  wake() {
    if (this.#database) this.#otherTabs ??= Object.assign(new BroadcastChannel("wakka"), { onmessage: this.#catchUpSoon });
    this.#catchUpSoon();
  }

  /** Resolves to whether the browser may erase what it has stored. */
  async askToLast() {
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    const lasts = await navigator.storage?.persist?.().catch(() => false);
    return !!this.#database && !lasts && !isInstalled;
  }

  has = (/** @type {string} */ path) => this.#files.has(path);
  read = (/** @type {string} */ path) => this.#files.get(path) ?? null;
  state = () => (this.#unstored.size === 0 ? "stored" : (this.#failure ?? "on its way"));

  /** @param {string} prefix */
  namesAfter(prefix) {
    return [...this.#files.keys()].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  write(path, bytes) {
    this.#files.set(path, bytes.slice());
    this.#storeSoon(path);
  }

  /** @param {string} path */
  remove(path) {
    if (this.#files.delete(path)) this.#storeSoon(path);
  }

  /** @param {string} path */
  #storeSoon(path) {
    this.#unstored.set(path, Symbol());
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => this.#isDue && this.#flush());
  }

  /** Stores all the changes or none, so a file that is moved is never lost. Resolves to whether that worked. */
  async #flush() {
    this.#isDue = false;
    if (!this.#database) this.#failure = "blocked";
    if (!this.#database) return false;
    const batch = new Map(this.#unstored);
    try {
      const transaction = this.#database.transaction(["files", "changes"], "readwrite", { durability: "strict" });
      const [files, changes] = [transaction.objectStore("files"), transaction.objectStore("changes")];
      const requests = [...batch.keys()].map((path) => (this.has(path) ? files.put(this.read(path), path) : files.delete(path)));
      requests.push(changes.add({ tab: this.#tab, paths: [...batch.keys()] }), changes.delete(IDBKeyRange.upperBound(this.#seen - changesListed)));
      transaction.commit(); // Without waiting for the page, which may be closing.
      await Promise.all([transaction.done, ...requests]);
    } catch (error) {
      this.#failure = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      this.#retryLater();
      return false;
    }
    this.#failure = undefined;
    for (const [path, mark] of batch) if (this.#unstored.get(path) === mark) this.#unstored.delete(path);
    this.#otherTabs?.postMessage("changed");
    this.#catchUpSoon();
    return true;
  }

  #retryLater() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(async () => {
      // Safari drops the connection of a page that was in the background.
      if (this.#failure === "blocked") this.#database = await connect().catch(() => this.#database);
      if (this.#unstored.size > 0) this.#flush();
    }, retryMs);
  }

  /** If one fails, the next makes up for it. */
  #catchUpSoon = () => this.#otherTabs && this.#catchUp().catch(() => {});

  async #catchUp() {
    if (!this.#database) return;
    const transaction = this.#database.transaction(["files", "changes"]);
    const [files, changes] = [transaction.objectStore("files"), transaction.objectStore("changes")];
    this.#reading.add(transaction);
    transaction.done.catch(() => {}).then(() => this.#reading.delete(transaction)); // Its requests fail too, and those are awaited.
    const since = this.#seen;
    const later = IDBKeyRange.lowerBound(since, true);
    const [numbers, lists] = await Promise.all([changes.getAllKeys(later), changes.getAll(later)]);
    const hasMissedSome = since < 0 || Number(numbers[0]) > since + 1;
    /** @type {string[]} */
    const paths = hasMissedSome ? (await files.getAllKeys()).map(String) : lists.flatMap((list) => (list.tab === this.#tab ? [] : list.paths));
    const contents = await (hasMissedSome ? files.getAll() : Promise.all(paths.map((path) => files.get(path))));
    const news = new Map(paths.map((path, at) => [path, contents[at]]));
    for (const path of hasMissedSome ? new Set([...this.#files.keys(), ...paths]) : paths) {
      if (this.#unstored.has(path)) continue;
      if (news.get(path)) this.#files.set(path, news.get(path));
      else this.#files.delete(path);
    }
    this.#seen = Math.max(this.#seen, Number(numbers.at(-1) ?? 0));
    if (paths.length > 0) this.onchange();
  }
}
