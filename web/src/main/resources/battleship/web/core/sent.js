// What each of this browser's seats has sent, for the fair-play check.
/** @import {Ticket} from "./types.js" */
import { load, save } from "./storage.js";

/** @typedef {{route: string, body: any, taken: boolean}} Sent A request, and whether the server said yes to it. */

/** All that a seat has sent since it was taken, or null if some of it may be missing. @param {string} id @param {number} seat */
export const sentBy = (id, seat) => load(`sent.${id}.${seat}`, /** @type {Sent[] | null} */ (null));

/** @param {Ticket} ticket @param {Sent[]} sent */
export const startSent = ({ id, seat }, sent) => keep(id, seat, sent);

/** @param {string} id @param {number} seat */
export const forgetSent = (id, seat) => save(`sent.${id}.${seat}`, null);

/** Called before a move leaves, since its answer may never come, and again once it is taken. @param {string} id @param {number} seat @param {Sent} move */
export function noteSent(id, seat, move) {
  const sent = sentBy(id, seat);
  const isSame = (/** @type {Sent} */ { route, body }) =>
    route === move.route && JSON.stringify(body) === JSON.stringify(move.body);
  if (sent && !sent.some((other) => other.taken && isSame(other)))
    keep(id, seat, [...sent.filter((other) => !isSame(other)), move]);
}

/** A list with a gap would accuse an honest server, so one that cannot be stored is dropped. @param {string} id @param {number} seat @param {Sent[]} sent */
function keep(id, seat, sent) {
  if (!save(`sent.${id}.${seat}`, sent)) forgetSent(id, seat);
}
