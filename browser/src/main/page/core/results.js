// How a game went for the people at this browser.
/** @import {View} from "./types.js" */

/** @typedef {"won" | "lost" | "drawn" | "over"} Result A game that is only over counts for nobody. */

/** The winner and any partners. @param {Pick<View, "winner" | "winners">} view */
export const winnersOf = ({ winner, winners }) => winners ?? (winner === null ? [] : [winner]);

/** @type {Record<string, Result>} */
const RESULTS = { win: "won", draw: "drawn", loss: "lost" };

/** A level, "people", "mixed" or "solo". @param {View} view @param {number[]} mine */
export function opponentsIn(view, mine) {
  if (view.players.length === 1) return "solo";
  const others = view.players.filter(({ allies }) => !mine.some((own) => allies?.includes(own)));
  const kinds = [...new Set(others.map((player) => player.kind))];
  return kinds.length > 1 ? "mixed" : kinds[0] === "human" ? "people" : kinds[0];
}

/** @param {View} view @param {number[]} mine @returns {Result | undefined} */
export function resultIn({ phase, players, shots }, mine) {
  if (phase !== "over") return undefined;
  const { allies = [], outcome = "" } = players[mine[0]] ?? {};
  const isOneSide = mine.length > 0 && mine.every((seat) => allies.includes(seat));
  return isOneSide && shots.length > 0 ? RESULTS[outcome] : "over";
}
