/** @import {Chart, Owner, Side, Table, View} from "../core/types.js" */
/** @import {Outline} from "../parts/board.js" */
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Board } from "../parts/board.js";
import { Hull } from "../parts/hull.js";
import { faces, hulls } from "./marks.js";
import { boardOf, pointsOf, sideOf, watersOf } from "./standing.js";
import { fleetOf, isPartner, shipName, shortName, teamName, tell } from "./words.js";

/** The waters to outline on a board: on overlapping seas, those in play at that move but the board's own. @param {View} view @param {Chart} chart @param {Owner | "all"} shown @param {number} [move] @returns {Outline[]} */
export const outlinesOn = (view, chart, shown, move = view.version + 1) =>
  chart.waters.flatMap(({ owner, ...area }) =>
    view.seas === "overlap" && owner !== null && owner !== shown && (view.players[owner].out?.move ?? move) >= move
      ? [{ area, seat: owner, name: shortName(view, owner) }]
      : [],
  );

/** A fleet's ships, with the sunk ones struck out. @param {{chart: Chart, side: Side}} props */
export function ShipsLeft({ chart, side }) {
  const count = side.afloatCount;
  if (!side.afloat)
    return html`<p class="ships-left aside">${count === undefined ? t("fleet.unknown") : t("fleet.afloat", { count })}</p>`;
  const afloat = [...side.afloat];
  return html`
    <ul class="ships-left" aria-label=${t("fleet.ships")}>
      ${chart.ships.map(({ name, rotations }) => {
        const isAfloat = afloat.includes(name) && afloat.splice(afloat.indexOf(name), 1).length > 0;
        const cells = rotations[1] ?? rotations[0];
        const [width, height] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
        const ship = shipName(name);
        return html`<li class=${isAfloat ? "" : "gone"} title=${ship}>
          <svg viewBox="0 0 ${width} ${height}" style=${{ width: `${Math.min(6, width, (3 * width) / height) * 0.85}em` }} aria-hidden="true"><${Hull} cells=${cells} look=${isAfloat ? "" : "wreck"} /></svg>
          <span aria-hidden="true">${ship}</span>
          <span class="unseen">${isAfloat ? t("fleet.ship-afloat", { ship }) : t("fleet.ship-sunk", { ship })}</span>
        </li>`;
      })}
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
  const sights = isUnderFire ? pointsOf(chart, boardOf(view, owner).latest) : [];
  return html`
    <section class="waters looking ${owner !== null && owner === view.you ? "home" : ""}">
      <${FleetTitle} table=${table} owner=${owner} />
      <${Board} chart=${chart} area=${watersOf(chart, owner)} label=${fleetOf(view, owner)} face=${faces(boardOf(view, owner))}
        ships=${hulls(boardOf(view, owner), chart)} outlines=${outlinesOn(view, chart, owner)} sights=${sights} />
      <${ShipsLeft} chart=${chart} side=${sideOf(view, owner)} />
    </section>`;
}
