/** @import {Owner, Table, View} from "../core/types.js" */
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { sideOf, teamsOf } from "./standing.js";
import { nameOf, shortName, teamName, tinyName } from "./words.js";

/** @typedef {Owner | "all"} Focus */

/** Chooses whose waters are shown. @param {{view: View, rivals: Owner[], focus: Focus, onFocus: (focus: Focus) => void}} props */
export function Rivals({ view, rivals, focus, onFocus }) {
  /** @param {Owner} owner */
  function chip(owner) {
    const { out, afloat, afloatCount: count = afloat?.length, connected } = sideOf(view, owner);
    const ships = count === undefined ? t("battle.afloat") : t("count.ships", { count });
    const state = out ? t("battle.out") : connected === false ? t("battle.away") : ships;
    return html`<button aria-pressed=${focus === owner} title=${nameOf(view, owner)} onClick=${() => onFocus(owner)}
      class="seat-${owner} ${out ? "out" : ""} ${view.turn === owner ? "to-move" : ""}">
      <b><bdi>${rivals.length > 2 ? tinyName(view, owner) : shortName(view, owner)}</bdi></b>
      ${rivals.length > 4 ? html`<span aria-hidden="true">${out ? "✕" : (count ?? "?")}</span><span class="unseen">${state}</span>` : html`<span>${state}</span>`}
    </button>`;
  }
  /** @param {number[]} seats @param {number} team */
  function group(seats, team) {
    const shown = seats.filter((seat) => rivals.includes(seat));
    const name = seats.some((seat) => seat === view.you)
      ? t("battle.partners", { count: shown.length })
      : teamName(team);
    return html`<div class="team" role="group" aria-label=${name} style=${{ "--seats": shown.length }}><small aria-hidden="true">${name}</small>${shown.map(chip)}</div>`;
  }
  return html`
    <div class="rivals ${view.seas}" role="group" aria-label=${t("battle.rivals")}>
      ${view.seas !== "separate" && html`<button aria-pressed=${focus === "all"} onClick=${() => onFocus("all")}><b>${t("battle.everyone")}</b></button>`}
      ${view.teams ? teamsOf(view).map(group) : rivals.map(chip)}
    </div>`;
}

/** A race's points, or a lone player's shots and hits, and par in a daily hunt. @param {{view: View, daily?: Table["daily"]}} props */
export function Score({ view, daily }) {
  const rows =
    view.players.length > 1
      ? view.players.map(({ hits = 0 }, seat) => ({
          name: shortName(view, seat),
          number: hits,
          look: seat === view.turn ? "to-move" : "",
        }))
      : [
          { name: t("label.shots"), number: view.players[0].shots ?? 0, look: "" },
          { name: t("over.hits"), number: view.players[0].hits ?? 0, look: "" },
          ...(daily ? [{ name: t("daily.par"), number: daily.par ?? "…", look: "" }] : []),
        ];
  return html`
    <section class="score ${rows.length > 4 ? "crowded" : ""}">
      <h2 class=${daily ? "unseen" : ""}>${t("battle.score-title")}</h2>
      <dl>${rows.map(({ name, number, look }) => html`<div class=${look}><dt><bdi>${name}</bdi></dt><dd>${number}</dd></div>`)}</dl>
    </section>`;
}
