/** @import {Point} from "../core/types.js" */
import { html } from "../core/html.js";
import { Kept } from "./kept.js";

/** @param {number} x @param {number} way 1 to point at the bow, or -1 at the stern. */
const turret = (x, way) =>
  html`<path class="gun" d="M${x} .44h${0.34 * way}M${x} .56h${0.34 * way}" /><circle class="turret" cx=${x} cy=".5" r=".16" />`;

/** @param {number} x @param {number} width */
const bridge = (x, width) =>
  html`<rect class="bridge" x=${x} y=".31" width=${width} height=".38" rx=".12" /><rect class="turret" x=${x + width - 0.2} y=".37" width=".09" height=".26" rx=".04" />`;

/** From five cells, a ship is a carrier. @param {number} length */
const carrier = (length) => html`
  <path class="hull" d="M.1 .2L.3 .1H${length - 0.8}L${length - 0.08} .3V.7L${length - 0.8} .9H.3L.1 .8Z" />
  <path class="flight-deck" d="M.22 .3H${length - 0.2}V.7L${length - 0.85} .8H.22Z" />
  <path class="runway" d="M.45 .55H${length - 0.4}" />
  <rect class="bridge" x=${length / 2} y=".1" width=".8" height=".24" rx=".06" />`;

/** A straight ship, heading right from the origin. The longer it is, the more guns it has. @param {number} length */
function straight(length) {
  if (length >= 5) return carrier(length);
  const bow = length - 0.05;
  const shoulder = Math.max(0.35, length - 1.1);
  const middle = (length - 0.3) / 2;
  return html`
    <path class="hull" d="M.3 .14H${shoulder}Q${bow - 0.3} .16 ${bow} .5Q${bow - 0.3} .84 ${shoulder} .86H.3Q.08 .84 .08 .5Q.08 .16 .3 .14Z" />
    <path class="deck" d="M.3 .25H${shoulder}Q${bow - 0.42} .27 ${bow - 0.2} .5Q${bow - 0.42} .73 ${shoulder} .75H.3Z" />
    ${length > 2 ? bridge(middle - 0.4, 0.8) : bridge(0.26, 0.16 + 0.24 * length)}
    ${length > 1 && turret(length - 0.8, 1)}${length > 2 && turret(0.62, -1)}${length > 3 && turret(2.62, 1)}`;
}

/** Any other shape, as a hull that runs from cell to cell, and across the corners where cells meet only there. @param {Point[]} cells */
function shaped(cells) {
  /** @param {number} x @param {number} y */
  const has = (x, y) => cells.some(([u, v]) => u === x && v === y);
  /** @param {(x: number, y: number) => Point[]} steps From a cell to those that it is joined to. */
  const lines = (steps) =>
    cells
      .flatMap(([x, y]) =>
        steps(x, y)
          .filter(([u, v]) => has(x + u, y + v))
          .map(([u, v]) => `M${x + 0.5} ${y + 0.5}l${u} ${v}`),
      )
      .join("");
  const keel = lines(() => [
    [0, 0],
    [1, 0],
    [0, 1],
  ]);
  // With both cells beside the corner, the strut closes the hole in the middle of a square.
  const struts = lines((x, y) => [-1, 1].filter((side) => has(x + side, y) === has(x, y + 1)).map((side) => [side, 1]));
  return html`
    ${["edge", "", "inner"].map((layer) => html`<path class="keel strut ${layer}" d=${struts} /><path class="keel ${layer}" d=${keel} />`)}
    ${cells.map(([x, y]) => html`<circle class="turret" cx=${x + 0.5} cy=${y + 0.5} r=".13" />`)}`;
}

/** A ship in SVG, where a cell is one unit. @param {{cells: Point[], look?: string}} props */
export const Hull = ({ cells, look = "" }) =>
  html`<${Kept} state=${`${cells} ${look}`} draw=${() => ship(cells, look)} />`;

/** @param {Point[]} cells @param {string} look */
function ship(cells, look) {
  const x = Math.min(...cells.map(([column]) => column));
  const y = Math.min(...cells.map(([, row]) => row));
  const across = cells.every(([column, row]) => row === y && column < x + cells.length);
  const down = cells.every(([column, row]) => column === x && row < y + cells.length);
  if (!across && !down) return html`<g class="ship ${look}">${shaped(cells)}</g>`;
  return html`<g class="ship ${look}" transform=${across ? `translate(${x} ${y})` : `translate(${x} ${y + cells.length}) rotate(-90)`}>${straight(cells.length)}</g>`;
}
