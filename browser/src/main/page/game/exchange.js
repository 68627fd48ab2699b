// Which shots make up the last exchange.
/** @import {Shot} from "../core/types.js" */

/** Runs of shots by one player at one target, in order. @param {Shot[]} shots */
function turnsOf(shots) {
  /** @type {Shot[][]} */
  const turns = [];
  for (const shot of shots) {
    const last = turns.at(-1);
    if (last && last[0].seat === shot.seat && last[0].target === shot.target) last.push(shot);
    else turns.push([shot]);
  }
  return turns;
}

/**
 * A player's last turn, and every turn since. Someone with no seat gets the last two turns.
 * @param {Shot[]} shots
 * @param {number | null} seat
 * @returns {{own: Shot[], others: Shot[][]}}
 */
export function lastExchange(shots, seat) {
  const turns = turnsOf(shots);
  if (seat === null) return { own: [], others: turns.slice(-2) };
  const at = turns.map(([shot]) => shot.seat).lastIndexOf(seat);
  return { own: turns[at] ?? [], others: turns.slice(at + 1) };
}
