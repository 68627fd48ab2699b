/** @import {Side, Ticket, View} from "./types.js" */
import { isDaily } from "./daily.js";
import { opponentsIn, resultIn } from "./results.js";
import { keysFrom, load, save } from "./storage.js";

/**
 * What this browser keeps of a game that it has a seat in.
 * @typedef {object} Seats
 * @property {string} id
 * @property {Record<number, string>} tokens By seat. There are several when people share the device.
 * @property {number} at When it was last opened.
 * @property {object} [created] The setup that this browser asked for, if it made the game.
 * @property {string} [player] The player whom the server has been asked to give the seat to.
 * @property {boolean} [searching] Whether it was last seen waiting for a stranger.
 * @property {Side[]} [players] Only their names.
 * @property {string} [rules]
 * @property {string} [title] What release 1.0.0 kept instead of those two.
 * @property {string} [against]
 * @property {import("./results.js").Result} [result]
 * @property {number | null} [winner]
 * @property {number[]} [winners]
 * @property {number} [accuracy] Once the game has been reviewed.
 * @property {boolean} [isHinted] Whether a hint was shown. A record does not say.
 * @property {boolean} [isRecord] Whether it was opened from a file, and so may be anyone's.
 * @property {boolean} [isGone] Whether the server did not have it when last asked. It may be on another database for now.
 */

/** @param {string} id @returns {Seats} */
export const seatsIn = (id) => load(`game.${id}`, { id, tokens: {}, at: 0 });

/** @param {string} id */
export const hasSeat = (id) => Object.keys(seatsIn(id).tokens).length > 0;

/** For a token that has ended with its player's key. @param {string} id */
export const dropTokens = (id) => save(`game.${id}`, { ...seatsIn(id), tokens: {} });

export const allSeats = () =>
  keysFrom("game.")
    .map((key) => seatsIn(key.slice("game.".length)))
    .sort((one, other) => other.at - one.at);

/** @param {Ticket} ticket @param {{created?: object, searching?: boolean, player?: string}} [how] The setup asked for, if it made the game. */
export function keepTicket(ticket, { created, searching, player } = {}) {
  const { id, seat, token } = ticket;
  const kept = seatsIn(id);
  save(`game.${id}`, {
    searching,
    created,
    player,
    ...kept,
    tokens: { ...kept.tokens, [seat]: token },
    at: Date.now(),
  });
}

/** @param {string} id */
export const keepRecord = (id) => save(`game.${id}`, { ...seatsIn(id), isRecord: true, at: Date.now() });

/** @param {string} id */
export const noteGone = (id) => save(`game.${id}`, { ...seatsIn(id), isGone: true });

/** @param {string} id @param {Pick<Seats, "accuracy" | "isHinted">} note */
export const noteOn = (id, note) => hasSeat(id) && save(`game.${id}`, { ...seatsIn(id), ...note });

/** A game that is deleted still counts. @param {string} id */
export function keepResult(id) {
  const { at, against, result, accuracy, isHinted } = seatsIn(id);
  if (result && result !== "over") save(`result.${id}`, { id, at, against, result, accuracy, isHinted });
}

/** One for each game that counts, even if it has been deleted here or on its server. A daily hunt has its calendar instead. @returns {Partial<Seats>[]} */
export function allResults() {
  const deleted = keysFrom("result.").map((key) => load(key, { id: key, result: undefined }));
  const counted = [...deleted, ...allSeats()].filter(({ id, result }) => result && result !== "over" && !isDaily(id));
  return [...new Map(counted.map((game) => [game.id, game])).values()];
}

/** @param {string} id */
export function forgetGame(id) {
  save(`choices.${id}`, null);
  save(`chat.${id}`, null);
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
  if (mine.length === 0 && !kept.isRecord) return;
  if (isSearch(view) && view.phase === "over") return forgetGame(view.id);
  save(`game.${view.id}`, {
    ...kept,
    isGone: undefined,
    searching: isSearch(view),
    players: view.players.map(({ name, givenName }) => ({ name, givenName })),
    rules: view.rules.name,
    against: opponentsIn(view, mine),
    result: resultIn(view, kept.isRecord ? [] : mine),
    winner: view.winner,
    winners: view.winners,
  });
}
