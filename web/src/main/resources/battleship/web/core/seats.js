/** @import {Ticket, View} from "./types.js" */
import { keysFrom, load, save } from "./storage.js";

/**
 * What this browser keeps of a game that it has a seat in.
 * @typedef {object} Seats
 * @property {string} id
 * @property {Record<number, string>} tokens By seat. There are several when people share the device.
 * @property {number} at When it was last opened.
 * @property {string} [title]
 * @property {string} [against]
 * @property {"won" | "lost" | "drawn" | "over"} [result]
 */

/** @param {string} id @returns {Seats} */
export const seatsIn = (id) => load(`game.${id}`, { id, tokens: {}, at: 0 });

export const allSeats = () =>
  keysFrom("game.")
    .map((key) => seatsIn(key.slice("game.".length)))
    .sort((one, other) => other.at - one.at);

/** @param {Ticket} ticket */
export function keepTicket({ id, seat, token }) {
  const kept = seatsIn(id);
  save(`game.${id}`, { ...kept, tokens: { ...kept.tokens, [seat]: token }, at: Date.now() });
}

/** @param {string} id */
export const forgetGame = (id) => save(`game.${id}`, null);

/** Notes how a game stands, for the list of this browser's games. @param {View} view */
export function noteProgress(view) {
  const kept = seatsIn(view.id);
  const mine = Object.keys(kept.tokens).map(Number);
  if (mine.length === 0) return;
  const others = view.players.filter((_, seat) => !mine.includes(seat));
  const kinds = [...new Set(others.map((player) => player.kind))];
  const counts = mine.length === 1 && others.length > 0 && view.shots.length > 0;
  const outcome = view.winner === mine[0] ? "won" : view.winner === null ? "drawn" : "lost";
  save(`game.${view.id}`, {
    ...kept,
    title: `${view.players.map((player) => player.name ?? "an open seat").join(" vs ")} · ${view.rules.name}`,
    against: kinds.length > 1 ? "mixed" : kinds[0] === "human" ? "people" : kinds[0],
    result: view.phase !== "over" ? undefined : counts ? outcome : "over",
  });
}
