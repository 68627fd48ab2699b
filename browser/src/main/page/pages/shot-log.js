// The odds board's log. Whether it can be true is for the engine to say.

/**
 * @typedef {{cell: string, result: "miss" | "hit" | "sunk", ship?: string}} Entry
 * @typedef {{cells: string[], hits: number, told: {result: "hit" | "sunk", ship?: string}[]}} Volley Its total, and what was said of ships.
 * @typedef {{cells: string[], echo?: string}} Scan Its echo is contact or clear, once that has been entered.
 * @typedef {{rules: string, shots: string[]}} State Its shots are lines of a shot log.
 * @typedef {State & {past?: State[]}} Log
 */

const MOST_UNDONE = 50;

/** @param {Scan} scan */
export const scanLine = ({ cells, echo }) => [...cells, echo].join(" ");

/** @param {string} line @returns {Scan | undefined} */
export function scanOf(line) {
  const [, cells, echo] = /^((?:\S+\d )+)(contact|clear)$/.exec(line) ?? [];
  return cells ? { cells: cells.trim().split(" "), echo } : undefined;
}

/** A scan fires on no cell. @param {string} line @returns {Entry} */
export function entryOf(line) {
  const [cell, result, ...ship] = line.split(" ");
  return {
    cell: scanOf(line) ? "" : cell,
    result: /** @type {Entry["result"]} */ (result),
    ship: ship.join(" ") || undefined,
  };
}

/** @param {Entry} entry */
const lineOf = ({ cell, result, ship }) => [cell, result, ship ?? []].flat().join(" ");

/** No ship has a comma in its name. @param {Volley} volley */
export const volleyLine = ({ cells, hits, told }) =>
  [[...cells, hits, "hits"], ...told.map(({ result, ship }) => [result, ship ?? []].flat())]
    .map((words) => words.join(" "))
    .join(", ");

/** @param {string} line As `volleyLine` wrote it. @returns {Volley | undefined} */
export function volleyOf(line) {
  const [total, ...clauses] = line.split(", ");
  const [, cells, hits] = /^((?:\S+\d )+)(\d+) hits$/.exec(total) ?? [];
  if (!cells) return undefined;
  const told = clauses.map((clause) => {
    const [result, ...ship] = clause.split(" ");
    return { result: /** @type {"hit" | "sunk"} */ (result), ship: ship.join(" ") || undefined };
  });
  return { cells: cells.trim().split(" "), hits: Number(hits), told };
}

/** The cells of a shot or of a volley. @param {string} line */
export const cellsIn = (line) => (scanOf(line) ? [] : (volleyOf(line)?.cells ?? [entryOf(line).cell]));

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
