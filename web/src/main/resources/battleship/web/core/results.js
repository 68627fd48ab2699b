// How a game went for the people at this browser.
/** @import {View} from "./types.js" */

/** @typedef {"won" | "lost" | "drawn" | "over"} Result A game that is only over counts for nobody. */

/** A level, "people", "mixed" or "solo". @param {View} view @param {number[]} mine */
export function opponentsIn(view, mine) {
  if (view.players.length === 1) return "solo";
  const kinds = [...new Set(view.players.filter((_, seat) => !mine.includes(seat)).map((player) => player.kind))];
  return kinds.length > 1 ? "mixed" : kinds[0] === "human" ? "people" : kinds[0];
}

/** @param {View} view @param {number[]} mine @returns {Result | undefined} */
export function resultIn({ phase, players, shots, winner }, mine) {
  if (phase !== "over") return undefined;
  if (mine.length !== 1 || shots.length === 0) return "over";
  if (winner !== null) return winner === mine[0] ? "won" : "lost";
  const { out, hits = 0 } = players[mine[0]];
  const others = players.filter((player) => !player.out);
  if (out) return others.length > 0 || players.length === 1 ? "lost" : "drawn";
  return others.some((other) => (other.hits ?? 0) > hits) ? "lost" : "drawn";
}
