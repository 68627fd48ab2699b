// Placing a fleet must not load the coach, so its favourites are read from its progress here.

const SHIPS = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];

/** @param {string} ends As in A1A5. @returns {[number, number][]} */
function cellsBetween(ends) {
  const [[x, y], [u, v]] = [...ends.matchAll(/([A-J])(\d+)/g)].map(([, column, row]) => [
    column.charCodeAt(0) - "A".charCodeAt(0),
    Number(row) - 1,
  ]);
  return Array.from({ length: u - x + v - y + 1 }, (_, step) => (v === y ? [x + step, y] : [x, y + step]));
}

/** @param {unknown} progress */
export function favouritesIn(progress) {
  /** @type {Set<string>} */
  const kept = new Set();
  for (const line of Array.isArray(progress) ? progress : []) {
    const [, verb, fleet] = /^\S+ (keep|drop) ((?:[A-J]\d\d?){2}(?:,(?:[A-J]\d\d?){2}){4})$/.exec(line) ?? [];
    if (verb === "keep") kept.add(fleet);
    else kept.delete(fleet);
  }
  return [...kept].map((fleet) => fleet.split(",").map((ends, at) => ({ name: SHIPS[at], cells: cellsBetween(ends) })));
}
