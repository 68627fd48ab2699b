import { html } from "../core/html.js";
import { t } from "../core/messages.js";

const SKETCH = 5;

/** A grid on which to draw the shape of a ship or a weapon. @param {{shape: string, name: string, onChange: (shape: string) => void}} props */
export function Sketch({ shape, name, onChange }) {
  const lines = shape.split("\n");
  // Shared rules may hold a larger shape than could be drawn here.
  const side = Math.max(SKETCH, lines.length, ...lines.map((line) => line.length));
  const rows = Array.from({ length: side }, (_, y) => [...(lines[y] ?? "").padEnd(side, ".")]);
  /** @param {number} x @param {number} y */
  function flip(x, y) {
    rows[y][x] = rows[y][x] === "#" ? "." : "#";
    onChange(rows.map((row) => row.join("")).join("\n"));
  }
  return html`
    <div class="sketch" style=${{ "--side": side }} role="group" aria-label=${t("house.shape", { ship: name })}>
      ${rows.map((row, y) => row.map((mark, x) => html`<button aria-label=${t("house.cell", { row: y + 1, column: x + 1 })} aria-pressed=${mark === "#"} onClick=${() => flip(x, y)} />`))}
    </div>`;
}
