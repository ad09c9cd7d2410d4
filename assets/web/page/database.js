// The user's files in IndexedDB. Each write of a file is a new record, which replaces the one that
// its tab knew. So a tab never overwrites what it has not seen: if two write at once, both stay.

/** @typedef {[name: string, revision: string]} Key */
/** @typedef {{ bytes: Uint8Array, modified: number }} StoredFile */

// The name has no path, so that all copies of the site on one origin share it.
export const DATABASE = "pushout";
const FILES = "files";

/** @returns {Promise<IDBDatabase>} */
export function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Later revisions sort after earlier ones.
 * @param {string} name
 * @returns {Key}
 */
export function newKey(name) {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return [name, `${String(Date.now()).padStart(15, "0")}-${random}`];
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Does all or nothing. It asks for everything at once, so the browser can finish without the page.
 * @param {IDBDatabase} database
 * @param {Key[]} removed
 * @param {[Key, StoredFile][]} added
 */
export async function writeRecords(database, removed, added) {
  const transaction = database.transaction(FILES, "readwrite");
  const files = transaction.objectStore(FILES);
  for (const key of removed) files.delete(key);
  for (const [key, file] of added) files.put(file, key);
  transaction.commit();
  await endOf(transaction);
}

/**
 * Reads the records that `choose` picks from the sorted keys, all as they are at one moment.
 * @param {IDBDatabase} database
 * @param {(keys: Key[]) => Key[]} choose
 * @returns {Promise<Map<Key, StoredFile>>}
 */
export async function readRecords(database, choose) {
  const transaction = database.transaction(FILES);
  const files = transaction.objectStore(FILES);
  const records = new Map();
  const listing = files.getAllKeys();
  listing.onsuccess = () => {
    for (const key of choose(/** @type {Key[]} */ (listing.result))) {
      const reading = files.get(key);
      reading.onsuccess = () => records.set(key, reading.result);
    }
  };
  await endOf(transaction);
  return records;
}
