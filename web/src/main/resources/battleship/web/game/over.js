/** @import {Table} from "../core/types.js" */
import { useMemo, useState } from "preact/hooks";
import { insist, reason } from "../core/api.js";
import { html } from "../core/html.js";
import { go, Link } from "../core/router.js";
import { keepTicket, seatsIn } from "../core/seats.js";
import { audit } from "./audit.js";
import { ShotList } from "./battle.js";
import { FleetBoard } from "./fleet-board.js";
import { Review } from "./review.js";

/** @param {{table: Table}} props */
function FairPlay({ table: { view, chart } }) {
  const { passed, words } = useMemo(() => audit(view, chart), [view.version]);
  return html`<p class=${passed ? "passed" : "fault"}>${passed ? "✓" : "✗"} ${words}</p>`;
}

/** @param {{table: Table}} props */
export function Over({ table }) {
  const { view, chart } = table;
  const tokens = Object.values(seatsIn(view.id).tokens);
  const [busy, setBusy] = useState(false);

  async function rematch() {
    setBusy(true);
    try {
      const tickets = [];
      for (const token of tokens) tickets.push(await insist(`/api/games/${view.id}/rematch`, { token, body: {} }));
      tickets.forEach(keepTicket);
      go(`/g/${tickets[0].id}`);
    } catch (failure) {
      table.complain(reason(failure));
      setBusy(false);
    }
  }

  const canRematch = tokens.length > 0 && view.players.every((player) => player.name);
  return html`
    <section class="panel result">
      <table>
        <thead><tr><th>Player</th><th>Shots</th><th>Hits</th><th>Accuracy</th></tr></thead>
        <tbody>
          ${view.players.map(({ name, hits = 0 }, seat) => {
            const shots = view.shots.filter((shot) => shot.seat === seat).length;
            return (
              name &&
              html`<tr><th scope="row"><bdi>${name}</bdi></th><td>${shots}</td><td>${hits}</td><td>${Math.round((100 * hits) / Math.max(1, shots))}%</td></tr>`
            );
          })}
        </tbody>
      </table>
      <div>
        <${FairPlay} table=${table} />
        <div class="actions">
          ${canRematch && html`<button class="main" disabled=${busy} onClick=${rematch}>${view.rematch ? "Join the rematch" : "Rematch"}</button>`}
          ${!canRematch && view.rematch && html`<${Link} class="button" to="/g/${view.rematch}">Watch the rematch<//>`}
          <${Link} class="button" to="/">New game<//>
          <a class="button" href="/api/games/${view.id}/record" download>Download</a>
        </div>
      </div>
    </section>
    <div class="gallery">${chart.waters.map(({ owner }) => html`<${FleetBoard} table=${table} owner=${owner} />`)}</div>
    ${view.shots.length > 0 && html`<${Review} table=${table} /><${ShotList} table=${table} />`}`;
}
