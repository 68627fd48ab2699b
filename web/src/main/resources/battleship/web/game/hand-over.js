/** @import {Table} from "../core/types.js" */
import { useEffect, useRef } from "preact/hooks";
import { html } from "../core/html.js";
import { FleetBoard } from "./fleet-board.js";
import { reachedBy } from "./standing.js";
import { nameOf } from "./words.js";

/** Between two people's turns on one device. Its view has no fleet in it. @param {{table: Table, seat: number, onReady: () => void}} props */
export function HandOver({ table, seat, onReady }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const shownAt = useRef(Date.now());
  useEffect(() => panel.current?.focus(), []);
  const last = table.view.shots.at(-1);
  // The second half of a double tap must not uncover the other player's fleet.
  const ready = () => Date.now() - shownAt.current > 400 && onReady();
  return html`
    <div class="columns">
      ${last && html`<${FleetBoard} table=${table} owner=${reachedBy(last)[0]} />`}
      <section class="panel narrow" ref=${panel} tabindex="-1" aria-label="Hand over">
        <h2>Pass the device to <bdi>${nameOf(table.view, seat)}</bdi></h2>
        <p>The fleets stay hidden until then.</p>
        <button class="main" onClick=${ready}>I am <bdi>${nameOf(table.view, seat)}</bdi></button>
      </section>
    </div>`;
}
