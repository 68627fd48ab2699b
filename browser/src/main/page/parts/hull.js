/** @import {Point} from "../core/types.js" */
import { html } from "../core/html.js";

/** A straight ship, heading right from the origin. @param {number} length */
function straight(length) {
  const bow = length - 0.06;
  const shoulder = Math.max(0.4, length - 0.85);
  const turrets = length >= 5 ? [] : Array.from({ length }, (_, part) => part + (part === length - 1 ? 0.36 : 0.5));
  return html`
    <path class="hull" d=${`M.3 .14H${shoulder}Q${bow - 0.25} .16 ${bow} .5Q${bow - 0.25} .84 ${shoulder} .86H.3Q.08 .86 .08 .5Q.08 .14 .3 .14Z`} />
    ${length > 1 && html`<rect class="deck" x=".26" y=".28" width=${length - 0.92} height=".44" rx=".16" />`}
    ${length >= 5 && html`<path class="runway" d=${`M.5 .5H${length - 0.9}`} /><rect class="turret" x=${length / 2 - 0.35} y=".13" width=".7" height=".2" rx=".06" />`}
    ${turrets.map((x) => html`<circle class="turret" cx=${x} cy=".5" r=".13" /><path class="gun" d=${`M${x} .5h.28`} />`)}`;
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
export function Hull({ cells, look = "" }) {
  const x = Math.min(...cells.map(([column]) => column));
  const y = Math.min(...cells.map(([, row]) => row));
  const across = cells.every(([column, row]) => row === y && column < x + cells.length);
  const down = cells.every(([column, row]) => column === x && row < y + cells.length);
  if (!across && !down) return html`<g class="ship ${look}">${shaped(cells)}</g>`;
  return html`<g class="ship ${look}" transform=${across ? `translate(${x} ${y})` : `translate(${x} ${y + cells.length}) rotate(-90)`}>${straight(cells.length)}</g>`;
}
