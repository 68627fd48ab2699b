// What a player pencils in on a grid whose answers are totals. The game never hears of it.

/** @typedef {Record<string, "ship" | "water">} Guesses By cell. */

/** A cell goes from clear to ship, to water, and back to clear. @param {Guesses} guesses @param {string} cell @returns {Guesses} */
export function cycled(guesses, cell) {
  const { [cell]: guess, ...others } = guesses;
  return guess === "water" ? others : { ...others, [cell]: guess ? "water" : "ship" };
}
