/** @import {Rules, ShipRule} from "../core/types.js" */
import { html } from "../core/html.js";
import { Choice, numbers, Tick, Words } from "../parts/fields.js";

const SKETCH = 5;
const DRAWN = "drawn";

/** @param {{shape: string, name: string, onChange: (shape: string) => void}} props */
function Sketch({ shape, name, onChange }) {
  const rows = Array.from({ length: SKETCH }, (_, y) => [...(shape.split("\n")[y] ?? "").padEnd(SKETCH, ".")]);
  /** @param {number} x @param {number} y */
  function flip(x, y) {
    rows[y][x] = rows[y][x] === "#" ? "." : "#";
    onChange(rows.map((row) => row.join("")).join("\n"));
  }
  return html`
    <div class="sketch" role="group" aria-label="Shape of ${name}">
      ${rows.map((row, y) => row.map((mark, x) => html`<button aria-label="Row ${y + 1}, column ${x + 1}" aria-pressed=${mark === "#"} onClick=${() => flip(x, y)} />`))}
    </div>`;
}

/** @param {{ship: ShipRule, onChange: (ship: ShipRule) => void, onRemove: () => void}} props */
function ShipEditor({ ship, onChange, onRemove }) {
  /** @param {string} size */
  const resize = (size) =>
    onChange({
      name: ship.name,
      count: ship.count,
      ...(size === DRAWN ? { shape: "#.\n#.\n##" } : { length: Number(size) }),
    });
  return html`
    <li>
      <${Words} label="Ship" value=${ship.name} onChange=${(/** @type {string} */ name) => onChange({ ...ship, name })} />
      <${Choice} label="Length" value=${ship.length ?? DRAWN} options=${[...numbers(1, 10), [DRAWN, "draw it"]]} onChange=${resize} />
      <${Choice} label="How many" value=${ship.count ?? 1} options=${numbers(1, 30)} onChange=${(/** @type {string} */ count) => onChange({ ...ship, count: Number(count) })} />
      <button class="plain" aria-label="Remove ${ship.name}" onClick=${onRemove}>✕</button>
      ${ship.shape !== undefined && html`<${Sketch} shape=${ship.shape} name=${ship.name} onChange=${(/** @type {string} */ shape) => onChange({ ...ship, shape })} />`}
    </li>`;
}

/** @param {{rules: Rules, onChange: (rules: Rules) => void}} props */
export function HouseRules({ rules, onChange }) {
  /** @param {keyof Rules} key @param {(value: any) => unknown} [read] */
  const setting =
    (key, read = (value) => value) =>
    (/** @type {unknown} */ value) =>
      onChange({ ...rules, [key]: read(value) });
  const setShips = setting("ship");
  return html`
    <fieldset>
      <legend>House rules</legend>
      <div class="fields">
        <${Choice} label="Columns" value=${rules.columns} options=${numbers(2, 26)} onChange=${setting("columns", Number)} />
        <${Choice} label="Rows" value=${rules.rows} options=${numbers(2, 26)} onChange=${setting("rows", Number)} />
        <${Choice} label="A turn" value=${rules.turn} onChange=${setting("turn")}
          options=${[["one-shot", "one shot"], ["again-after-hit", "again after a hit"], ["salvo", "a shot per ship afloat"]]} />
        <${Choice} label="A ship is named" value=${rules.named} onChange=${setting("named")} options=${[["when-sunk", "when it sinks"], ["every-hit", "on every hit"]]} />
        <${Choice} label="Fleets" value=${rules.contest} onChange=${setting("contest")} options=${[["battle", "one for each player"], ["race", "one that all race to sink"]]} />
      </div>
      <${Tick} label="Ships may touch" checked=${rules.touching} onChange=${setting("touching")} />
      <ul class="shipyard">
        ${rules.ship.map(
          (ship, index) => html`<${ShipEditor} ship=${ship}
            onChange=${(/** @type {ShipRule} */ changed) => setShips(rules.ship.map((each) => (each === ship ? changed : each)))}
            onRemove=${() => setShips(rules.ship.filter((_, at) => at !== index))} />`,
        )}
      </ul>
      <button onClick=${() => setShips([...rules.ship, { name: `Ship ${rules.ship.length + 1}`, length: 3 }])}>Add a ship</button>
    </fieldset>`;
}
