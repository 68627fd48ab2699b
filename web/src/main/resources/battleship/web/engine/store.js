// The worker's storage. Tabs take turns with it, so each change starts from the last.

/** @type {Promise<IDBDatabase | undefined>} */
const opening = new Promise((resolve) => {
  const request = indexedDB.open("battleship", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("entries");
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => resolve(undefined);
}).catch(() => undefined);

/** What the browser would not take. It lasts as long as the page. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @type {"" | "blocked" | "full"} */
let trouble = "";

export const storageTrouble = () => (unsaved.size > 0 ? trouble : "");

/** @param {IDBRequest} request */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Does some work that reads and writes entries, with no other tab's in between. It may wait for nothing but `get`.
 * @template T
 * @param {(get: (key: string) => Promise<any>, put: (key: string, value: unknown) => void) => Promise<T>} work
 *   Putting `undefined` deletes.
 */
export async function inStorage(work) {
  const transaction = (await opening)?.transaction("entries", "readwrite");
  const entries = transaction?.objectStore("entries");
  /** @type {Promise<boolean>} */
  const committed = new Promise((resolve) => {
    if (!transaction) return resolve(false);
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
  const changes = new Map();
  const result = await work(
    async (key) => (unsaved.has(key) ? unsaved.get(key) : entries && resultOf(entries.get(key))),
    (key, value) => changes.set(key, value),
  );
  // What could not be saved before is tried again, since room may have been made.
  for (const [key, value] of changes) unsaved.set(key, value);
  for (const [key, value] of unsaved) {
    if (value === undefined) entries?.delete(key);
    else entries?.put(value, key);
  }
  if (await committed) unsaved.clear();
  else trouble = transaction ? "full" : "blocked";
  return result;
}
