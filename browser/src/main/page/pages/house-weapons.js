// The weapons of a set of house rules.
/** @import {Rules, WeaponRule} from "../core/types.js" */
import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Choice, numbers, Words } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Sketch } from "./sketch.js";

const SQUARE = "###\n###\n###";
const MOST_WEAPONS = 8;

/** @param {{weapon: WeaponRule, ships: string[], onChange: (weapon: WeaponRule) => void, onRemove: () => void}} props */
function WeaponEditor({ weapon, ships, onChange, onRemove }) {
  // A name is not translated under the fingers of whoever is typing it.
  const [typed, setTyped] = useState("");
  const name = typed === weapon.name ? typed : t("name.weapon", { weapon: weapon.name });
  /** @param {string} next */
  function rename(next) {
    setTyped(next);
    onChange({ ...weapon, name: next });
  }
  /** @param {string} kind */
  const setKind = (kind) =>
    onChange({ ...weapon, kind, shape: kind === "torpedo" ? undefined : (weapon.shape ?? SQUARE) });
  return html`
    <li>
      <${Words} label=${t("house.weapon")} value=${name} onChange=${rename} />
      <${Choice} label=${t("house.weapon.kind")} value=${weapon.kind} onChange=${setKind}
        options=${[["strike", t("house.weapon.strike")], ["torpedo", t("house.weapon.torpedo")], ["scan", t("house.weapon.scan")]]} />
      <${Choice} label=${t("house.ship")} value=${weapon.ship ?? ""} onChange=${(/** @type {string} */ ship) => onChange({ ...weapon, ship: ship || undefined })}
        options=${[["", t("house.weapon.no-ship")], ...ships.map((ship) => [ship, t("name.ship", { ship })])]} />
      <${Choice} label=${t("house.weapon.uses")} value=${weapon.uses ?? 1} options=${numbers(1, 99)} onChange=${(/** @type {string} */ uses) => onChange({ ...weapon, uses: Number(uses) })} />
      <button class="plain" aria-label=${t("house.remove", { ship: name })} onClick=${onRemove}><${Icon} name="bin" /></button>
      ${weapon.shape !== undefined && html`<${Sketch} shape=${weapon.shape} name=${name} onChange=${(/** @type {string} */ shape) => onChange({ ...weapon, shape })} />`}
    </li>`;
}

/** Rules without weapons have no such key, as an older page expects. @param {Rules} rules @param {WeaponRule[]} weapons @returns {Rules} */
const armed = (rules, weapons) => ({ ...rules, weapon: weapons.length > 0 ? weapons : undefined });

/** A ship's weapons follow it to its new name. With none it is gone, and they belong to no ship. @param {Rules} rules @param {string} before @param {string} [now] */
export const followingShip = (rules, before, now) =>
  rules.ship.some(({ name }) => name === before)
    ? rules
    : armed(rules, rules.weapon?.map((weapon) => (weapon.ship === before ? { ...weapon, ship: now } : weapon)) ?? []);

/** @param {{rules: Rules, onChange: (rules: Rules) => void}} props */
export function HouseWeapons({ rules, onChange }) {
  const { weapon: weapons = [] } = rules;
  const ships = [...new Set(rules.ship.map(({ name }) => name))];
  /** @param {number} at @param {WeaponRule[]} others */
  const replace = (at, ...others) =>
    onChange(
      armed(
        rules,
        weapons.flatMap((each, place) => (place === at ? others : [each])),
      ),
    );
  return html`
    <ul class="shipyard armed">
      ${weapons.map((weapon, at) => html`<${WeaponEditor} weapon=${weapon} ships=${ships} onChange=${(/** @type {WeaponRule} */ changed) => replace(at, changed)} onRemove=${() => replace(at)} />`)}
    </ul>`;
}

/** @param {{rules: Rules, onChange: (rules: Rules) => void}} props */
export function AddWeapon({ rules, onChange }) {
  const { weapon: weapons = [] } = rules;
  const names = Array.from({ length: MOST_WEAPONS }, (_, at) => t("house.new-weapon", { number: at + 1 }));
  const name = names.find((each) => !weapons.some((weapon) => weapon.name === each)) ?? "";
  const add = () => onChange(armed(rules, [...weapons, { name, kind: "strike", uses: 1, shape: SQUARE }]));
  return html`<button disabled=${weapons.length >= MOST_WEAPONS} onClick=${add}>${t("house.add-weapon")}</button>`;
}
