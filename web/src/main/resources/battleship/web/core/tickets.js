// Asking for a seat, so that a lost answer, a second tap or a reload gets the same one.
/** @import {Ticket, View} from "./types.js" */
import { Declined, insist } from "./api.js";
import { askGame } from "./games.js";
import { allSeats, forgetGame, keepTicket, noteProgress, seatsIn } from "./seats.js";
import { load, save } from "./storage.js";

const GAMES = "/api/games";
const PAIRINGS = "/api/pairings";

/** @param {string} path @param {object} setup */
const requestKey = (path, setup) => `request.${path} ${JSON.stringify(setup)}`;

// Over plain HTTP there is no crypto.randomUUID.
const secret = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

/**
 * The request and its idempotency key are stored until the ticket is.
 * @param {string} path
 * @param {object} setup
 * @returns {Promise<string>} The game's id.
 */
async function takeSeat(path, setup) {
  const stored = requestKey(path, setup);
  const { key, body } = load(stored, { key: secret(), body: { name: load("name", "").trim() || undefined, ...setup } });
  save(stored, { key, body });
  try {
    /** @type {Ticket} */
    const ticket = await insist(path, { key, body });
    keepTicket(ticket, { created: path === GAMES ? setup : undefined, searching: path === PAIRINGS });
    save(stored, null);
    return ticket.id;
  } catch (failure) {
    if (failure instanceof Declined && !failure.isPassing) save(stored, null);
    throw failure;
  }
}

/** @param {object} setup */
export const createGame = (setup) => takeSeat(GAMES, setup);

/** @param {string} id */
export const joinGame = (id) => takeSeat(`/api/games/${id}/join`, {});

/** Whether this browser has asked to join, and has had no answer. @param {string} id */
export const isJoining = (id) => load(requestKey(`/api/games/${id}/join`, {}), null) !== null;

/** Leaves the queue, and says so, unless an opponent has come already. @param {string} id */
export async function stopSearching(id) {
  const [token] = Object.values(seatsIn(id).tokens);
  if (!token) return true;
  try {
    /** @type {View} */
    const view = await insist(`/api/games/${id}`);
    if (view.players.every((player) => player.name)) {
      noteProgress(view);
      return view.phase === "over";
    }
    if (view.phase === "waiting") await askGame(id, "resign", { token });
  } catch (failure) {
    // Any other no means that the game has ended or is gone.
    if (!(failure instanceof Declined) || failure.isPassing) throw failure;
  }
  forgetGame(id);
  return true;
}

/** An earlier search is ended first, or it would be the opponent. If it has found someone, that is the game. */
export async function findOpponent() {
  for (const { id, searching } of allSeats()) {
    if (searching && !(await stopSearching(id))) return id;
  }
  return takeSeat(PAIRINGS, {});
}
