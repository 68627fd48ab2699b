/** @import {Chart, Owner, Side, Table} from "../core/types.js" */
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Board } from "../parts/board.js";
import { Hull } from "../parts/hull.js";
import { faces, hulls } from "./marks.js";
import { sideOf, watersOf } from "./standing.js";
import { EXITS, fleetOf } from "./words.js";

/** A fleet's ships, with the sunk ones struck out. @param {{chart: Chart, side: Side}} props */
export function ShipsLeft({ chart, side }) {
  if (!side.afloat) return html`<p class="aside">${t("fleet.unknown")}</p>`;
  const afloat = [...side.afloat];
  return html`
    <ul class="ships-left" aria-label=${t("fleet.ships")}>
      ${chart.ships.map(({ name, rotations }) => {
        const isAfloat = afloat.includes(name) && afloat.splice(afloat.indexOf(name), 1).length > 0;
        const cells = rotations[1] ?? rotations[0];
        const [width, height] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
        return html`<li class=${isAfloat ? "" : "gone"}>
          <svg viewBox="0 0 ${width} ${height}" style=${{ width: `${Math.min(6, width) * 0.85}em` }} aria-hidden="true"><${Hull} cells=${cells} look=${isAfloat ? "" : "wreck"} /></svg>
          <span aria-hidden="true">${name}</span>
          <span class="unseen">${isAfloat ? t("fleet.ship-afloat", { ship: name }) : t("fleet.ship-sunk", { ship: name })}</span>
        </li>`;
      })}
    </ul>`;
}

/** @param {{table: Table, owner: Owner}} props */
export function FleetTitle({ table: { view }, owner }) {
  const side = sideOf(view, owner);
  const note = side.out
    ? EXITS[side.out.reason]
    : side.connected === false && view.phase !== "over" && view.you !== null && owner !== view.you
      ? t("lobby.not-connected")
      : "";
  return html`<h2>${fleetOf(view, owner)}${note && html`<span class="badge">${note}</span>`}</h2>`;
}

/** One fleet's waters, to look at. @param {{table: Table, owner: Owner}} props */
export function FleetBoard({ table, owner }) {
  const { view, chart } = table;
  return html`
    <section class="waters looking">
      <${FleetTitle} table=${table} owner=${owner} />
      <${Board} chart=${chart} area=${watersOf(chart, owner)} label=${fleetOf(view, owner)} face=${faces(view, [owner])} ships=${hulls(view, chart, owner)} />
      <${ShipsLeft} chart=${chart} side=${sideOf(view, owner)} />
    </section>`;
}
