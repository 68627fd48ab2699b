// The worker's storage. Tabs take turns with it, so each change starts from the last.
import { openDB } from "idb";

const open = async () => openDB("battleship", 1, { upgrade: (created) => created.createObjectStore("entries") });

/** There is none where the browser blocks storage. */
let database = open().catch(() => undefined);

/** What the browser would not take. It lasts as long as the page. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @type {"" | "blocked" | "full"} */
let trouble = "";

export const storageTrouble = () => (unsaved.size > 0 ? trouble : "");

/** Whether an entry that is not found may still be there at another visit. */
export const isBlocked = async () => !(await database);

/**
 * @template T
 * @typedef {(get: (key: string) => Promise<any>, put: (key: string, value: unknown) => void, keys: () => Promise<string[]>) => Promise<T>} Work
 *   Putting `undefined` deletes.
 */

/**
 * Does some work that reads and writes entries, with no other tab's in between. It may wait for nothing but `get` and
 * `keys`, and may be done twice.
 * @template T
 * @param {Work<T>} work
 */
export async function inStorage(work) {
  try {
    return await attempt(work);
  } catch (failure) {
    // iOS closes a page's connection while the page is in the background.
    if (!(failure instanceof DOMException)) throw failure;
    const closed = await database;
    database = Promise.resolve(await open());
    closed?.close();
    return attempt(work);
  }
}

/** @template T @param {Work<T>} work */
async function attempt(work) {
  const transaction = (await database)?.transaction("entries", "readwrite");
  const entries = transaction?.store;
  const committed = transaction?.done.then(
    () => true,
    () => false,
  );
  // What could not be saved before is tried again, since room may have been made.
  const changes = new Map(unsaved);
  const result = await work(
    async (key) => (unsaved.has(key) ? unsaved.get(key) : entries?.get(key)),
    (key, value) => changes.set(key, value),
    async () => [...new Set([...((await entries?.getAllKeys()) ?? []).map(String), ...unsaved.keys()])],
  );
  // A write that fails aborts the transaction, which has the cause.
  await Promise.allSettled(
    [...changes].map(([key, value]) => (value === undefined ? entries?.delete(key) : entries?.put(value, key))),
  );
  if (await committed) {
    unsaved.clear();
    return result;
  }
  if (transaction?.error && transaction.error.name !== "QuotaExceededError") throw transaction.error;
  trouble = transaction ? "full" : "blocked";
  for (const [key, value] of changes) unsaved.set(key, value);
  return result;
}
