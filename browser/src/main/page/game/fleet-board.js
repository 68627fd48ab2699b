/** @import {Chart, Owner, Table, View} from "../core/types.js" */
/** @import {Outline} from "../parts/board.js" */
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Board } from "../parts/board.js";
import { Hull } from "../parts/hull.js";
import { faces, hulls } from "./marks.js";
import { Stocks } from "./rack.js";
import { boardOf, pointsOf, sideOf, watersOf } from "./standing.js";
import { weaponMarks } from "./weapon-marks.js";
import { fleetOf, isPartner, shipName, shortName, teamName, tell } from "./words.js";

/** The waters to outline on a board: on overlapping seas, those in play at that move but the board's own. @param {View} view @param {Chart} chart @param {Owner | "all"} shown @param {number} [move] @returns {Outline[]} */
export const outlinesOn = (view, chart, shown, move = view.version + 1) =>
  chart.waters.flatMap(({ owner, ...area }) =>
    view.seas === "overlap" && owner !== null && owner !== shown && (view.players[owner].out?.move ?? move) >= move
      ? [{ area, seat: owner, name: shortName(view, owner) }]
      : [],
  );

/** A fleet's ships, with the sunk ones struck out and the weapons that each has left. @param {{table: Table, owner: Owner}} props */
export function ShipsLeft({ table: { view, chart }, owner }) {
  const side = sideOf(view, owner);
  const { afloatCount: count, damage } = side;
  /** @param {string} [ship] */
  const stocks = (ship) =>
    view.phase === "battle" &&
    side.weapons &&
    html`<${Stocks} side=${side} weapons=${view.rules.weapon?.filter((weapon) => weapon.ship === ship)} />`;
  if (!side.afloat && !damage)
    return html`<p class="ships-left aside">${count === undefined ? t("fleet.unknown") : t("fleet.afloat", { count })}${stocks()}</p>`;
  // Where sinkings are untold, the whole fleet is shown with the count of its hits.
  const afloat = [...(side.afloat ?? chart.ships.map(({ name }) => name))];
  return html`
    <ul class="ships-left" aria-label=${t("fleet.ships")}>
      ${chart.ships.map(({ name, rotations }, at) => {
        const isAfloat = afloat.includes(name) && afloat.splice(afloat.indexOf(name), 1).length > 0;
        const cells = rotations[1] ?? rotations[0];
        const [width, height] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
        const ship = shipName(name);
        return html`<li class=${isAfloat ? "" : "gone"} title=${ship}>
          <svg viewBox="0 0 ${width} ${height}" style=${{ width: `${Math.min(6, width, (3 * width) / height) * 0.85}em` }} aria-hidden="true"><${Hull} cells=${cells} look=${isAfloat ? "" : "wreck"} /></svg>
          <span aria-hidden="true">${ship}</span>
          <span class="unseen">${!side.afloat ? ship : isAfloat ? t("fleet.ship-afloat", { ship }) : t("fleet.ship-sunk", { ship })}</span>
          ${chart.ships.findIndex((twin) => twin.name === name) === at && stocks(name)}
        </li>`;
      })}
      ${view.rules.weapon?.some(({ ship }) => !ship) && html`<li>${stocks()}</li>`}
      ${!side.afloat && damage && html`<li class="damage">${tell(damage)}</li>`}
    </ul>`;
}

/** @param {{table: Table, owner: Owner}} props */
export function FleetTitle({ table: { view }, owner }) {
  const { badge: out, connected, team, kind = "human" } = sideOf(view, owner);
  const isAway = connected === false && view.phase !== "over" && view.you !== null && owner !== view.you;
  const level = kind === "human" || view.teams ? "" : t("name.level", { level: kind });
  const side = isPartner(view, owner)
    ? t("battle.partner")
    : team !== undefined && owner !== view.you && teamName(team);
  const note = out ? tell(out) : isAway ? t("battle.away") : level;
  return html`<h2><span>${fleetOf(view, owner)}</span>${side && html`<span class="badge level">${side}</span>`}${note && html`<span class="badge ${out ? "out" : isAway ? "" : "level"}">${note}</span>`}</h2>`;
}

/** One fleet's waters, to look at. @param {{table: Table, owner: Owner, isUnderFire?: boolean}} props */
export function FleetBoard({ table, owner, isUnderFire }) {
  const { view, chart } = table;
  const board = boardOf(view, owner);
  const sights = isUnderFire && !board.latestUse ? pointsOf(chart, board.latest) : [];
  return html`
    <section class="waters looking ${owner !== null && owner === view.you ? "home" : ""}">
      <${FleetTitle} table=${table} owner=${owner} />
      <${Board} chart=${chart} area=${watersOf(chart, owner)} label=${fleetOf(view, owner)} face=${faces(board, chart)}
        ships=${hulls(board, chart)} drawn=${weaponMarks(board, chart)} outlines=${outlinesOn(view, chart, owner)} sights=${sights} />
      <${ShipsLeft} table=${table} owner=${owner} />
    </section>`;
}
