/** @import {Area, Chart, Point} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { list } from "../core/messages.js";
import { Hull } from "./hull.js";

/**
 * @typedef {{look: string, words: string[], text?: string}} Face How a cell looks, and what a screen reader says of it.
 * @typedef {object} BoardProps
 * @property {Chart} chart
 * @property {Area} area The part of the chart to draw.
 * @property {string} label
 * @property {(cell: string, point: Point) => Face} face
 * @property {{cells: Point[], look?: string}[]} [ships]
 * @property {string} [look]
 * @property {(cell: string, point: Point) => void} [onChoose] A tap, a click, Enter or Space.
 * @property {(point: Point | null, event: Event) => void} [onPoint] The pointer or the focus has moved.
 */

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

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** A labelled grid with one tab stop, which the arrow keys move. @param {BoardProps} props */
export function Board({ chart, area, label, face, ships = [], look = "", onChoose, onPoint }) {
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  const [cursor, setCursor] = useState(/** @type {Point} */ ([0, 0]));
  /** @param {Point} point @returns {Point} */
  const inside = ([x, y]) => [
    clamp(x, area.column, area.column + area.columns - 1),
    clamp(y, area.row, area.row + area.rows - 1),
  ];
  const [cursorX, cursorY] = inside(cursor);
  const rows = chart.cells
    .slice(area.row, area.row + area.rows)
    .map((row) => row.slice(area.column, area.column + area.columns));

  /** @param {KeyboardEvent} event @param {Point} at */
  function press(event, [x, y]) {
    const step = STEPS[event.key];
    if (step) {
      const [u, v] = inside([x + step[0], y + step[1]]);
      /** @type {HTMLElement | null | undefined} */ (
        grid.current?.querySelector(`[data-cell="${chart.cells[v][u]}"]`)
      )?.focus();
      onPoint?.([u, v], event);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onChoose?.(chart.cells[y][x], [x, y]);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const box = /** @type {HTMLElement} */ (grid.current).getBoundingClientRect();
    const x = area.column + Math.floor(((event.clientX - box.left) / box.width) * area.columns);
    const y = area.row + Math.floor(((event.clientY - box.top) / box.height) * area.rows);
    onPoint?.(event.type === "pointerleave" || event.type === "pointercancel" ? null : inside([x, y]), event);
  }

  /** @param {string} cell @param {Point} at */
  function square(cell, at) {
    const { look, words, text } = face(cell, at);
    return html`<div role="gridcell" key=${cell} class="cell ${look}" data-cell=${cell} aria-label=${list([cell, ...words])}
      tabindex=${at[0] === cursorX && at[1] === cursorY ? 0 : -1} onFocus=${() => setCursor(at)}
      onClick=${() => onChoose?.(cell, at)} onKeyDown=${(/** @type {KeyboardEvent} */ event) => press(event, at)}>${text}</div>`;
  }

  const pointing = onPoint && {
    onPointerDown: point,
    onPointerMove: point,
    onPointerUp: point,
    onPointerLeave: point,
    onPointerCancel: point,
  };
  return html`
    <div class="board ${look}" style=${{ "--columns": area.columns, "--rows": area.rows }}>
      <div class="labels across" aria-hidden="true">${chart.columns.slice(area.column, area.column + area.columns).map((name) => html`<span>${name}</span>`)}</div>
      <div class="labels down" aria-hidden="true">${chart.rows.slice(area.row, area.row + area.rows).map((name) => html`<span>${name}</span>`)}</div>
      <div class="sea">
        <svg viewBox="${area.column} ${area.row} ${area.columns} ${area.rows}" aria-hidden="true">${ships.map((ship) => html`<${Hull} ...${ship} />`)}</svg>
        <div role="grid" ref=${grid} aria-label=${label} ...${pointing}>
          ${rows.map((row, y) => html`<div role="row">${row.map((cell, x) => square(cell, [area.column + x, area.row + y]))}</div>`)}
        </div>
      </div>
    </div>`;
}
