/** @import {Table} from "../core/types.js" */
import { useEffect, useRef } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { Board } from "../parts/board.js";
import { FleetBoard } from "./fleet-board.js";
import { faces } from "./marks.js";
import { hitsOf, reachedBy, watersOf } from "./standing.js";
import { nameOf } from "./words.js";

/** Where the last move landed: one fleet's waters if it concerned only one, or else the whole sea. @param {{table: Table}} props */
function LastMove({ table }) {
  const { view, chart } = table;
  const volley = view.shots.filter((shot) => shot.move === view.shots.at(-1)?.move);
  const reached = [...new Set(volley.flatMap(reachedBy))];
  const struck = [...new Set(volley.flatMap(hitsOf).map((hit) => hit.owner))];
  const owner = reached.length === 1 ? reached[0] : struck.length === 1 ? struck[0] : undefined;
  if (owner !== undefined) return html`<${FleetBoard} table=${table} owner=${owner} />`;
  return html`
    <section class="waters looking">
      <h2>${t("device.whole-sea")}</h2>
      <${Board} chart=${chart} area=${watersOf(chart, "all")} label=${t("device.whole-sea")} face=${faces(view, [...view.players.keys()])} />
    </section>`;
}

/** Between two people's turns on one device. Its view is a spectator's. @param {{table: Table, seat: number, onReady: () => void}} props */
export function HandOver({ table, seat, onReady }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const player = nameOf(table.view, seat);
  const shownAt = useRef(Date.now());
  useEffect(() => panel.current?.focus(), []);
  // The second half of a double tap must not uncover the other player's fleet.
  const ready = () => Date.now() - shownAt.current > 400 && onReady();
  return html`
    <div class="columns">
      ${table.view.shots.length > 0 && html`<${LastMove} table=${table} />`}
      <section class="panel narrow" ref=${panel} tabindex="-1" aria-label=${t("device.label")}>
        <h2>${t("device.pass", { player })}</h2>
        <p>${t("device.hidden")}</p>
        <button class="main" onClick=${ready}>${t("device.take", { player })}</button>
      </section>
    </div>`;
}
