// Plays a finished game again with the fleets that it revealed. It repeats the rules, because it must not trust the server's.
/** @import {Answer, Chart, Owner, Shot, View} from "../core/types.js" */
import { cellsOf, nobodyPlaced, ownersOf, sideOf } from "./standing.js";

/** @typedef {Shot & {struck: Answer[]}} TrueShot */

/** A shot as a seat is told it, or as the whole table is. @param {View} view @param {TrueShot} shot @param {number | null} listener @returns {Shot} */
export function asTold(view, { struck, ...shot }, listener) {
  const hits = struck.map((hit) => (view.anonymousHits && hit.owner !== listener ? { ...hit, owner: undefined } : hit));
  const { result, ship } = hits.find((hit) => hit.result === "sunk") ?? hits[0] ?? { result: "miss" };
  return { ...shot, result, ship, hits: view.seas === "separate" ? undefined : hits };
}

/**
 * @param {View} view
 * @param {Chart} chart
 * @returns {{shots: TrueShot[], illegal?: number, endsSo?: boolean}} The true shots, then either the place of the first
 *   shot that the rules do not allow, or whether the game ends as the view says.
 */
export function replay(view, chart) {
  const owners = ownersOf(view);
  const seats = [...view.players.keys()];
  const untried = new Map(owners.map((owner) => [owner, new Set(cellsOf(chart, owner))]));
  /** @param {Owner} owner */
  const afloat = (owner) =>
    (sideOf(view, owner).fleet ?? []).filter(({ cells }) => cells.some((cell) => untried.get(owner)?.has(cell)));
  /** @type {TrueShot[]} */
  const shots = [];
  /** @type {Map<Owner, string>} */
  const gone = new Map();
  let order = seats;
  const isOver = () => gone.has(null) || order.length < Math.min(2, seats.length);

  /** @param {Owner} owner @param {string} reason @param {number} move */
  function leave(owner, reason, move) {
    gone.set(owner, `${reason} ${move}`);
    order = order.filter((seat) => seat !== owner);
  }

  /** @param {Shot[]} volley */
  function fire(volley) {
    const { seat, target, move } = volley[0];
    const rivals = owners.filter((owner) => owner !== seat && !gone.has(owner));
    const front = rivals.filter((owner) => view.seas !== "separate" || owner === (target ?? null));
    const due = view.rules.turn === "salvo" ? afloat(seat).length : 1;
    const open = front.flatMap((owner) =>
      [...(untried.get(owner) ?? [])].filter((cell) => !sideOf(view, owner).water?.includes(cell)),
    );
    if (seat !== order[0] || volley.length > due || volley.length < Math.min(due, new Set(open).size)) return false;
    for (const { cell } of volley) {
      const reached = front.filter((owner) => untried.get(owner)?.delete(cell));
      if (reached.length === 0) return false;
      const struck = reached.flatMap((owner) => {
        const ship = sideOf(view, owner).fleet?.find(({ cells }) => cells.includes(cell));
        const result = ship && afloat(owner).includes(ship) ? "hit" : "sunk";
        const isNamed = result === "sunk" || view.rules.named === "every-hit";
        return ship ? [/** @type {Answer} */ ({ owner, result, ship: isNamed ? ship.name : undefined })] : [];
      });
      shots.push({ move, seat, cell, reached, struck, result: struck.length > 0 ? "hit" : "miss" });
    }
    if (view.rules.turn !== "again-after-hit" || shots.at(-1)?.result === "miss") order = [...order.slice(1), seat];
    for (const owner of front) if (afloat(owner).length === 0) leave(owner, "sunk", move);
    return true;
  }

  const leavers = seats
    .flatMap((seat) => {
      const { out } = view.players[seat];
      return out && out.reason !== "sunk" ? [{ seat, ...out }] : [];
    })
    .sort((one, other) => one.move - other.move);
  // From the first shot on, every move is a volley or a player leaving.
  const first = view.shots[0]?.move ?? view.version + 1;
  for (const { seat, reason, move } of leavers) if (move < first) leave(seat, reason, move);
  let move = first;
  for (; !isOver(); move++) {
    const leaver = leavers.find((other) => other.move === move);
    const volley = view.shots.slice(shots.length).filter((shot) => shot.move === move);
    if (leaver && (leaver.reason === "resigned" || leaver.seat === order[0])) leave(leaver.seat, leaver.reason, move);
    else if (volley.length === 0) break;
    else if (!fire(volley)) return { shots, illegal: shots.length };
  }
  if (shots.length < view.shots.length) return { shots, illegal: shots.length };

  /** @param {number} seat */
  const points = (seat) => shots.filter((shot) => shot.seat === seat && shot.result !== "miss").length;
  const playing = order.filter((seat) => view.players[seat].name);
  const winner = playing.find((seat) => playing.every((rival) => rival === seat || points(rival) < points(seat)));
  const leftSo = [...seats, null].every((owner) => {
    const { out } = sideOf(view, owner);
    return gone.get(owner) === (out && `${out.reason} ${out.move}`);
  });
  const neverBegan = shots.length === 0 && view.players.some((player) => !player.name);
  return {
    shots,
    endsSo:
      leftSo &&
      move === view.version + 1 &&
      (isOver() || neverBegan) &&
      (view.winner === (winner ?? null) || (view.winner === null && neverBegan) || nobodyPlaced(view)),
  };
}
