// What each cell of a board shows.
/** @import {Chart, Owner, View} from "../core/types.js" */
/** @import {Face} from "../parts/board.js" */

import { t } from "../core/messages.js";
import { pointsOf, reachedBy, sideOf } from "./standing.js";

/** From the least to the most telling. */
export const MARKS = {
  water: t("mark.water"),
  miss: t("answer.miss"),
  rumour: t("mark.rumour"),
  hit: t("answer.hit"),
  sunk: t("answer.sunk"),
};
const ORDER = Object.keys(MARKS);

/**
 * The faces of a board that shows these fleets. Where they share a cell, the most telling mark wins.
 * @param {View} view
 * @param {Owner[]} owners
 * @returns {(cell: string) => Face}
 */
export function faces(view, owners) {
  const marks = new Map(
    owners
      .flatMap((owner) => Object.entries(sideOf(view, owner).marks ?? {}))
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

/** The ships of a fleet that can be drawn. @param {View} view @param {Chart} chart @param {Owner} owner */
export const hulls = (view, chart, owner) =>
  (sideOf(view, owner).ships ?? []).map(({ cells, sunk }) => ({
    cells: pointsOf(chart, cells),
    look: sunk ? "wreck" : "",
  }));
