// What weapons draw on the sea, in SVG where a cell is one unit.
/** @import {Chart, Marks, Point} from "../core/types.js" */
import { html } from "../core/html.js";
import { pointsOf } from "./standing.js";

/** @type {Record<string, number>} */
const ANGLES = { right: 0, down: 90, left: 180, up: 270 };

/** A line round the outside of some cells. @param {Chart} chart @param {string[]} cells @param {string} look */
export function outline(chart, cells, look) {
  const points = pointsOf(chart, cells);
  /** @param {number} x @param {number} y @param {string} edge */
  const unless = (x, y, edge) => (points.some(([u, v]) => u === x && v === y) ? "" : edge);
  const edges = points.flatMap(([x, y]) => [
    unless(x, y - 1, `M${x} ${y}h1`),
    unless(x, y + 1, `M${x} ${y + 1}h1`),
    unless(x - 1, y, `M${x} ${y}v1`),
    unless(x + 1, y, `M${x + 1} ${y}v1`),
  ]);
  return html`<path class="reach ${look}" d=${edges.join("")} />`;
}

/** Something drawn as heading right from a cell's middle, turned to head this way. @param {Point} point @param {string} direction @param {unknown} drawing */
const heading = ([x, y], direction, drawing) =>
  html`<g transform="translate(${x + 0.5} ${y + 0.5}) rotate(${ANGLES[direction]})">${drawing}</g>`;

const TORPEDO = "M-.42 -.2l.16 .1h.5q.2 0 .24 .1q-.04 .1-.24 .1h-.5l-.16 .1z";

/** A torpedo at the edge, on its way along these cells. @param {Chart} chart @param {string[]} path @param {string} direction */
export const aimedTorpedo = (chart, path, direction) =>
  heading(
    pointsOf(chart, path)[0],
    direction,
    html`<path class="course" d="M.6 0H${path.length - 0.7}l-.25 -.2m.25 .2l-.25 .2" /><path class="torpedo" d=${TORPEDO} />`,
  );

/** How many cells each of the latest shots lies from where its torpedo entered. @param {Chart} chart @param {Marks} board @param {string} cell */
export function distance(chart, { latestUse }, cell) {
  if (latestUse?.kind !== "torpedo") return undefined;
  const [[x, y], [u, v]] = pointsOf(chart, [latestUse.cell, cell]);
  return Math.abs(u - x) + Math.abs(v - y);
}

/** The last weapon's run or sweep. @param {Chart} chart @param {Marks} board */
function trace(chart, board) {
  const { latestUse: use, latest } = board;
  if (!use) return undefined;
  const [start] = pointsOf(chart, [use.cell]);
  if (use.kind === "torpedo") {
    const run = distance(chart, board, latest[latest.length - 1]);
    const drawing = html`<g style=${{ "--run": run }}><path class="wake" pathLength="1" d="M-.5 0H${run}" /><path class="torpedo running" d=${TORPEDO} /></g>`;
    return heading(start, use.direction, drawing);
  }
  return html`${outline(chart, latest, "last")}${heading(start, "right", html`<circle class="wave ${use.kind}" r="2" /><circle class="wave ${use.kind}" r="2" />`)}`;
}

/** The contacts that still hide a ship, and the last weapon's trace. @param {Marks | undefined} board @param {Chart} chart */
export const weaponMarks = (board, chart) =>
  board &&
  (board.latestUse || board.contacts.length > 0) &&
  html`
    <g key=${JSON.stringify([board.latestUse, board.latest])}>${trace(chart, board)}</g>
    ${board.contacts.map((cells) => outline(chart, cells, "contact"))}`;
