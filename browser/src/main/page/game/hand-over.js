/** @import {Table} from "../core/types.js" */
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Board } from "../parts/board.js";
import { FleetBoard, outlinesOn } from "./fleet-board.js";
import { faces } from "./marks.js";
import { Banner, LatestNews } from "./shots.js";
import { Slide } from "./slide.js";
import { watersOf } from "./standing.js";

/** Where the last move landed: one fleet's waters if it concerned only one, or else the whole sea. @param {{table: Table}} props */
function LastMove({ table }) {
  const { view, chart } = table;
  const owner = view.lastConcerned;
  if (owner !== undefined) return html`<${FleetBoard} table=${table} owner=${owner} />`;
  return html`
    <section class="waters looking">
      <h2>${t("device.whole-sea")}</h2>
      <${Board} chart=${chart} area=${watersOf(chart, "all")} label=${t("device.whole-sea")} face=${faces(view.sea)} outlines=${outlinesOn(view, chart, "all")} />
    </section>`;
}

/**
 * Between two people's turns on one device. The table is a spectator's, and the device can be passed before it comes.
 * @param {{table?: Table, player: string, onReady: () => void}} props
 */
export function HandOver({ table, player, onReady }) {
  const hasShots = table && table.view.shots.length > 0;
  return html`
    <div class="hand-over fills">
      ${hasShots && html`<${LastMove} table=${table} />`}
      <section class="panel narrow" aria-label=${t("device.label")}>
        ${hasShots && html`<${Banner} view=${table.view} of="sunk" isLate /><${LatestNews} view=${table.view} />`}
        <h2>${t("device.pass", { player })}</h2>
        ${!hasShots && html`<p class="aside">${t("device.hidden")}</p>`}
        <${Slide} player=${player} onDone=${onReady} />
      </section>
    </div>`;
}
