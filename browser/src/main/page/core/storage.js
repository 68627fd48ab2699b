import { useLayoutEffect, useState } from "preact/hooks";

const PREFIX = "battleship.";

/** What a browser that refuses storage would otherwise lose before the page closes. Null is a deletion. */
const unsaved = new Map();

/** @type {"" | "blocked" | "full"} */
let trouble = "";

/** @type {Set<(now: typeof trouble) => void>} */
const listeners = new Set();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function load(key, otherwise) {
  try {
    return (
      (unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(PREFIX + key) ?? "null")) ?? otherwise
    );
  } catch {
    return otherwise;
  }
}

/** Says whether the value will outlive the page. What was refused before is tried again. @param {string} key @param {unknown} value */
export function save(key, value) {
  unsaved.delete(key);
  trouble = "";
  for (const [each, content] of [[key, value], ...unsaved]) {
    try {
      if (content === null) localStorage.removeItem(PREFIX + each);
      else localStorage.setItem(PREFIX + each, JSON.stringify(content));
      unsaved.delete(each);
    } catch (failure) {
      unsaved.set(each, content);
      trouble = /** @type {Error} */ (failure).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }
  for (const listener of listeners) listener(trouble);
  return !unsaved.has(key);
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set(unsaved.keys());
  try {
    // On a static host, other people's pages may share the storage.
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // There are only the unsaved ones.
  }
  return [...keys].filter((key) => key.startsWith(start) && unsaved.get(key) !== null);
}

/** Why something could not be saved, for as long as it has not been. */
export function useSavingTrouble() {
  const [, setKnown] = useState(trouble);
  useLayoutEffect(() => {
    listeners.add(setKnown);
    return () => listeners.delete(setKnown);
  }, []);
  return trouble;
}

/** Asks the browser not to clear the games when its disk runs low. It may say no, and cannot be asked over plain HTTP. */
export const askToPersist = () => navigator.storage?.persist().catch(() => false);

/**
 * State that outlives the page.
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {[T, (value: T) => void]}
 */
export function useStored(key, otherwise) {
  const [, redraw] = useState({});
  return [
    load(key, otherwise),
    (value) => {
      save(key, value);
      redraw({});
    },
  ];
}
