// Keeps the user's folder in the game's memory and the database alike, file by file.
import { newKey, readRecords, writeRecords } from "./database.js";

/** @typedef {import("./database.js").Key} Key */
/** @typedef {import("./database.js").StoredFile} StoredFile */

export const USER_FOLDER = "/user/";

// Where a tab's version of a file waits for the game to merge it, when another tab wrote that file
// at the same time. game/platform/web/transfer.c has this name too.
const CLASHES = ".clashes/";

/**
 * The files of one shelf are stored together or not at all. Large ones have shelves of their own,
 * so that a pack that does not fit cannot hold up the save.
 * @param {string} name
 */
function shelfOf(name) {
  const top = name.split("/")[name.startsWith(CLASHES) ? 2 : 0];
  if (top === "levels" || top === "drafts") return "levels";
  return top === "packs" || top === "replays" ? top : "saves";
}

/**
 * Of several revisions the last is the file, and the others are clashes.
 * @param {Key[]} keys sorted
 * @returns {Map<string, Key>}
 */
function layOut(keys) {
  return new Map(
    keys.map((key, i) => [
      keys[i + 1]?.[0] === key[0] ? `${CLASHES}${key[1]}/${key[0]}` : key[0],
      key,
    ]),
  );
}

export class Mirror {
  /** @type {Map<string, Key>} the record that each file in memory is, or is about to be */
  #keys = new Map();
  /** @type {Map<string, Key[]>} the changes that are not stored yet, with the records they replace */
  #unstored = new Map();
  #changes = 0;
  #files;
  #database;

  /**
   * @param {GameFiles} files
   * @param {IDBDatabase} database
   */
  constructor(files, database) {
    this.#files = files;
    this.#database = database;
  }

  get unstoredShelves() {
    return new Set([...this.#unstored.keys()].map(shelfOf));
  }

  /**
   * Notes that the game has written or removed a file.
   * @param {string} name within the user's folder
   * @returns {string} its shelf
   */
  note(name) {
    const key = this.#keys.get(name);
    this.#unstored.set(name, [...(this.#unstored.get(name) ?? []), ...(key ? [key] : [])]);
    this.#keys.delete(name);
    this.#changes++;
    return shelfOf(name);
  }

  /**
   * Stores the shelf's changes. After a failure they wait for the next call.
   * @param {string} shelf
   */
  async store(shelf) {
    const changes = [...this.#unstored].filter(([name]) => shelfOf(name) === shelf);
    /** @type {[Key, StoredFile][]} */
    const added = [];
    for (const [name] of changes.filter(([name]) => this.#holds(name))) {
      const key = this.#keys.get(name) ?? newKey(name);
      this.#keys.set(name, key);
      added.push([key, { bytes: this.#files.readFile(USER_FOLDER + name), modified: Date.now() }]);
    }
    const removed = changes.flatMap(([, replaced]) => replaced);
    await writeRecords(this.#database, removed, added);
    for (const [name, replaced] of changes)
      if (this.#unstored.get(name) === replaced) this.#unstored.delete(name);
  }

  /**
   * Brings in what is new in the database. Two calls must not overlap.
   * @returns {Promise<boolean>} whether there are new clashes
   */
  async load() {
    const changes = this.#changes;
    /** @type {Map<string, Key>} */
    let stored = new Map();
    /** @type {[string, Key][]} */
    let news = [];
    const records = await readRecords(this.#database, (keys) => {
      stored = layOut(keys);
      news = [...stored].filter(([name, key]) => this.#keys.get(name)?.[1] !== key[1]);
      return news.map(([, key]) => key);
    });
    if (changes !== this.#changes) return this.load(); // what was read may be older than memory
    const isSettled = (/** @type {string} */ name) => !this.#unstored.has(name);
    for (const name of this.#keys.keys())
      if (!stored.has(name) && isSettled(name)) this.#remove(name);
    news = news.filter(([name]) => isSettled(name));
    for (const [name, key] of news)
      this.#write(name, key, /** @type {StoredFile} */ (records.get(key)));
    return news.some(([name]) => name.startsWith(CLASHES));
  }

  /** @param {string} name */
  #holds(name) {
    const { object } = this.#files.analyzePath(USER_FOLDER + name);
    return object !== null && !object.isFolder;
  }

  /** @param {string} name */
  #remove(name) {
    if (this.#holds(name)) this.#files.unlink(USER_FOLDER + name);
    this.#keys.delete(name);
  }

  /**
   * It makes a new file, since the game may be reading the old one, as it does a pack's zip.
   * @param {string} name
   * @param {Key} key
   * @param {StoredFile} file
   */
  #write(name, key, file) {
    const path = USER_FOLDER + name;
    this.#remove(name);
    this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#files.writeFile(path, file.bytes, { canOwn: true });
    this.#files.utime(path, file.modified, file.modified);
    this.#keys.set(name, key);
  }
}
