/** @import {Server, Table} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { copySelected, shareOr } from "../core/sharing.js";
import { Dialog } from "../parts/dialog.js";
import { NameField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { FleetBoard } from "./fleet-board.js";
import { clockRule, nameOf } from "./words.js";

/** @param {{id: string}} props */
export function Invitation({ id }) {
  /** @type {Server | undefined} */
  const server = useAnswer("/api/server").answer;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const [enlarged, setEnlarged] = useState(false);
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const origin = (isLocal && server?.networkAddress) || location.origin;
  const link = `${origin}/g/${id}`;

  async function copy() {
    field.current?.select();
    setCopied(await copySelected(link));
  }

  const share = () => shareOr({ text: t("lobby.share.text"), url: link }, copy);
  const canShare = "share" in navigator;
  const code = html`<img src="/api/games/${id}/qr?origin=${encodeURIComponent(origin)}" alt=${t("lobby.qr-code")} width="280" height="280" />`;

  return html`
    <section class="panel invitation">
      <h2>${t("start.invite")}</h2>
      <div>
        <input ref=${field} readonly aria-label=${t("lobby.link")} value=${link} onFocus=${() => field.current?.select()} />
        <div class="actions">
          ${canShare && html`<button class="main" onClick=${share}><${Icon} name="share" />${t("lobby.share")}</button>`}
          <button class=${canShare ? "" : "main"} onClick=${copy}>${copied ? t("lobby.copied") : t("lobby.copy")}</button>
        </div>
      </div>
      <button class="code" title=${t("lobby.enlarge")} onClick=${() => setEnlarged(true)}>${code}</button>
      ${isLocal && server && !server.networkAddress && html`<p class="aside">${t("link.only-here")}</p>`}
      ${enlarged && html`<${Dialog} title=${t("lobby.scan")} onClose=${() => setEnlarged(false)}>${code}<//>`}
    </section>`;
}

/** @param {{table: Table}} props */
const Roll = ({ table: { view } }) => html`
  <ul class="roll">
    ${view.players.map((player, seat) => {
      const state = !player.name
        ? t("lobby.waiting")
        : player.out
          ? t("lobby.left")
          : player.placed === false
            ? t("lobby.placing")
            : t("lobby.ready");
      return html`<li><b>${seat === view.you ? t("player.you", { player: nameOf(view, seat) }) : nameOf(view, seat)}</b><span>${player.name && !player.connected ? list([state, t("lobby.not-connected")]) : state}</span></li>`;
    })}
  </ul>`;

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
      <${NameField} />
      <button class="main" disabled=${busy}>${busy ? t("lobby.joining") : t("lobby.join")}</button>
      <p class="aside">${t("lobby.or-watch")}</p>
    </form>`;
}

/** @param {{table: Table, children?: import("preact").ComponentChildren}} props */
export function WaitingRoom({ table, children }) {
  const { view } = table;
  return html`
    <div class="columns">
      <div>${children}<section class="panel"><h2>${t("label.players")}</h2><${Roll} table=${table} /></section></div>
      ${view.you !== null && view.players[view.you].fleet && html`<${FleetBoard} table=${table} owner=${view.you} />`}
    </div>`;
}
