// One way to talk to a game, whether it is played in this browser or on the server.
/** @import {Ticket, View} from "./types.js" */
import { useEffect, useState } from "preact/hooks";
import { ask, Declined, insist } from "./api.js";
import { changed } from "./changes.js";
import { engine, troubleListeners } from "./engine.js";
import { t } from "./messages.js";
import { allSeats, forgetGame, keepRecord, keepResult, keepTicket, noteProgress, seatsIn } from "./seats.js";
import { hasServer } from "./site.js";

/** @param {string} id */
export const isLocal = (id) => id.startsWith("local-");

/** The latest first. */
export const myGames = () => allSeats().filter(({ id, isGone }) => !isGone && (hasServer || isLocal(id)));

/** A local game has no secrets from its own browser, so its tokens only name the seats. @param {string} id @param {number} seat @returns {Ticket} */
const localTicket = (id, seat) => ({ id, seat, token: `seat-${seat}` });

/** @param {string} id @param {string | undefined} token */
function seatOf(id, token) {
  const seat = isLocal(id)
    ? token?.slice("seat-".length)
    : Object.entries(seatsIn(id).tokens).find(([, kept]) => kept === token)?.[0];
  return seat === undefined ? undefined : Number(seat);
}

/**
 * @param {object} options As the server takes them, but a person may be "human:NAME".
 * @returns {Promise<string>} The game's id.
 */
export async function createLocalGame(options) {
  /** @type {View} */
  const view = await engine("create", options);
  view.players.forEach(({ kind }, seat) => {
    if (kind === "human") keepTicket(localTicket(view.id, seat));
  });
  if ("record" in options) keepRecord(view.id);
  noteProgress(view);
  return view.id;
}

/** Keeps a record file as a local game. @param {string} record */
export const openRecord = (record) => createLocalGame({ record });

/** @param {string} id */
export async function deleteLocalGame(id) {
  await engine("forget", { id });
  keepResult(id);
  forgetGame(id);
}

/** The newest view that the server has given, as it gave it. @type {{id: string, token?: string, view: View} | undefined} */
let newest;

/** Holds a server's view to the rules and to all that came before, and makes it ready to draw. @param {string} id @param {string | undefined} token @param {{view?: View, route?: string, body?: object, refused?: boolean}} event @returns {Promise<View>} */
export function check(id, token, event) {
  const { view } = event;
  if (view && view.version >= (knownView(id, token)?.version ?? 0)) newest = { id, token, view };
  return engine("check", { id, seat: seatOf(id, token), created: seatsIn(id).created, ...event });
}

/** @param {string} id @param {string | undefined} token */
const knownView = (id, token) => (newest?.id === id && newest.token === token ? newest.view : undefined);

/**
 * Gives the view, or for a rematch the ticket. A move is sent until it is answered, however long the network is down.
 * @param {string} id
 * @param {string} route "" to look, or "fleet", "shots", "resign", "claim" or "rematch".
 * @param {{token?: string, body?: object}} [request]
 * @returns {Promise<any>}
 */
export async function askGame(id, route, { token, body } = {}) {
  if (isLocal(id)) {
    const seat = seatOf(id, token);
    if (route !== "rematch") return engine("game", { id, seat, route, body });
    const rematch = await engine("rematch", { id });
    return localTicket(rematch.id, rematch.seats[seat ?? 0]);
  }
  const path = `/api/games/${id}${route && "/"}${route}`;
  if (route === "rematch") return insist(path, { token, body: {} });
  if (!route) return check(id, token, { view: await ask(path, { token }) });
  // The check hears of a move before it leaves, since its answer may never come.
  const move = { route, body: body ?? {} };
  await check(id, token, move);
  const before = route === "shots" ? knownView(id, token) : undefined;
  const answer = await insist(
    before ? `${path}?changes=true` : path,
    { token, body: move.body },
    Number.POSITIVE_INFINITY,
  ).catch(async (refusal) => {
    await check(id, token, { ...move, refused: true });
    throw refusal;
  });
  return check(id, token, { ...move, view: changed(before, answer) });
}

/** A server gives it once the game is over. @param {string} id @returns {Promise<string>} */
export async function recordOf(id) {
  if (isLocal(id)) return engine("record", { id });
  const response = await fetch(`/api/games/${id}/record`).catch(() => null);
  if (!response?.ok) throw new Declined(response?.status ?? 0, t("page.unreachable"));
  return response.text();
}

/** @type {"" | "blocked" | "full"} */
let trouble = "";
troubleListeners.add((now) => {
  trouble = now;
});

/** Why local games will last only as long as the page, if they will. */
export function useStorageTrouble() {
  const [, setKnown] = useState(trouble);
  useEffect(() => {
    troubleListeners.add(setKnown);
    return () => troubleListeners.delete(setKnown);
  }, []);
  return trouble;
}
