// What each cell of a board shows.
/** @import {Chart, Marks} from "../core/types.js" */
/** @import {Face} from "../parts/board.js" */

import { t } from "../core/messages.js";
import { pointsOf } from "./standing.js";
import { distance } from "./weapon-marks.js";

export const MARKS = {
  water: t("mark.water"),
  miss: t("answer.miss"),
  unsure: t("mark.unsure"),
  rumour: t("mark.rumour"),
  contact: t("answer.contact"),
  hit: t("answer.hit"),
  sunk: t("answer.sunk"),
};

/** @param {Marks | undefined} board @param {Chart} [chart] To time a torpedo's run by. @returns {(cell: string) => Face} */
export const faces = (board, chart) => (cell) => {
  if (!board) return { look: "", words: [] };
  const [mark, tally, isLatest] = [board.marks[cell], board.volleys[cell], board.latest.includes(cell)];
  const ship = [...board.afloat, ...board.wrecks].find(({ cells }) => cells.includes(cell))?.name;
  const words = [
    ship && t("name.ship", { ship }),
    mark && MARKS[mark],
    tally && t("mark.tally", { number: tally.number, hits: t("count.hits", { count: tally.hits }) }),
    isLatest && t("mark.latest"),
  ];
  return {
    look: `${mark ?? ""} ${isLatest ? "latest" : ""} ${isLatest && board.latestUse ? "by-weapon" : ""}`,
    words: words.filter((word) => typeof word === "string"),
    tally,
    distance: isLatest && chart ? distance(chart, board, cell) : undefined,
  };
};

/** @param {Marks | undefined} board @param {Chart} chart */
export const hulls = (board, chart) => [
  ...(board?.afloat ?? []).map(({ cells }) => ({ cells: pointsOf(chart, cells), look: "" })),
  ...(board?.wrecks ?? []).map(({ cells }) => ({ cells: pointsOf(chart, cells), look: "wreck" })),
];
