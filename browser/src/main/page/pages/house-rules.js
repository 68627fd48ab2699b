/** @import {Rules, ShipRule} from "../core/types.js" */
import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { ConfirmDeleting } from "../parts/confirm.js";
import { Choice, numbers, Tick, Words } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { AddWeapon, followingShip, HouseWeapons } from "./house-weapons.js";
import { ShareRules } from "./shared-rules.js";
import { Sketch } from "./sketch.js";

const DRAWN = "drawn";
const UNTOLD = "untold";
const MOST_SHOTS = 10;

/** @param {{ship: ShipRule, isSalvo: boolean, onChange: (ship: ShipRule) => void, onRemove: () => void}} props */
function ShipEditor({ ship, isSalvo, onChange, onRemove }) {
  // A name is not translated under the fingers of whoever is typing it.
  const [typed, setTyped] = useState("");
  const shown = typed === ship.name ? typed : t("name.ship", { ship: ship.name });
  /** @param {string} name */
  function rename(name) {
    setTyped(name);
    onChange({ ...ship, name });
  }
  /** @param {string} size */
  const resize = (size) =>
    onChange({
      name: ship.name,
      count: ship.count,
      shots: ship.shots,
      ...(size === DRAWN ? { shape: "#.\n#.\n##" } : { length: Number(size) }),
    });
  return html`
    <li>
      <${Words} label=${t("house.ship")} value=${shown} onChange=${rename} />
      <${Choice} label=${t("house.length")} value=${ship.length ?? DRAWN} options=${[...numbers(1, Math.max(10, ship.length ?? 0)), [DRAWN, t("house.draw")]]} onChange=${resize} />
      <${Choice} label=${t("house.count")} value=${ship.count ?? 1} options=${numbers(1, 30)} onChange=${(/** @type {string} */ count) => onChange({ ...ship, count: Number(count) })} />
      ${isSalvo && html`<${Choice} label=${t("label.shots")} value=${ship.shots ?? 1} options=${numbers(1, Math.max(MOST_SHOTS, ship.shots ?? 0))} onChange=${(/** @type {string} */ shots) => onChange({ ...ship, shots: Number(shots) })} />`}
      <button class="plain" aria-label=${t("house.remove", { ship: ship.name })} onClick=${onRemove}><${Icon} name="bin" /></button>
      ${ship.shape !== undefined && html`<${Sketch} shape=${ship.shape} name=${ship.name} onChange=${(/** @type {string} */ shape) => onChange({ ...ship, shape })} /><p class="aside">${t("house.shape.how")}</p>`}
    </li>`;
}

/** @param {{rules: Rules, onChange: (rules: Rules) => void}} props */
const Volleys = ({ rules, onChange }) => html`
  <${Choice} label=${t("house.volley")} value=${rules.shots ?? 0} onChange=${(/** @type {string} */ shots) => onChange({ ...rules, shots: Number(shots) || undefined })}
    options=${[[0, t("house.volley.by-ship")], ...numbers(1, Math.max(MOST_SHOTS, rules.shots ?? 0)).map(([count]) => [count, t("house.volley.fixed", { count })])]} />
  <${Choice} label=${t("house.answers")} value=${rules.answers ?? "each-shot"} onChange=${(/** @type {string} */ answers) => onChange({ ...rules, answers })}
    options=${[["each-shot", t("house.answers.each-shot")], ["totals", t("house.answers.totals")]]} />`;

