/** @import {Side, Ticket, View} from "./types.js" */
import { keysFrom, load, save } from "./storage.js";

/**
 * What this browser keeps of a game that it has a seat in.
 * @typedef {object} Seats
 * @property {string} id
 * @property {Record<number, string>} tokens By seat. There are several when people share the device.
 * @property {number} at When it was last opened.
 * @property {object} [created] The setup that this browser asked for, if it made the game.
 * @property {boolean} [searching] Whether it was last seen waiting for a stranger.
 * @property {Side[]} [players] Only their names.
 * @property {string} [rules]
 * @property {string} [title] What release 1.0.0 kept instead of those two.
 * @property {string} [against]
 * @property {"won" | "lost" | "drawn" | "over"} [result]
 */

/** @param {string} id @returns {Seats} */
export const seatsIn = (id) => load(`game.${id}`, { id, tokens: {}, at: 0 });

export const allSeats = () =>
  keysFrom("game.")
    .map((key) => seatsIn(key.slice("game.".length)))
    .sort((one, other) => other.at - one.at);

/** @param {Ticket} ticket @param {{created?: object, searching?: boolean}} [how] The setup asked for, if it made the game. */
export function keepTicket(ticket, { created, searching } = {}) {
  const { id, seat, token } = ticket;
  const kept = seatsIn(id);
  save(`game.${id}`, { searching, created, ...kept, tokens: { ...kept.tokens, [seat]: token }, at: Date.now() });
}

/** @param {string} id */
export function forgetGame(id) {
  save(`choices.${id}`, null);
  // Release 1.0.0 kept its fair-play notes here.
  save(`seen.${id}`, null);
  save(`game.${id}`, null);
}

/** Whether it is a search for a stranger that has found nobody, so far or at all. @param {View} view */
export const isSearch = (view) => view.access === "paired" && view.players.some((player) => !player.name);

/** Notes how a game stands, for the list of this browser's games. @param {View} view */
export function noteProgress(view) {
  const kept = seatsIn(view.id);
  const mine = Object.keys(kept.tokens).map(Number);
  if (mine.length === 0) return;
  if (isSearch(view) && view.phase === "over") return forgetGame(view.id);
  const others = view.players.filter((_, seat) => !mine.includes(seat));
  const kinds = [...new Set(others.map((player) => player.kind))];
  const counts = mine.length === 1 && others.length > 0 && view.shots.length > 0;
  const outcome = view.winner === mine[0] ? "won" : view.winner === null ? "drawn" : "lost";
  save(`game.${view.id}`, {
    ...kept,
    searching: isSearch(view),
    players: view.players.map(({ name, givenName }) => ({ name, givenName })),
    rules: view.rules.name,
    against: kinds.length > 1 ? "mixed" : kinds[0] === "human" ? "people" : kinds[0],
    result: view.phase !== "over" ? undefined : counts ? outcome : "over",
  });
}
