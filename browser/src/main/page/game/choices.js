/** @import {Owner, View} from "../core/types.js" */
/** @import {Guesses} from "./guesses.js" */
import { load, save, useStored } from "../core/storage.js";

/** @typedef {{hints?: boolean, focus?: Owner | "all", guesses?: Record<string, Guesses>}} Choices The guesses are by board. */

/**
 * What a player has chosen to see in a game. It outlasts a reload, and the others' turns on a shared device.
 * @param {View} view
 * @returns {[Choices, (change: Choices) => void]}
 */
export function useChoices({ id, you }) {
  const key = `choices.${id}`;
  const [all, store] = useStored(key, /** @type {Record<string, Choices>} */ ({}));
  const seat = String(you);
  return [
    all[seat] ?? {},
    (change) => {
      // A hint can arrive after the choices that this screen was drawn with have changed.
      const now = load(key, all);
      store({ ...now, [seat]: { ...now[seat], ...change } });
    },
  ];
}

/** @param {string} id */
export const forgetChoices = (id) => save(`choices.${id}`, null);
