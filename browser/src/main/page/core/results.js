// How a game went for the people at this browser.
/** @import {View} from "./types.js" */

/** @typedef {"won" | "lost" | "drawn" | "over"} Result A game that is only over counts for nobody. */

/** The winner and any partners. @param {Pick<View, "winner" | "winners">} view */
export const winnersOf = ({ winner, winners }) => winners ?? (winner === null ? [] : [winner]);

/** Whether two seats are one, or partners. @param {Pick<View, "players">} view @param {number | null} one @param {number | null} other */
export function areFriends({ players }, one, other) {
  if (one === null || other === null) return false;
  return one === other || (players[one].team !== undefined && players[one].team === players[other].team);
}

/** A level, "people", "mixed" or "solo". @param {View} view @param {number[]} mine */
export function opponentsIn(view, mine) {
  if (view.players.length === 1) return "solo";
  const others = view.players.filter((_, seat) => !mine.some((own) => areFriends(view, own, seat)));
  const kinds = [...new Set(others.map((player) => player.kind))];
  return kinds.length > 1 ? "mixed" : kinds[0] === "human" ? "people" : kinds[0];
}

/** @param {View} view @param {number[]} mine @returns {Result | undefined} */
export function resultIn(view, mine) {
  const { phase, players, shots, winner } = view;
  if (phase !== "over") return undefined;
  const isOneSide = mine.length > 0 && mine.every((seat) => areFriends(view, mine[0], seat));
  if (!isOneSide || shots.length === 0) return "over";
  if (winner !== null) return winnersOf(view).includes(mine[0]) ? "won" : "lost";
  const { out, hits = 0 } = players[mine[0]];
  const others = players.filter((player) => !player.out);
  if (out) return others.length > 0 || players.length === 1 ? "lost" : "drawn";
  return others.some((other) => (other.hits ?? 0) > hits) ? "lost" : "drawn";
}
