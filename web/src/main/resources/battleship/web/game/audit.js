// The check that nobody moved a ship. It repeats the rule for answers, because it must not trust the server's.
/** @import {Answer, Chart, Owner, Shot, View} from "../core/types.js" */
import { sha256 } from "../core/sha.js";
import { load, save } from "../core/storage.js";
import { berthsOf, faultIn, rotationOf } from "./dock.js";
import { hitsOf, reachedBy, sideOf } from "./standing.js";

/** @typedef {{commitments: string, answers: string, changed: boolean}} Seen */

/** @param {Answer[]} hits */
const spelt = (hits) =>
  hits
    .map(({ result, ship }) => `${result} ${ship ?? ""}`)
    .sort()
    .join();

/** Keeps the commitments from the start of the battle, and the answers so far, and notes if either changes. @param {View} view */
export function witness(view) {
  const before = load(`seen.${view.id}`, /** @type {Seen | null} */ (null));
  if (view.phase !== "battle" && !before) return;
  const commitments = [...view.players, view.hidden].map((side) => side?.commitment).join();
  const answers = view.shots.map((shot) => `${shot.cell}${spelt(hitsOf(shot))};`).join("");
  // Another tab may be a move ahead of this one.
  const [shorter, longer] = [answers, before?.answers ?? ""].sort((one, other) => one.length - other.length);
  const changed =
    before !== null && (before.changed || before.commitments !== commitments || !longer.startsWith(shorter));
  save(`seen.${view.id}`, { commitments: before?.commitments ?? commitments, answers: longer, changed });
}

/** @param {View} view @param {Owner} owner */
function opensItsCommitment(view, owner) {
  const { fleet = [], salt, commitment } = sideOf(view, owner);
  const lines = [
    "battleship-fleet-1",
    view.id,
    owner ?? "hidden",
    salt,
    ...fleet.map(({ name, cells }) => [name, ...cells].join(" ")),
  ];
  return sha256(`${lines.join("\n")}\n`) === commitment;
}

/** @param {View} view @param {Chart} chart @param {Chart["waters"][0]} waters */
function isLegal(view, chart, waters) {
  const berths = berthsOf(chart, sideOf(view, waters.owner).fleet ?? []);
  /** @param {{name: string}[]} ships */
  const names = (ships) =>
    ships
      .map((ship) => ship.name)
      .sort()
      .join();
  return (
    names(berths) === names(chart.ships) &&
    berths.every((berth, at) => rotationOf(chart, berth) >= 0 && !faultIn(chart, waters, berth, berths.slice(0, at)))
  );
}

/** @param {View} view @param {Shot} shot @param {Set<string>} struck Each owner's cells that have been hit. */
function isTrue(view, shot, struck) {
  const truth = [...view.players.keys(), null].flatMap((owner) => {
    const { fleet = [], out } = sideOf(view, owner);
    const inReach = shot.reached
      ? owner !== shot.seat && !(out && out.move < shot.move)
      : reachedBy(shot).includes(owner);
    const ship =
      inReach && !struck.has(`${owner} ${shot.cell}`) && fleet.find(({ cells }) => cells.includes(shot.cell));
    if (!ship) return [];
    struck.add(`${owner} ${shot.cell}`);
    const sunk = ship.cells.every((cell) => struck.has(`${owner} ${cell}`));
    return [
      /** @type {Answer} */ ({
        owner,
        result: sunk ? "sunk" : "hit",
        ship: sunk || view.rules.named === "every-hit" ? ship.name : undefined,
      }),
    ];
  });
  const said = hitsOf(shot);
  return (
    spelt(truth) === spelt(said) &&
    said.every(
      (hit) => hit.owner === undefined || truth.some((real) => real.owner === hit.owner && real.result === hit.result),
    )
  );
}

/** @param {View} view A game that is over. @param {Chart} chart */
export function audit(view, chart) {
  witness(view);
  const seen = load(`seen.${view.id}`, /** @type {Seen | null} */ (null));
  const placed = chart.waters.filter(({ owner }) => sideOf(view, owner).placed);
  const opened = placed.map(({ owner }) => opensItsCommitment(view, owner));
  const struck = new Set();
  const lie = view.shots.findIndex((shot) => !isTrue(view, shot, struck));
  const fault =
    (seen?.changed && "A commitment or an earlier answer was changed.") ||
    (opened.includes(false) && "A fleet is not the one that was committed to.") ||
    (!placed.every((waters) => isLegal(view, chart, waters)) && "A fleet breaks the rules.") ||
    (lie >= 0 && `The answer to shot ${lie + 1} does not fit the fleets.`);
  if (fault) return { passed: false, words: `The fair play check failed. ${fault}` };
  return {
    passed: true,
    words: seen
      ? "Fair play checked: no ship moved, and every answer was true."
      : "The fleets fit their commitments and every answer. This browser did not see the commitments before the end.",
  };
}
