// Keeps the page's own games, and the notes on a server's. The compiled game decides everything.
import { isDaily } from "../core/daily.js";
import { Refused } from "./answering.js";
import { dailyLog, logDaily, readLog } from "./daily.js";
import { favouritesIn } from "./favourites.js";
import { askJava } from "./java.js";
import { inStorage, isBlocked } from "./store.js";

/**
 * @typedef {object} Stored
 * @property {string} record
 * @property {string} seed
 * @property {string[]} [earlier] The games before this rematch, which the computers learn from.
 * @property {boolean} [isRematch]
 * @property {{id: string, seats: number[]}} [rematch] Its id, and where each seat sits in it.
 */

const SEATS = [undefined, 0, 1, 2, 3, 4, 5, 6, 7];

const changes = new BroadcastChannel("battleship.games");

const newSeed = () => String(crypto.getRandomValues(new BigInt64Array(1))[0]);
const newId = () => `local-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;

/** @param {(key: string) => Promise<any>} get @param {string} id @returns {Promise<Stored>} */
async function find(get, id) {
  const stored = await get(`game.${id}`);
  if (!stored) throw new Refused(undefined, (await isBlocked()) ? 503 : 404);
  return stored;
}

/** In the shape of a server's view. @param {string} id @param {Stored} stored @param {any} answer */
const viewOf = (id, { isRematch, rematch }, { view, computersTurn }) => ({
  ...view,
  id,
  access: "local",
  players: view.players.map((/** @type {object} */ player) => ({ ...player, connected: true })),
  computersTurn,
  isRematch,
  ...(rematch && { rematch: rematch.id, rematchState: "playing" }),
});

export const questions = {
  /** From a game's options, a daily hunt's `day`, or a `record`. A game that has this id already is kept. @param {{id?: string, seed?: string}} from */
  create: ({ id = newId(), seed = newSeed(), ...from }) =>
    inStorage(async (get, put) => {
      const known = await get(`game.${id}`);
      const answer = askJava("start", known ?? { ...from, seed });
      const stored = { seed, ...known, record: answer.record };
      put(`game.${id}`, stored);
      await logDaily(get, put, id, [...(answer.log ?? []), answer.view.daily?.line]);
      return viewOf(id, stored, answer);
    }),

  /** Makes a move, or with no route only looks. @param {{id: string, seat?: number, route: string, body?: object}} request */
  async game({ id, ...request }) {
    let changed = false;
    const view = await inStorage(async (get, put) => {
      const stored = await find(get, id);
      const answer = askJava("play", { ...stored, ...request });
      changed = answer.record !== stored.record;
      if (changed) put(`game.${id}`, { ...stored, record: answer.record });
      await logDaily(get, put, id, [answer.view.daily?.line]);
      return viewOf(id, stored, answer);
    });
    if (changed) changes.postMessage(id);
    return view;
  },

  /** However often it is asked for, there is one. @param {{id: string}} game */
  rematch: ({ id }) =>
    inStorage(async (get, put) => {
      const { earlier = [], ...stored } = await find(get, id);
      if (stored.rematch && (await get(`game.${stored.rematch.id}`))) return stored.rematch;
      const next = { seed: newSeed(), earlier: [...earlier, stored.record], isRematch: true };
      const { record, seats, gamesRemembered } = askJava("start", next);
      const rematch = { id: newId(), seats };
      put(`game.${rematch.id}`, { ...next, earlier: next.earlier.slice(-gamesRemembered), record });
      put(`game.${id}`, { ...stored, rematch });
      return rematch;
    }),

  /** @param {{id: string}} game */
  record: ({ id }) => inStorage(async (get) => (await find(get, id)).record),

  dailyLog,

  favourites: () => inStorage(async (get) => favouritesIn(await get("coach"))),

  /** Its score goes into the log, for the calendar. @param {{id: string, par: number}} hunt */
  dailyResult: ({ id, par }) =>
    inStorage(async (get, put) => {
      const result = askJava("dailyResult", { par, record: (await find(get, id)).record, log: await readLog(get) });
      await logDaily(get, put, id, [result.line]);
      return result;
    }),

  /** A daily hunt is kept, or its day would have a second try. @param {{id: string}} game */
  async forget({ id }) {
    if (isDaily(id)) return;
    await inStorage(async (_, put) => {
      for (const key of [`game.${id}`, ...SEATS.map((seat) => `check.${id}.${seat}`)]) put(key, undefined);
    });
    changes.postMessage(id);
  },

  /** Tells the fair-play check what has happened. A view comes back ready to draw. @param {{id: string, seat?: number}} event */
  check: (event) =>
    inStorage(async (get, put) => {
      const key = `check.${event.id}.${event.seat}`;
      const before = await get(key);
      // What a player saw before taking a seat is what they agreed to.
      const watched = before ? undefined : await get(`check.${event.id}.undefined`);
      const { notes, view } = askJava("check", { ...event, notes: before, watched });
      if (notes !== before) put(key, notes);
      return view;
    }),
};
