// What each cell of a board shows.
/** @import {Chart, Owner, View} from "../core/types.js" */
/** @import {Face, Tally} from "../parts/board.js" */

import { t } from "../core/messages.js";
import { hasTotals, pointsOf, reachedBy, sideOf, talliesAt } from "./standing.js";

/** From the least to the most telling. */
export const MARKS = {
  water: t("mark.water"),
  miss: t("answer.miss"),
  unsure: t("mark.unsure"),
  rumour: t("mark.rumour"),
  hit: t("answer.hit"),
  sunk: t("answer.sunk"),
};
const ORDER = Object.keys(MARKS);

/** @param {Tally} tally */
export const tallyText = ({ number, hits }) => t("mark.tally", { number, hits: t("count.hits", { count: hits }) });

/**
 * The faces of a board that shows these fleets. Where they share a cell, the most telling mark wins.
 * @param {View} view
 * @param {Owner[]} owners
 * @param {boolean} [showsLatest]
 * @returns {(cell: string) => Face}
 */
export function faces(view, owners, showsLatest = true) {
  const marks = new Map(
    owners
      .flatMap((owner) => Object.entries(sideOf(view, owner).marks ?? {}))
      .sort((one, other) => ORDER.indexOf(one[1]) - ORDER.indexOf(other[1])),
  );
  const shots = view.shots.filter((shot) => reachedBy(shot).some((owner) => owners.includes(owner)));
  const latest = shots.filter((shot) => showsLatest && shot.move === shots.at(-1)?.move).map((shot) => shot.cell);
  const ships = owners.flatMap((owner) => sideOf(view, owner).fleet ?? []);
  // Where the ships can be seen, so can which shots hit.
  const tallies = talliesAt(hasTotals(view) && ships.length === 0 ? view.shots : [], owners);
  return (cell) => {
    const mark = marks.get(cell);
    const tally = tallies.get(cell);
    const ship = ships.find(({ cells }) => cells.includes(cell))?.name;
    const words = [
      ship && t("name.ship", { ship }),
      mark && MARKS[mark],
      tally && tallyText(tally),
      latest.includes(cell) && t("mark.latest"),
    ];
    return {
      look: `${mark ?? ""} ${latest.includes(cell) ? "latest" : ""}`,
      words: words.filter((word) => typeof word === "string"),
      tally,
    };
  };
}

/** The ships of a fleet that can be drawn. @param {View} view @param {Chart} chart @param {Owner} owner */
export const hulls = (view, chart, owner) =>
  (sideOf(view, owner).ships ?? []).map(({ cells, sunk }) => ({
    cells: pointsOf(chart, cells),
    look: sunk ? "wreck" : "",
  }));
