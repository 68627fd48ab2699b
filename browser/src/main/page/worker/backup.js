// The file that holds everything that a browser keeps. docs/formats.md describes it.

import { sha256 } from "js-sha256";
import { mergedEntry } from "./merging.js";
import { inStorage } from "./store.js";

const FORMAT = "battleship-browser";
const VERSION = 1;

/** @typedef {{origin: string, settings: Record<string, unknown>, entries: Record<string, unknown>}} Backup */

/** @param {Backup} backup */
const sumOf = ({ origin, settings, entries }) => sha256(JSON.stringify([origin, settings, entries]));

/** @param {string} text @returns {"other" | "newer" | "damaged" | undefined} */
function faultIn(text) {
  try {
    const file = JSON.parse(text);
    if (file?.format !== FORMAT) return "other";
    if (file.version > VERSION) return "newer";
    return file.sha256 === sumOf(file) ? undefined : "damaged";
  } catch {
    return text.startsWith(`{"format":"${FORMAT}"`) ? "damaged" : "other";
  }
}

export const backups = {
  /** The settings are the page's, which a worker cannot read. @param {Pick<Backup, "settings">} page */
  writeBackup: ({ settings }) =>
    inStorage(async (get, _, keys) => {
      const entries = Object.fromEntries(await Promise.all((await keys()).map(async (key) => [key, await get(key)])));
      const backup = { origin: location.origin, settings, entries };
      return JSON.stringify({ format: FORMAT, version: VERSION, ...backup, sha256: sumOf(backup) });
    }),

  /** Gives the page's part, and changes nothing. @param {{text: string}} file */
  async readBackup({ text }) {
    const fault = faultIn(text);
    if (fault) return { fault };
    const { origin, settings } = JSON.parse(text);
    return { origin, settings };
  },

  /** @param {{text: string}} file One that has been read with no fault. */
  restoreBackup: ({ text }) =>
    inStorage(async (get, put) => {
      for (const [key, value] of Object.entries(JSON.parse(text).entries))
        put(key, mergedEntry(key, await get(key), value));
    }),
};
