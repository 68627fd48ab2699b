/** @import {Table, View} from "../core/types.js" */

import { useEffect, useState } from "preact/hooks";
import { NextRound } from "../club/rounds.js";
import { reason } from "../core/api.js";
import { isDaily } from "../core/daily.js";
import { askGame, recordOf } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { signed } from "../core/numbers.js";
import { go, Link } from "../core/router.js";
import { keepTicket, seatsIn } from "../core/seats.js";
import { saveFile } from "../core/sharing.js";
import { Icon } from "../parts/icon.js";
import { forgetChoices } from "./choices.js";
import { DailyResult } from "./daily.js";
import { FairPlay } from "./fair-play.js";
import { FleetBoard } from "./fleet-board.js";
import { Review } from "./review.js";
import { LatestNews, ShotList } from "./shots.js";
import { sideOf, teamsOf } from "./standing.js";
import { nameOf, teamName } from "./words.js";

/** @param {{table: Table}} props */
function Rematch({ table }) {
  const { view } = table;
  const tokens = Object.values(seatsIn(view.id).tokens);
  const [busy, setBusy] = useState(false);

  async function rematch() {
    setBusy(true);
    try {
      const tickets = [];
      for (const token of tokens) tickets.push(await askGame(view.id, "rematch", { token }));
      for (const ticket of tickets) keepTicket(ticket, { player: seatsIn(view.id).player });
      go(`/g/${tickets[0].id}`);
    } catch (failure) {
      table.complain(reason(failure));
      setBusy(false);
    }
  }

  const state = view.rematch && (view.rematchState ?? "offered");
  /** @param {string} words */
  const link = (words) => html`<${Link} class="button" to="/g/${view.rematch}">${words}<//>`;
  if (state === "cancelled") return html`<span class="aside">${t("rematch.cancelled")}</span>`;
  if (state === "over") return link(t("over.see-rematch"));
  if (tokens.length === 0 || !view.may.rematch) return state && link(t("over.watch-rematch"));
  const hasSeat = view.rematch && Object.keys(seatsIn(view.rematch).tokens).length > 0;
  const words = !state
    ? t("over.rematch")
    : hasSeat || state === "playing"
      ? t("over.go-to-rematch")
      : t("over.join-rematch");
  return html`<button class="main" disabled=${busy} onClick=${rematch}>${words}</button>`;
}

/** @param {{table: Table}} props */
function Download({ table: { id, complain } }) {
  /** @param {string} record */
  const save = (record) => saveFile(`battleship-${id}.jsonl`, "application/jsonl", record);
  const download = () => recordOf(id).then(save, (failure) => complain(reason(failure)));
  return html`<button class="download" onClick=${download}><${Icon} name="download" /><span>${t("over.download")}</span></button>`;
}

/** @param {{view: View, seat: number}} props */
function Figures({ view, seat }) {
  const { name, shots, hits, hitRate = 0, player, rating, ratingChange } = view.players[seat];
  return (
    name &&
    html`<tr><th scope="row">${player ? html`<${Link} to="/p/${encodeURIComponent(player)}">${nameOf(view, seat)}<//>` : nameOf(view, seat)}${ratingChange !== undefined && html` <span class="aside">${rating} ${signed(ratingChange, 0)}</span>`}</th><td>${shots}</td><td>${hits}</td><td>${t("percent", { number: hitRate })}</td></tr>`
  );
}

/** @param {{table: Table}} props */
export function Over({ table }) {
  const { view, chart } = table;
  const shown = chart.waters.filter(({ owner }) => sideOf(view, owner).fleet?.length);
  /** @param {number} seat */
  const row = (seat) => html`<${Figures} view=${view} seat=${seat} />`;
  useEffect(() => {
    forgetChoices(table.id);
  }, []);
  return html`
    ${isDaily(table.id) && html`<${DailyResult} id=${table.id} />`}
    <div class="ending ${shown.length > 2 ? "crowded" : ""}">
    <div class="gallery">${shown.map(({ owner }) => html`<${FleetBoard} table=${table} owner=${owner} />`)}</div>
    <section class="panel result">
      <div>
        <${LatestNews} view=${view} />
        ${table.standings && html`<${NextRound} id=${table.id} standings=${table.standings} />`}
        <div class="actions">
          ${view.tournament ? html`<${Link} class="button main" to="/t/${view.tournament}">${t("tournament.standings")}<//>` : html`<${Rematch} table=${table} />`}
          <${Link} class="button" to="/">${t("over.new-game")}<//>
          <${Download} table=${table} />
        </div>
        <${FairPlay} table=${table} />
      </div>
      <table>
        <thead><tr><th>${t("label.player")}</th><th>${t("label.shots")}</th><th>${t("over.hits")}</th><th>${t("over.hit-rate")}</th></tr></thead>
        ${
          view.teams
            ? teamsOf(view).map(
                (seats, team) =>
                  html`<tbody><tr><th class="team-name" scope="rowgroup" colspan="4">${teamName(team)}</th></tr>${seats.map(row)}</tbody>`,
              )
            : html`<tbody>${[...view.players.keys()].map(row)}</tbody>`
        }
      </table>
    </section>
    </div>
    ${view.shots.length > 0 && html`<${Review} table=${table} /><section class="panel"><h2>${t("label.shots")}</h2><${ShotList} view=${view} /></section>`}`;
}
