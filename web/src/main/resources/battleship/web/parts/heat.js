/** @import {Face} from "./board.js" */

/** @param {number} chance */
export const percent = (chance) =>
  `${chance > 0 && chance < 0.005 ? "<1" : chance < 1 ? Math.min(99, Math.round(chance * 100)) : 100}%`;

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
      words: `${percent(chance)} chance`,
      text: chance > 0 ? percent(chance).slice(0, -1) : "",
    };
  };
}
