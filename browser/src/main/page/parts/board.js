/** @import {Area, Chart, Point} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { list } from "../core/messages.js";
import { around, common, inside, sideIn } from "./area.js";
import { keepFromFlinging } from "./drag.js";
import { Hull } from "./hull.js";
import { Kept } from "./kept.js";

/**
 * @typedef {{number: number, hits: number}} Tally Which volley a cell was in, and how many of its shots hit.
 * @typedef {{look: string, words: string[], text?: string, tally?: Tally, distance?: number}} Face How a cell looks, and what a screen reader says of it. A torpedo ran the distance to reach it.
 * @typedef {{area: Area, name: string, seat: number}} Outline A player's waters.
 * @typedef {object} BoardProps
 * @property {Chart} chart
 * @property {Area} area The part of the chart to draw.
 * @property {string} label
 * @property {(cell: string, point: Point) => Face} face
 * @property {{cells: Point[], look?: string}[]} [ships]
 * @property {Outline[]} [outlines]
 * @property {unknown} [drawn] SVG to lie over the cells.
 * @property {Point} [aim] Where the crosshairs are.
 * @property {Point[]} [sights] Where the last shots at the viewer fell.
 * @property {string} [look]
 * @property {import("preact").ComponentChildren} [children] A note that lies on the sea.
 * @property {(cell: string, point: Point, isRough: boolean) => void} [onChoose] A tap, a click, Enter or Space. A
 *   rough tap is one on a cell too small for a finger.
 * @property {(point: Point | null, event: Event) => void} [onPoint] The pointer or the focus has moved.
 */

/** The smallest cell that a finger picks reliably. */
const FINGER_PIXELS = 26;

/** @type {Record<string, Point>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-99, 0],
  End: [99, 0],
  PageUp: [0, -99],
  PageDown: [0, 99],
};

const ALIGNMENTS = ["start", "center", "end"];

/** Its name stands on the side away from the middle, where no other's does. @param {{board: Area, outline: Outline}} props */
function Waters({ board, outline: { area, name, seat } }) {
  const part = common(board, area);
  if (!part) return null;
  const [across, down] = sideIn(board, part);
  const [left, top] = [part.column - board.column + 1, part.row - board.row + 1];
  const style = {
    gridArea: [top, left, top + part.rows, left + part.columns].join("/"),
    placeItems: `${ALIGNMENTS[down + 1]} ${ALIGNMENTS[across + 1]}`,
  };
  return html`<div class="outline seat-${seat}" style=${style}><bdi>${name}</bdi></div>`;
}

/** @param {string[]} names */
const labels = (names) =>
  html`<${Kept} state=${String(names)} draw=${() => names.map((name) => html`<span>${name}</span>`)} />`;

