// Rectangles of a chart.
/** @import {Area, Point} from "../core/types.js" */

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The nearest point in the area. @param {Area} area @param {Point} point @returns {Point} */
export const inside = (area, [x, y]) => [
  clamp(x, area.column, area.column + area.columns - 1),
  clamp(y, area.row, area.row + area.rows - 1),
];

/** A part of the area, with the point as near its middle as can be. @param {Area} area @param {Point} point @param {Point} size @returns {Area} */
export function around(area, [x, y], [width, height]) {
  const [columns, rows] = [Math.min(width, area.columns), Math.min(height, area.rows)];
  return {
    column: clamp(x - Math.floor(columns / 2), area.column, area.column + area.columns - columns),
    row: clamp(y - Math.floor(rows / 2), area.row, area.row + area.rows - rows),
    columns,
    rows,
  };
}

/** What two areas share, if anything. @param {Area} one @param {Area} other @returns {Area | undefined} */
export function common(one, other) {
  const [column, row] = [Math.max(one.column, other.column), Math.max(one.row, other.row)];
  const columns = Math.min(one.column + one.columns, other.column + other.columns) - column;
  const rows = Math.min(one.row + one.rows, other.row + other.rows) - row;
  return columns > 0 && rows > 0 ? { column, row, columns, rows } : undefined;
}

/** On which side of the whole a part lies, across and down: -1, 0 or 1. @param {Area} whole @param {Area} part @returns {Point} */
export const sideIn = (whole, part) => [
  Math.sign(2 * (part.column - whole.column) + part.columns - whole.columns),
  Math.sign(2 * (part.row - whole.row) + part.rows - whole.rows),
];
