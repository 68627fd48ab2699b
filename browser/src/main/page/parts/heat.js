/** @import {Face} from "./board.js" */

import { t } from "../core/messages.js";
import { hundredths, percent } from "../core/numbers.js";

/** A cell and its chance of a hit. @param {string} cell @param {number} chance */
export const withChance = (cell, chance) => t("hint.shot", { cell, percent: hundredths(chance) });

/**
 * The face of a cell on a heat map: a number, on a colour that is warmer for the likelier cells.
 * @param {Record<string, number>} chances
 * @returns {(cell: string) => Face | undefined}
 */
export function heatMap(chances) {
  const best = Math.max(1e-9, ...Object.values(chances));
  return (cell) => {
    const chance = chances[cell];
    if (chance === undefined) return undefined;
    const level = [0, 0.3, 0.55, 0.75, 0.92].filter((share) => chance / best > share).length;
    return {
      look: `heat level-${level}`,
      words: [t("mark.chance", { chance: percent(chance) })],
      text: chance > 0 ? hundredths(chance) : "",
    };
  };
}
