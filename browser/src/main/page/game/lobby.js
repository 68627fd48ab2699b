/** @import {Table, View} from "../core/types.js" */
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { Link } from "../core/router.js";
import { NameField, NotifyField } from "../parts/fields.js";
import { FleetBoard } from "./fleet-board.js";
import { teamsOf } from "./standing.js";
import { clockRule, nameOf, teamName } from "./words.js";

/** @param {{view: View, seats: number[]}} props */
const Seats = ({ view, seats }) => html`
  <ul class="roll">
    ${seats.map((seat) => {
      const player = view.players[seat];
      const state = !player.name
        ? t("lobby.waiting")
        : player.out
          ? t("lobby.left")
          : player.placed === false
            ? t("lobby.placing")
            : t("lobby.ready");
      return html`<li><b>${seat === view.you && !player.givenName ? t("player.you", { player: playerName(player) }) : nameOf(view, seat)}</b><span>${player.name && !player.connected ? list([state, t("lobby.not-connected")]) : state}</span></li>`;
    })}
  </ul>`;

/** @param {{table: Table}} props */
const Roll = ({ table: { view } }) =>
  view.teams
    ? teamsOf(view).map(
        (seats, team) => html`<h3 class="team-name">${teamName(team)}</h3><${Seats} view=${view} seats=${seats} />`,
      )
    : html`<${Seats} view=${view} seats=${[...view.players.keys()]} />`;

/** @param {{table: Table, busy: boolean, onJoin: () => void}} props */
export function Joining({ table, busy, onJoin }) {
  const { view } = table;
  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    onJoin();
  }
  return html`
    <form class="panel narrow" onSubmit=${join}>
      <h2>${t("lobby.invited")}</h2>
      <${Roll} table=${table} />
      ${view.clock && html`<p class="notice">${clockRule(view, view.clock)}</p>`}
      ${view.rated && html`<p class="notice">${t("rating.rated")}</p>`}
      <${NameField} />
      <button class="main" disabled=${busy}>${busy ? t("lobby.joining") : t("lobby.join")}</button>
      <p class="aside">${t("lobby.or-watch")}</p>
      <p class="aside">${t("lobby.own-game")} <${Link} to="/about">${t("about.title")}<//></p>
    </form>`;
}

/** @param {{table: Table, children?: import("preact").ComponentChildren}} props */
export function WaitingRoom({ table, children }) {
  const { view } = table;
  return html`
    <div class="columns">
      <div>${children}<section class="panel"><h2>${t("label.players")}</h2><${Roll} table=${table} />${view.you !== null && html`<${NotifyField} />`}</section></div>
      ${view.players.map(({ fleet }, seat) => fleet && html`<${FleetBoard} table=${table} owner=${seat} />`)}
    </div>`;
}