/** A labelled grid with one tab stop, which the arrow keys move. @param {BoardProps} props */
export function Board(props) {
  const { chart, area, label, face, ships = [], outlines = [], sights = [], aim, look = "", onChoose, onPoint } = props;
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  const isRough = useRef(false);
  const [cursor, setCursor] = useState(/** @type {Point} */ ([0, 0]));
  const [cursorX, cursorY] = inside(area, cursor);
  const rows = chart.cells
    .slice(area.row, area.row + area.rows)
    .map((row) => row.slice(area.column, area.column + area.columns));

  /** @param {Point} at @param {KeyboardEvent} event */
  function press([x, y], event) {
    const step = STEPS[event.key];
    if (step) {
      const [u, v] = inside(area, [x + step[0], y + step[1]]);
      /** @type {HTMLElement | null | undefined} */ (
        grid.current?.querySelector(`[data-cell="${chart.cells[v][u]}"]`)
      )?.focus();
      onPoint?.([u, v], event);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onChoose?.(chart.cells[y][x], [x, y], false);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const box = /** @type {HTMLElement} */ (grid.current).getBoundingClientRect();
    if (event.type === "pointerdown")
      isRough.current = event.pointerType !== "mouse" && box.width / area.columns < FINGER_PIXELS;
    const x = area.column + Math.floor(((event.clientX - box.left) / box.width) * area.columns);
    const y = area.row + Math.floor(((event.clientY - box.top) / box.height) * area.rows);
    onPoint?.(event.type === "pointerleave" || event.type === "pointercancel" ? null : inside(area, [x, y]), event);
  }

  /** @param {string} cell @param {Point} at */
  function square(cell, at) {
    const { look, words, text, tally, distance } = face(cell, at);
    const aimed = at[0] === aim?.[0] && at[1] === aim[1] ? "aimed" : "";
    const tabindex = at[0] === cursorX && at[1] === cursorY ? 0 : -1;
    function draw() {
      const content = tally ? html`<small>${tally.number}</small><b>${tally.hits}</b>` : text;
      return html`<div role="gridcell" class="cell ${look} ${aimed} ${tally ? "tallied" : ""}" data-cell=${cell} aria-label=${list([cell, ...words])} tabindex=${tabindex} style=${distance && { "--distance": distance }}>${content}</div>`;
    }
    return html`<${Kept} key=${cell} state=${[look, aimed, words, text, tabindex, distance].join("|")} draw=${draw} />`;
  }

  /** @template {Event} E @param {(at: Point, event: E) => void} handle @returns {(event: E) => void} */
  const atCell = (handle) => (event) => {
    const { cell = "" } = /** @type {HTMLElement} */ (event.target).dataset;
    const y = chart.cells.findIndex((row) => row.includes(cell));
    if (y >= 0) handle([chart.cells[y].indexOf(cell), y], event);
  };
  const listeners = {
    onPointerDown: point,
    onFocusIn: atCell((at) => setCursor(at)),
    onKeyDown: atCell(press),
    onClick: atCell(([x, y]) => onChoose?.(chart.cells[y][x], [x, y], isRough.current)),
  };
  const following = onPoint && {
    onTouchStart: keepFromFlinging,
    onPointerMove: point,
    onPointerUp: point,
    onPointerLeave: point,
    onPointerCancel: point,
  };
  return html`
    <div class="frame" style=${{ "--columns": area.columns, "--rows": area.rows }}>
      <div class="board ${look}">
        <div class="labels across" aria-hidden="true">${labels(chart.columns.slice(area.column, area.column + area.columns))}</div>
        <div class="labels down" aria-hidden="true">${labels(chart.rows.slice(area.row, area.row + area.rows))}</div>
        <div class="sea">
          <svg viewBox="${area.column} ${area.row} ${area.columns} ${area.rows}" aria-hidden="true">
            ${aim && html`<path class="crosshairs" d="M${aim[0] + 0.5} ${area.row}v${area.rows}M${area.column} ${aim[1] + 0.5}h${area.columns}" />`}
            ${ships.map((ship) => html`<${Hull} key=${String(ship.cells[0]) + ship.look} ...${ship} />`)}
            ${sights.map(([x, y]) => html`<g key=${`${x} ${y}`} class="sight" transform="translate(${x + 0.5} ${y + 0.5})">${sights.length === 1 && html`<path d="M0 -99V-.8M0 .8V99M-99 0H-.8M.8 0H99" />`}<circle r=${sights.length === 1 ? 0.8 : 0.55} /></g>`)}
          </svg>
          <div class="outlines" aria-hidden="true">${outlines.map((outline) => html`<${Waters} board=${area} outline=${outline} />`)}</div>
          <div role="grid" ref=${grid} aria-label=${label} ...${listeners} ...${following}>
            ${rows.map((row, y) => html`<div role="row" key=${area.row + y}>${row.map((cell, x) => square(cell, [area.column + x, area.row + y]))}</div>`)}
          </div>
          ${props.drawn && html`<svg class="drawn" viewBox="${area.column} ${area.row} ${area.columns} ${area.rows}" aria-hidden="true">${props.drawn}</svg>`}
          ${props.children}
        </div>
      </div>
    </div>`;
}

/** The cells round the aim, large enough to correct it with a finger. @param {BoardProps & {aim: Point}} props */
export const Magnifier = (props) =>
  html`<div class="magnifier"><${Board} ...${props} area=${around(props.area, props.aim, [5, 3])} /></div>`;
