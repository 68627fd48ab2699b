/** @import {Table, View} from "../core/types.js" */

import { useEffect, useState } from "preact/hooks";
import { NextRound } from "../club/rounds.js";
import { reason } from "../core/api.js";
import { askGame, recordOf } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { signed } from "../core/numbers.js";
import { go, Link } from "../core/router.js";
import { keepTicket, seatsIn } from "../core/seats.js";
import { saveFile } from "../core/sharing.js";
import { Icon } from "../parts/icon.js";
import { forgetChoices } from "./choices.js";
import { FairPlay } from "./fair-play.js";
import { FleetBoard } from "./fleet-board.js";
import { Result } from "./result.js";
import { Review, useReview } from "./review.js";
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

/** @param {{view: View, seat: number, accuracy?: number}} props */
function Figures({ view, seat, accuracy }) {
  const { name, shots, hits, player, rating, ratingChange } = view.players[seat];
  return (
    name &&
    html`<tr><th scope="row">${player ? html`<${Link} to="/p/${encodeURIComponent(player)}">${nameOf(view, seat)}<//>` : nameOf(view, seat)}${ratingChange !== undefined && html` <span class="aside">${rating} ${signed(ratingChange, 0)}</span>`}</th><td>${shots}</td><td>${hits}</td><td>${accuracy ?? "–"}</td></tr>`
  );
}

function showReview() {
  const moment = /** @type {HTMLElement | null} */ (document.querySelector(".moment"));
  moment?.scrollIntoView();
  moment?.focus({ preventScroll: true });
}

/** @param {{table: Table}} props */
export function Over({ table }) {
  const { view, chart } = table;
  const reviewing = useReview(table);
  const cards = reviewing.review?.players ?? [];
  const shown = chart.waters.filter(({ owner }) => sideOf(view, owner).fleet?.length);
  const isGraded = !reviewing.error && view.shots.some(({ seat }) => seat === view.you);
  /** @param {number} seat */
  const row = (seat) => html`<${Figures} view=${view} seat=${seat} accuracy=${cards[seat]?.accuracy} />`;
  useEffect(() => {
    forgetChoices(table.id);
  }, []);
  return html`
    <div class="ending">
      <section class="panel result">
        <${Result} table=${table} card=${cards[view.you ?? -1]} isGraded=${isGraded} onReview=${showReview}>
          ${view.tournament ? html`<${Link} class="button main" to="/t/${view.tournament}">${t("tournament.standings")}<//>` : html`<${Rematch} table=${table} />`}
        <//>
        ${table.standings && html`<${NextRound} id=${table.id} standings=${table.standings} />`}
        <${FairPlay} table=${table} />
      </section>
      <div class="gallery">${shown.map(({ owner }) => html`<${FleetBoard} table=${table} owner=${owner} />`)}</div>
      <section class="panel figures">
        <table>
          <thead><tr><th>${t("label.player")}</th><th>${t("label.shots")}</th><th>${t("over.hits")}</th><th>${t("over.accuracy")}</th></tr></thead>
          ${
            view.teams
              ? teamsOf(view).map(
                  (seats, team) =>
                    html`<tbody><tr><th class="team-name" scope="rowgroup" colspan="4">${teamName(team)}</th></tr>${seats.map(row)}</tbody>`,
                )
              : html`<tbody>${[...view.players.keys()].map(row)}</tbody>`
          }
        </table>
        <div class="actions"><${Link} class="button" to="/">${t("over.new-game")}<//><${Download} table=${table} /></div>
      </section>
    </div>
    ${view.shots.length > 0 && html`<${Review} table=${table} ...${reviewing} />`}`;
}
