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

/** Any other shape, as a hull that runs from cell to cell. @param {Point[]} cells */
function shaped(cells) {
  const keel = cells
    .flatMap(([x, y]) =>
      cells
        .filter(([u, v]) => (u === x + 1 && v === y) || (u === x && v === y + 1))
        .map(([u, v]) => `M${x + 0.5} ${y + 0.5}L${u + 0.5} ${v + 0.5}`),
    )
    .join("");
  return html`
    <path class="keel edge" d=${keel} /><path class="keel" d=${keel} /><path class="keel inner" d=${keel} />
    ${cells.map(([x, y]) => html`<circle class="turret" cx=${x + 0.5} cy=${y + 0.5} r=".13" />`)}`;
}

/** A ship in SVG, where a cell is one unit. @param {{cells: Point[], look?: string}} props */
export function Hull({ cells, look = "" }) {
  const x = Math.min(...cells.map(([column]) => column));
  const y = Math.min(...cells.map(([, row]) => row));
  const across = cells.every(([, row]) => row === y);
  if (!across && cells.some(([column]) => column !== x)) return html`<g class="ship ${look}">${shaped(cells)}</g>`;
  return html`<g class="ship ${look}" transform=${across ? `translate(${x} ${y})` : `translate(${x} ${y + cells.length}) rotate(-90)`}>${straight(cells.length)}</g>`;
}
