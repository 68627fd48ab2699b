// Sliding and turning cells on the screen. Whether a ship may lie there is for the engine to say.
/** @import {Area, Point} from "../core/types.js" */
import { clamp } from "../parts/area.js";

/** @param {Point[]} cells @param {Point} point */
export const covers = (cells, [x, y]) => cells.some(([u, v]) => u === x && v === y);

/** @param {Point[]} cells @param {Point} by @returns {Point[]} */
export const shifted = (cells, [right, down]) => cells.map(([x, y]) => [x + right, y + down]);

/** @param {Point[]} cells @param {0 | 1} axis */
const least = (cells, axis) => Math.min(...cells.map((cell) => cell[axis]));

/** @param {Point[]} cells @param {0 | 1} axis */
const most = (cells, axis) => Math.max(...cells.map((cell) => cell[axis]));

/** A ship that is held by one cell and carried to another, as far as the board's edge. @param {Point[]} cells @param {Point} grip @param {Point} to @param {Area} area */
export function carried(cells, grip, to, area) {
  const moved = shifted(cells, [to[0] - grip[0], to[1] - grip[1]]);
  return shifted(moved, [
    clamp(0, area.column - least(moved, 0), area.column + area.columns - 1 - most(moved, 0)),
    clamp(0, area.row - least(moved, 1), area.row + area.rows - 1 - most(moved, 1)),
  ]);
}

/** A quarter turn clockwise. @param {Point[]} cells @param {Point} pivot @returns {Point[]} */
export const turned = (cells, [u, v]) => cells.map(([x, y]) => [u + v - y, v - u + x]);

/** @param {Point[]} cells */
const outlineOf = (cells) =>
  shifted(cells, [-least(cells, 0), -least(cells, 1)])
    .map(String)
    .sort()
    .join(" ");

/** Of the places that a ship may have, the nearest in which it has made a quarter turn. @param {Point[]} cells @param {Point[][]} places */
export function nearestTurn(cells, places) {
  const outline = outlineOf(turned(cells, cells[0]));
  /** @param {Point[]} place @param {0 | 1} axis */
  const offset = (place, axis) => least(place, axis) + most(place, axis) - least(cells, axis) - most(cells, axis);
  /** @param {Point[]} place */
  const distance = (place) => Math.hypot(offset(place, 0), offset(place, 1));
  return places
    .filter((place) => outlineOf(place) === outline)
    .sort((one, other) => distance(one) - distance(other))
    .at(0);
}

/** A ship's cells, with those that lie farthest along it from the grip first. @param {Point[]} cells @param {Point} grip */
export function tailFirst(cells, grip) {
  const reached = [grip];
  for (const [x, y] of reached)
    reached.push(...cells.filter(([u, v]) => Math.abs(u - x) + Math.abs(v - y) === 1 && !covers(reached, [u, v])));
  return reached.reverse();
}

/** @param {Point[]} cells @param {Point} point */
const without = (cells, point) => cells.filter((cell) => !covers([point], cell));

/** With a cell as the newest, and without the oldest if there would be too many. @param {Point[]} trail @param {Point} point @param {number} size */
export const extended = (trail, point, size) => [...without(trail, point), point].slice(-size);

/** The last cells that a finger has passed over, with none left out where it jumped. @param {Point[]} trail @param {Point} to @param {number} size @returns {Point[]} */
export function pulled(trail, to, size) {
  const [x, y] = trail.at(-1) ?? to;
  const [across, down] = [to[0] - x, to[1] - y];
  /** @type {Point} */
  const next = Math.abs(across) > Math.abs(down) ? [x + Math.sign(across), y] : [x, y + Math.sign(down)];
  const longer = extended(trail, next, size);
  return covers([to], next) ? longer : pulled(longer, to, size);
}

/** With a cell rubbed out, or added in place of the oldest. @param {Point[]} trail @param {Point} point @param {number} size */
export const tapped = (trail, point, size) =>
  covers(trail, point) ? without(trail, point) : extended(trail, point, size);
