import { useState } from "preact/hooks";

const PREFIX = "battleship.";

/** What a browser that refuses storage would otherwise lose before the page closes. */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function load(key, otherwise) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Says whether the value will outlive the page. @param {string} key @param {unknown} value */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.slice(PREFIX.length));
  } catch {
    // There are only the unsaved ones.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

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
