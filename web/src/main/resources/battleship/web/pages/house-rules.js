/** @import {Rules, ShipRule} from "../core/types.js" */
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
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
    <div class="sketch" role="group" aria-label=${t("house.shape", { ship: name })}>
      ${rows.map((row, y) => row.map((mark, x) => html`<button aria-label=${t("house.cell", { row: y + 1, column: x + 1 })} aria-pressed=${mark === "#"} onClick=${() => flip(x, y)} />`))}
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
      <${Words} label=${t("house.ship")} value=${ship.name} onChange=${(/** @type {string} */ name) => onChange({ ...ship, name })} />
      <${Choice} label=${t("house.length")} value=${ship.length ?? DRAWN} options=${[...numbers(1, 10), [DRAWN, t("house.draw")]]} onChange=${resize} />
      <${Choice} label=${t("house.count")} value=${ship.count ?? 1} options=${numbers(1, 30)} onChange=${(/** @type {string} */ count) => onChange({ ...ship, count: Number(count) })} />
      <button class="plain" aria-label=${t("house.remove", { ship: ship.name })} onClick=${onRemove}>✕</button>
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
      <legend>${t("house.title")}</legend>
      <div class="fields">
        <${Choice} label=${t("house.columns")} value=${rules.columns} options=${numbers(2, 26)} onChange=${setting("columns", Number)} />
        <${Choice} label=${t("house.rows")} value=${rules.rows} options=${numbers(2, 26)} onChange=${setting("rows", Number)} />
        <${Choice} label=${t("house.turn")} value=${rules.turn} onChange=${setting("turn")}
          options=${[["one-shot", t("house.turn.one-shot")], ["again-after-hit", t("option.again-after-hit")], ["salvo", t("house.turn.salvo")]]} />
        <${Choice} label=${t("house.named")} value=${rules.named} onChange=${setting("named")} options=${[["when-sunk", t("house.named.when-sunk")], ["every-hit", t("house.named.every-hit")]]} />
        <${Choice} label=${t("house.contest")} value=${rules.contest} onChange=${setting("contest")} options=${[["battle", t("house.contest.battle")], ["race", t("house.contest.race")]]} />
      </div>
      <${Tick} label=${t("house.touching")} checked=${rules.touching} onChange=${setting("touching")} />
      <ul class="shipyard">
        ${rules.ship.map(
          (ship, index) => html`<${ShipEditor} ship=${ship}
            onChange=${(/** @type {ShipRule} */ changed) => setShips(rules.ship.map((each) => (each === ship ? changed : each)))}
            onRemove=${() => setShips(rules.ship.filter((_, at) => at !== index))} />`,
        )}
      </ul>
      <button onClick=${() => setShips([...rules.ship, { name: t("house.new-ship", { number: rules.ship.length + 1 }), length: 3 }])}>${t("house.add")}</button>
    </fieldset>`;
}
