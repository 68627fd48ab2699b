// What each cell of a board shows.
/** @import {Chart, Owner, Point, Shot, View} from "../core/types.js" */
/** @import {Face} from "../parts/board.js" */

import { t } from "../core/messages.js";
import { hitsOf, pointsOf, reachedBy, sideOf } from "./standing.js";

/** From the least to the most telling. */
export const MARKS = {
  water: t("mark.water"),
  miss: t("answer.miss"),
  rumour: t("mark.rumour"),
  hit: t("answer.hit"),
  sunk: t("answer.sunk"),
};
const ORDER = Object.keys(MARKS);

/** @param {Shot[]} shots @param {Owner} owner */
const firedOn = (shots, owner) => shots.filter((shot) => reachedBy(shot).includes(owner));

/** @param {View} view @param {Owner} owner @returns {[string, keyof typeof MARKS][]} */
function marksOf(view, owner) {
  const { fleet, wrecks = [], water = [] } = sideOf(view, owner);
  const shots = firedOn(view.shots, owner);
  const tried = new Set(shots.map((shot) => shot.cell));
  /** @param {Shot} shot @returns {keyof typeof MARKS} */
  function mark(shot) {
    if (fleet) {
      const ship = fleet.find(({ cells }) => cells.includes(shot.cell));
      return !ship ? "miss" : ship.cells.every((cell) => tried.has(cell)) ? "sunk" : "hit";
    }
    const hits = hitsOf(shot);
    const own = hits.find((hit) => hit.owner === owner);
    return own
      ? wrecks.includes(shot.cell)
        ? "sunk"
        : own.result
      : hits.some((hit) => hit.owner === undefined)
        ? "rumour"
        : "miss";
  }
  return [
    ...water.map((cell) => /** @type {[string, "water"]} */ ([cell, "water"])),
    ...shots.map((shot) => /** @type {[string, "hit"]} */ ([shot.cell, mark(shot)])),
  ];
}

/**
 * The faces of a board that shows these fleets. Where they share a cell, the most telling mark wins.
 * @param {View} view
 * @param {Owner[]} owners
 * @returns {(cell: string) => Face}
 */
export function faces(view, owners) {
  const marks = new Map(
    owners
      .flatMap((owner) => marksOf(view, owner))
      .sort((one, other) => ORDER.indexOf(one[1]) - ORDER.indexOf(other[1])),
  );
  const shots = view.shots.filter((shot) => reachedBy(shot).some((owner) => owners.includes(owner)));
  const latest = shots.filter((shot) => shot.move === shots.at(-1)?.move).map((shot) => shot.cell);
  const ships = owners.flatMap((owner) => sideOf(view, owner).fleet ?? []);
  return (cell) => {
    const mark = marks.get(cell);
    const words = [
      ships.find((ship) => ship.cells.includes(cell))?.name,
      mark && MARKS[mark],
      latest.includes(cell) && t("mark.latest"),
    ];
    return {
      look: `${mark ?? ""} ${latest.includes(cell) ? "latest" : ""}`,
      words: words.filter((word) => typeof word === "string"),
    };
  };
}

/** The ships of a fleet that can be drawn: all that are shown, or else the wrecks whose whole outline is known. @param {View} view @param {Chart} chart @param {Owner} owner */
export function hulls(view, chart, owner) {
  const { fleet, wrecks = [] } = sideOf(view, owner);
  const tried = new Set(firedOn(view.shots, owner).map((shot) => shot.cell));
  if (fleet)
    return (
      fleet
        .map(({ cells }) => ({
          cells: pointsOf(chart, cells),
          look: cells.every((cell) => tried.has(cell)) ? "wreck" : "",
        }))
        // A server that cheats can reveal a ship that is not on the chart.
        .filter(({ cells }) => cells.length > 0 && cells.every(([, row]) => row >= 0))
    );
  /** @type {Point[][]} */
  let pieces = [];
  for (const [x, y] of chart.margin.length > 0 ? pointsOf(chart, wrecks) : []) {
    const joined = pieces.filter((piece) => piece.some(([u, v]) => Math.abs(u - x) + Math.abs(v - y) === 1));
    pieces = [...pieces.filter((piece) => !joined.includes(piece)), [...joined.flat(), [x, y]]];
  }
  return pieces.map((cells) => ({ cells, look: "wreck" }));
}
