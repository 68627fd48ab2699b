/** @import {Face} from "./board.js" */

import { t } from "../core/messages.js";
import { hundredths, percent } from "../core/numbers.js";

/** A cell and its chance of a hit. @param {string} cell @param {number} chance */
export const withChance = (cell, chance, error = 0) => t("hint.shot", { cell, percent: hundredths(chance, error) });

/** How far to trust estimates: to twice their error. */
export const margin = (error = 0) =>
  error >= 0.25 ? t("odds.rough") : t("odds.margin", { percent: Math.ceil(200 * error - 1e-9) });

/**
 * The face of a cell on a heat map: a number, on a colour that is warmer for the likelier cells.
 * @param {Record<string, number>} chances
 * @returns {(cell: string) => Face | undefined}
 */
export function heatMap(chances, error = 0) {
  const best = Math.max(1e-9, ...Object.values(chances));
  return (cell) => {
    const chance = chances[cell];
    if (chance === undefined) return undefined;
    const level = [0, 0.3, 0.55, 0.75, 0.92].filter((share) => chance / best > share).length;
    return {
      look: `heat level-${level}`,
      words: [t("mark.chance", { chance: percent(chance, error) })],
      text: chance > 0 ? hundredths(chance, error) : "",
    };
  };
}
