// Ships being placed. The chart gives their rotations and margin; the server judges the finished fleet.
/** @import {Area, Chart, Point, Ship} from "../core/types.js" */

import { t } from "../core/messages.js";
import { clamp } from "../parts/area.js";
import { pointsOf } from "./standing.js";

/** @typedef {{name: string, cells: Point[]}} Berth */

/** @param {Chart} chart @param {Ship[]} ships @returns {Berth[]} */
export const berthsOf = (chart, ships) => ships.map(({ name, cells }) => ({ name, cells: pointsOf(chart, cells) }));

/** @param {Chart} chart @param {Berth[]} berths @returns {Ship[]} */
export const shipsOf = (chart, berths) =>
  berths.map(({ name, cells }) => ({ name, cells: cells.map(([x, y]) => chart.cells[y][x]) }));

/** @param {Point[]} cells @param {Point} point */
export const covers = (cells, [x, y]) => cells.some(([u, v]) => u === x && v === y);

/** @param {Point[]} cells @param {Point} by @returns {Point[]} */
export const shifted = (cells, [right, down]) => cells.map(([x, y]) => [x + right, y + down]);

/** @param {Point[]} cells @param {0 | 1} axis */
const least = (cells, axis) => Math.min(...cells.map((cell) => cell[axis]));

/** @param {Point[]} cells @param {0 | 1} axis */
const most = (cells, axis) => Math.max(...cells.map((cell) => cell[axis]));

/** The same cells, pushed inside the waters. @param {Point[]} cells @param {Area} area */
export const pushedInto = (cells, area) =>
  shifted(cells, [
    clamp(0, area.column - least(cells, 0), area.column + area.columns - 1 - most(cells, 0)),
    clamp(0, area.row - least(cells, 1), area.row + area.rows - 1 - most(cells, 1)),
  ]);

/** @param {Chart} chart @param {Berth} berth */
const rotationsOf = (chart, berth) => chart.ships.find((ship) => ship.name === berth.name)?.rotations ?? [];

/** Which of its rotations a ship lies in, or -1. @param {Chart} chart @param {Berth} berth */
export function rotationOf(chart, berth) {
  const cells = shifted(berth.cells, [-least(berth.cells, 0), -least(berth.cells, 1)]);
  return rotationsOf(chart, berth).findIndex(
    (rotation) => rotation.length === cells.length && rotation.every((cell) => covers(cells, cell)),
  );
}

/** Why a ship cannot lie here among the others, or "". @param {Chart} chart @param {Area} area @param {Berth} berth @param {Berth[]} others */
export function faultIn(chart, area, { name, cells }, others) {
  const inside = cells.every(
    ([x, y]) => x >= area.column && y >= area.row && x < area.column + area.columns && y < area.row + area.rows,
  );
  /** @param {Point} point */
  const cellAt = ([x, y]) => chart.cells[y][x];
  if (!inside) {
    const [from, to] = [
      cellAt([area.column, area.row]),
      cellAt([area.column + area.columns - 1, area.row + area.rows - 1]),
    ];
    return t("place.off-board", { ship: name, range: t("range", { from, to }) });
  }
  /** The first other ship on any of these cells, and where. @param {Point[]} reach */
  const clashIn = (reach) =>
    others.flatMap((other) =>
      other.cells.filter((cell) => covers(reach, cell)).map((cell) => ({ other: other.name, cell: cellAt(cell) })),
    )[0];
  const under = clashIn(cells);
  if (under) return t("place.overlap", { ship: name, other: under.other, cell: under.cell });
  const beside = clashIn(cells.flatMap((cell) => shifted(chart.margin, cell)));
  return beside ? t("place.touching", { ship: name, other: beside.other, cell: beside.cell }) : "";
}

/** The ship turned a quarter, in the nearest place that has room. @param {Chart} chart @param {Area} area @param {Berth} berth @param {Berth[]} others */
export function turned(chart, area, berth, others) {
  const rotations = rotationsOf(chart, berth);
  const next = rotations[(rotationOf(chart, berth) + 1) % rotations.length];
  /** @param {Point[]} cells @param {0 | 1} axis */
  const middle = (cells, axis) => (least(cells, axis) + most(cells, axis)) / 2;
  /** @param {Berth} other */
  const distance = ({ cells }) =>
    Math.hypot(middle(cells, 0) - middle(berth.cells, 0), middle(cells, 1) - middle(berth.cells, 1));
  return Array.from({ length: area.columns * area.rows }, (_, at) => ({
    name: berth.name,
    cells: shifted(next, [area.column + (at % area.columns), area.row + Math.floor(at / area.columns)]),
  }))
    .sort((one, other) => distance(one) - distance(other))
    .find((place) => !faultIn(chart, area, place, others));
}
