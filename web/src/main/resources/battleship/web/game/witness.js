// Remembers what a server says during a game, so that the fair-play check can hold it to its word.
/** @import {Answer, Chart, Owner, Shot, View} from "../core/types.js" */
import { sha256 } from "../core/sha.js";
import { load, save } from "../core/storage.js";
import { cellsOf, hitsOf, ownersOf, reachedBy, sideOf } from "./standing.js";

/**
 * @typedef {object} Seen
 * @property {Record<string, string>} facts What never changes once it has been said.
 * @property {Record<string, string[]>} shots As each seat was told them. With named hits there is one list.
 * @property {Record<string, string[]>} water For each fleet, the cells said not to be worth a shot.
 * @property {{shots: number, second: boolean}} [start] The first sight of the battle, and if it had every commitment2.
 * @property {boolean} [changed]
 * @property {boolean} [uncommitted]
 * @property {boolean} [miscounted]
 */

/** @param {string} id @returns {Seen} */
export const seenIn = (id) => ({ facts: {}, shots: {}, water: {}, ...load(`seen.${id}`, {}) });

/** The seat that is told more of the shots than the table is, if any. @param {View} view */
const listenerOf = (view) => (view.anonymousHits ? view.you : null);

/** @param {Answer} answer */
const spelt = ({ result, ship, owner }) => [result, ship, owner].join(":");

/** All that was said of a shot, as text to compare. @param {Shot} shot */
export const shotText = (shot) =>
  [
    [shot.move, shot.seat, shot.cell, reachedBy(shot), shot.result],
    shot.hits ? shot.hits.map(spelt).sort() : shot.ship,
  ].join(" ");

/** @param {{name: string, cells: string[]}[]} ships */
export const fleetText = (ships) => JSON.stringify(ships.map(({ name, cells }) => [name, [...cells].sort()]).sort());

/** @param {View} view @param {Chart} chart @returns {Record<string, string>} */
export function factsOf(view, { cells, waters, ships, margin }) {
  const facts = {
    ...Object.fromEntries(Object.entries(view.rules).map(([key, value]) => [`rules.${key}`, JSON.stringify(value)])),
    setup: [view.id, view.seas, view.anonymousHits, view.clock?.seconds, view.players.map(({ kind }) => kind)].join(),
    chart: sha256(JSON.stringify([cells, waters, ships, margin])),
    winner: view.phase === "over" && String(view.winner),
  };
  const sides = [...view.players.keys(), null].flatMap((owner) => {
    const { commitment, commitment2, out, fleet } = sideOf(view, owner);
    return [
      [`commitment.${owner}`, commitment],
      [`commitment2.${owner}`, commitment2],
      [`out.${owner}`, out && `${out.reason} ${out.move}`],
      [`fleet.${owner}`, fleet?.length && fleetText(fleet)],
    ];
  });
  return Object.fromEntries([...Object.entries(facts), ...sides].filter(([, value]) => value));
}

/** The cells of a fleet's waters that a view marks as water, or will not let the player fire at. @param {View} view @param {Chart} chart @param {Owner} owner */
function waterIn(view, chart, owner) {
  const { water = [], out } = sideOf(view, owner);
  if (!view.fronts || out || owner === view.you) return water;
  const offered = new Set([
    ...(view.fronts.find(({ target }) => target === null || target === owner)?.open ?? []),
    ...view.shots.filter((shot) => reachedBy(shot).includes(owner)).map((shot) => shot.cell),
  ]);
  return [...water, ...cellsOf(chart, owner).filter((cell) => !offered.has(cell))];
}

/** Whether the scores, and the ships shown as sunk or afloat, are those of the view's own shots. @param {View} view @param {Chart} chart */
function addsUp(view, chart) {
  const sunk = view.shots.flatMap(hitsOf).filter((hit) => hit.result === "sunk");
  const names = JSON.stringify(chart.ships.map((ship) => ship.name).sort());
  return (
    view.players.every(
      ({ hits }, seat) => hits === view.shots.filter((shot) => shot.seat === seat && shot.result !== "miss").length,
    ) &&
    ownersOf(view).every((owner) => {
      const { afloat, wrecks = [] } = sideOf(view, owner);
      const gone = sunk.filter((hit) => hit.owner === owner).map((hit) => hit.ship);
      const sizes = gone.map((name) => chart.ships.find((ship) => ship.name === name)?.rotations[0].length ?? 0);
      return (
        wrecks.length <= sizes.reduce((sum, size) => sum + size, 0) &&
        (!afloat?.length || view.anonymousHits || JSON.stringify([...afloat, ...gone].sort()) === names)
      );
    })
  );
}

/** A view may be older than one already seen, in this tab or another. @param {string} id @param {View} view @param {Chart} chart */
export function witness(id, view, chart) {
  const seen = seenIn(id);
  const facts = factsOf(view, chart);
  const listener = String(listenerOf(view));
  const [before, now] = [seen.shots[listener] ?? [], view.shots.map(shotText)];
  seen.changed ||=
    view.id !== id ||
    Object.entries(facts).some(([key, value]) => (seen.facts[key] ?? value) !== value) ||
    now.some((shot, at) => (before[at] ?? shot) !== shot);
  seen.facts = { ...facts, ...seen.facts };
  seen.shots[listener] = [...before, ...now.slice(before.length)];
  seen.miscounted ||= !addsUp(view, chart);
  for (const owner of ownersOf(view))
    seen.water[String(owner)] = [...new Set([...(seen.water[String(owner)] ?? []), ...waterIn(view, chart, owner)])];
  if (view.phase === "battle") {
    const sides = ownersOf(view)
      .map((owner) => sideOf(view, owner))
      .filter((side) => !side.out);
    seen.uncommitted ||= sides.some((side) => !side.commitment);
    seen.start ??= { shots: view.shots.length, second: sides.every((side) => side.commitment2) };
  }
  save(`seen.${id}`, seen);
}
