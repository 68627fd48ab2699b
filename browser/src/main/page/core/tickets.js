// Asking for a seat, so that a lost answer, a second tap or a reload gets the same one.
/** @import {GameLine, Ticket, View} from "./types.js" */
import { Declined, hasStatus, insist } from "./api.js";
import { askGame, isLocal } from "./games.js";
import { askAsPlayer, knownPlayer, once, player, recall, remember } from "./player.js";
import { allSeats, forgetGame, hasSeat, keepTicket, noteGone, noteProgress, seatsIn } from "./seats.js";
import { load, save } from "./storage.js";

const GAMES = "/api/games";
const PAIRINGS = "/api/pairings";

/** @param {string} path @param {object} setup */
const requestKey = (path, setup) => `request.${path} ${JSON.stringify(setup)}`;

/** @param {string} path @param {object} setup @returns {Promise<string>} The game's id. */
const takeSeat = (path, setup) =>
  once(requestKey(path, setup), setup, async (request) => {
    await player();
    /** @type {Ticket} */
    const ticket = await askAsPlayer(path, request);
    keepTicket(ticket, {
      created: path === GAMES ? setup : undefined,
      searching: path === PAIRINGS,
      player: knownPlayer()?.id,
    });
    return ticket.id;
  });

/** Takes up this browser's player's seat in a game, and says whether they have one. @param {string} id */
export async function fetchSeat(id) {
  try {
    keepTicket(await askAsPlayer(`/api/games/${id}/seat`, { body: {} }), { player: knownPlayer()?.id });
    return true;
  } catch (failure) {
    if (failure instanceof Declined && failure.isPassing) throw failure;
    return false;
  }
}

/** Gives the player the seats that this browser took before it had one. A shared device's are nobody's. */
export async function adoptSeats() {
  for (const { id, tokens, player: owner, isGone } of allSeats()) {
    const [token, ...others] = Object.values(tokens);
    if (isLocal(id) || owner || isGone || !token || others.length > 0) continue;
    await player();
    try {
      await askAsPlayer(`/api/games/${id}/seat`, { token, body: {} });
    } catch (failure) {
      if (hasStatus(failure, 404)) noteGone(id);
      else if (!knownPlayer() || !(hasStatus(failure, 409) || hasStatus(failure, 401))) throw failure;
    }
    if (!seatsIn(id).isGone) save(`game.${id}`, { ...seatsIn(id), player: knownPlayer()?.id });
  }
}

/** At the start of a visit. */
export async function arrive() {
  const own = knownPlayer();
  await (own ? remember(own) : recall());
  await adoptSeats();
}

/** Takes up the player's latest unfinished games, wherever they were begun. */
export async function fetchSeats() {
  const own = knownPlayer();
  /** @type {GameLine[]} */
  const games = own ? (await askAsPlayer(`/api/players/${own.id}/games`)).games : [];
  for (const { id, phase } of games) if (phase !== "over" && !hasSeat(id)) await fetchSeat(id);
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
    if (view.pairedIn) {
      forgetGame(id);
      await fetchSeat(view.pairedIn);
      return true;
    }
    if (view.phase === "waiting") await askGame(id, "resign", { token });
  } catch (failure) {
    // Any other no means that the game has ended or is gone.
    if (!(failure instanceof Declined) || failure.isPassing) throw failure;
  }
  forgetGame(id);
  return true;
}

/** An earlier search is ended first, or it would be the opponent. If it has found someone, that is the game. @param {string} rules A preset. */
export async function findOpponent(rules) {
  for (const { id, searching } of allSeats()) {
    if (searching && !(await stopSearching(id))) return id;
  }
  return takeSeat(PAIRINGS, { rules });
}