/** @param {{rules: Rules, canShare: boolean, onChange: (rules: Rules) => void, onDelete: () => void}} props */
export function HouseRules({ rules, canShare, onChange, onDelete }) {
  const [asking, setAsking] = useState("");
  const close = () => setAsking("");
  /** @param {keyof Rules} key @param {(value: any) => unknown} [read] */
  const setting =
    (key, read = (value) => value) =>
    (/** @type {unknown} */ value) =>
      onChange({ ...rules, [key]: read(value) });
  const setShips = setting("ship");
  /** @param {number} at @param {ShipRule} [changed] Without it the ship is removed. */
  function setShip(at, changed) {
    const ship = rules.ship.flatMap((each, place) => (place === at ? (changed ?? []) : each));
    onChange(followingShip({ ...rules, ship }, rules.ship[at].name, changed?.name));
  }
  /** Untold sinkings name no ship either. @param {string} told */
  const setTold = (told) =>
    onChange({ ...rules, named: told === UNTOLD ? "never" : told, sinkings: told === UNTOLD ? told : undefined });
  const isSalvo = rules.turn === "salvo";
  /** What is chosen only for Salvo goes with it, since it could no longer be seen. @param {string} turn */
  const setTurn = (turn) =>
    onChange({
      ...rules,
      turn,
      shots: undefined,
      answers: undefined,
      ship: rules.ship.map((ship) => ({ ...ship, shots: undefined })),
    });
  return html`
    <fieldset>
      <legend>${t("house.title")}</legend>
      <${Words} label=${t("house.name")} value=${rules.name} onChange=${setting("name")} />
      <div class="fields">
        <${Choice} label=${t("house.columns")} value=${rules.columns} options=${numbers(2, 26)} onChange=${setting("columns", Number)} />
        <${Choice} label=${t("house.rows")} value=${rules.rows} options=${numbers(2, 26)} onChange=${setting("rows", Number)} />
        <${Choice} label=${t("house.turn")} value=${rules.turn} onChange=${setTurn}
          options=${[["one-shot", t("house.turn.one-shot")], ["again-after-hit", t("option.again-after-hit")], ["salvo", t("house.turn.volley")]]} />
        ${isSalvo && html`<${Volleys} rules=${rules} onChange=${onChange} />`}
        <${Choice} label=${t("house.named")} value=${rules.sinkings === UNTOLD ? UNTOLD : rules.named} onChange=${setTold} options=${[["when-sunk", t("house.named.when-sunk")], ["every-hit", t("house.named.every-hit")], ["never", t("house.named.never")], [UNTOLD, t("house.named.untold")]]} />
        <${Choice} label=${t("house.contest")} value=${rules.contest} onChange=${setting("contest")} options=${[["battle", t("house.contest.battle")], ["race", t("house.contest.race")]]} />
        <${Choice} label=${t("house.spacing")} value=${String(rules.touching)} onChange=${setting("touching", (value) => (value === "corners" ? value : value === "true"))}
          options=${[["true", t("house.spacing.touch")], ["corners", t("house.spacing.corners")], ["false", t("house.spacing.apart")]]} />
        <${Words} label=${t("house.letters")} placeholder=${t("house.letters.usual")} value=${rules.letters ?? ""} onChange=${setting("letters", (value) => value || undefined)} />
      </div>
      <${Tick} label=${t("house.bends")} checked=${Boolean(rules.bends)} onChange=${setting("bends", (value) => value || undefined)} />
      <ul class="shipyard ${isSalvo ? "armed" : ""}">
        ${rules.ship.map(
          (ship, index) => html`<${ShipEditor} ship=${ship} isSalvo=${isSalvo}
            onChange=${(/** @type {ShipRule} */ changed) => setShip(index, changed)}
            onRemove=${() => setShip(index)} />`,
        )}
      </ul>
      <${HouseWeapons} rules=${rules} onChange=${onChange} />
      <div class="actions">
        <button onClick=${() => setShips([...rules.ship, { name: t("house.new-ship", { number: rules.ship.length + 1 }), length: 3 }])}>${t("house.add")}</button>
        <${AddWeapon} rules=${rules} onChange=${onChange} />
        <button disabled=${!canShare} onClick=${() => setAsking("share")}>${t("house.share")}</button>
        <button class="danger" onClick=${() => setAsking("delete")}>${t("house.delete")}</button>
      </div>
      ${asking === "share" && html`<${ShareRules} rules=${rules} onClose=${close} />`}
      ${asking === "delete" && html`<${ConfirmDeleting} title=${t("page.delete.title", { name: rules.name })} onDelete=${onDelete} onClose=${close} />`}
    </fieldset>`;
}
