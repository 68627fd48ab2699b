// The odds board's log. Whether it can be true is for the engine to say.

/**
 * @typedef {{cell: string, result: "miss" | "hit" | "sunk", ship?: string}} Entry
 * @typedef {{rules: string, shots: string[]}} State Its shots are lines of a shot log.
 * @typedef {State & {past?: State[]}} Log
 */

const MOST_UNDONE = 50;

/** @param {string} line @returns {Entry} */
export function entryOf(line) {
  const [cell, result, ...ship] = line.split(" ");
  return { cell, result: /** @type {Entry["result"]} */ (result), ship: ship.join(" ") || undefined };
}

/** @param {Entry} entry */
const lineOf = ({ cell, result, ship }) => [cell, result, ship ?? []].flat().join(" ");

/** @param {Log} log @param {Partial<State>} change @returns {Log} */
export const changed = ({ rules, shots, past = [] }, change) => ({
  rules,
  shots,
  ...change,
  past: [...past, { rules, shots }].slice(-MOST_UNDONE),
});

/** Past the changes that are remembered, it takes back shots. @param {Log} log @returns {Log} */
export const undone = ({ rules, shots, past = [] }) => ({
  ...(past.at(-1) ?? { rules, shots: shots.slice(0, -1) }),
  past: past.slice(0, -1),
});

/** @param {Log} log */
export const canUndo = ({ shots, past = [] }) => shots.length + past.length > 0;

/** Whether the last change emptied a log of several shots. @param {Log} log */
export const wasCleared = ({ shots, past = [] }) => shots.length === 0 && (past.at(-1)?.shots.length ?? 0) > 1;

/** @param {string[]} shots @param {string} cell */
export const without = (shots, cell) => shots.filter((line) => entryOf(line).cell !== cell);

/** The shots with an entry at this place in their order, instead of the one at a cell. @param {string[]} shots @param {string} cell @param {Entry} entry @param {number} place */
export function withEntry(shots, cell, entry, place) {
  const others = without(shots, cell);
  return [...others.slice(0, place), lineOf(entry), ...others.slice(place)];
}

/** The names of the ships that none of these shots is said to have sunk. @param {string[]} fleet @param {string[]} shots */
export function unsunk(fleet, shots) {
  const sunk = shots.map(entryOf).filter(({ result }) => result === "sunk");
  return [...new Set(fleet)].filter(
    (name) => sunk.filter(({ ship }) => ship === name).length < fleet.filter((ship) => ship === name).length,
  );
}
