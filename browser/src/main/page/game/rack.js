// The weapons' buttons.
/** @import {Hint, Side, View, WeaponRule} from "../core/types.js" */
/** @import {HeldWeapon} from "./held-weapon.js" */
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { Icon } from "../parts/icon.js";
import { shipName } from "./words.js";

/** A strike is drawn as its shape, heading right as it does when it is taken. @param {{weapon: WeaponRule}} props */
function WeaponIcon({ weapon: { kind, shape = "" } }) {
  if (kind !== "strike") return html`<${Icon} name=${kind === "scan" ? "radar" : "torpedo"} />`;
  const rows = shape.split("\n");
  const side = Math.max(3, rows.length, rows[0].length);
  const squares = rows.flatMap((row, y) =>
    [...row].map((mark, x) => (mark === "#" ? `M${y + 0.1} ${row.length - x - 0.9}h.8v.8h-.8z` : "")),
  );
  const corner = [rows.length, rows[0].length].map((length) => (length - side) / 2).join(" ");
  return html`<svg class="icon shape" viewBox="${corner} ${side} ${side}" aria-hidden="true"><path d=${squares.join("")} /></svg>`;
}

/** What a side has left of these weapons, in small print. @param {{weapons: WeaponRule[], side: Side}} props */
export function Stocks({ weapons, side }) {
  /** @param {WeaponRule} weapon */
  function stock(weapon) {
    const left = side.weapons?.[weapon.name] ?? 0;
    const words = t("weapons.stock", { weapon: weapon.name, left });
    return (
      left > 0 && html`<b role="img" aria-label=${words} title=${words}><${WeaponIcon} weapon=${weapon} />${left}</b>`
    );
  }
  return weapons.length > 0 && html`<small class="stocks">${weapons.map(stock)}</small>`;
}

/** A button for each of the viewer's weapons. @param {{view: View, hint?: Hint, onTake: (name: string) => void}} props */
export function Weapons({ view, hint, onTake }) {
  const { weapons = {}, afloat } = view.players[view.you ?? -1];
  return view.rules.weapon?.map((weapon) => {
    const [name, left] = [t("name.weapon", { weapon: weapon.name }), weapons[weapon.name]];
    // A player with no fleet has no ship to lose it with.
    const ship = afloat && weapon.ship;
    const isLost = ship && !afloat.includes(ship);
    const stock = t("weapons.stock", { weapon: weapon.name, left });
    const label = list([
      ship ? t("weapons.aboard", { stock, ship }) : stock,
      ...(hint?.weapon === weapon.name ? [t("mark.suggested")] : []),
    ]);
    return html`
      <button key=${weapon.name} class="weapon ${isLost ? "lost" : ""} ${hint?.weapon === weapon.name ? "suggested" : ""}" disabled=${!left} aria-label=${label} title=${label} onClick=${() => onTake(weapon.name)}>
        <b><${WeaponIcon} weapon=${weapon} />${left}</b><span>${name}</span>${ship && html`<small>${shipName(ship)}</small>`}
      </button>`;
  });
}

/** What takes their place while one is in hand. @param {{weapon: HeldWeapon, mayFire: boolean}} props */
export function WeaponOrders({ weapon, mayFire }) {
  const isReady = mayFire && weapon.isWorthwhile;
  return html`
    <button key="away" class="square" aria-label=${t("weapon.put-away")} onClick=${weapon.putAway}>✕</button>
    ${weapon.canTurn && html`<button key="turn" onClick=${weapon.turn}><${Icon} name="rotate" />${t("drag.turn")}</button>`}
    <button key="use" class="fire" aria-disabled=${!isReady} onClick=${() => isReady && weapon.fire()}>${weapon.words ? t("weapon.use", { use: weapon.words }) : t("battle.fire")}</button>`;
}

/** What the weapon in hand does, and what to do next. @param {{weapon: HeldWeapon, mayFire: boolean}} props */
export function WeaponGuide({ weapon: { name = "", effect, isAimed, isWorthwhile }, mayFire }) {
  const next = !isAimed
    ? t("weapon.aim")
    : !isWorthwhile
      ? t("aim.nothing-in-reach", { weapon: name })
      : !mayFire && t("waiting.not-your-turn");
  return html`
    <div class="news" role="status">
      <p class="struck">${t("weapon.in-hand", { use: t("name.weapon", { weapon: name }), effect: effect ?? "" })}</p>
      ${next && html`<p>${next}</p>`}
    </div>`;
}
