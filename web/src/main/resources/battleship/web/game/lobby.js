/** @import {Server, Table} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { NameField } from "../parts/fields.js";
import { FleetBoard } from "./fleet-board.js";
import { clockRule, nameOf } from "./words.js";

/** @param {{id: string}} props */
export function Invitation({ id }) {
  /** @type {Server | undefined} */
  const server = useAnswer("/api/server").answer;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const origin = (isLocal && server?.networkAddress) || location.origin;
  const link = `${origin}/g/${id}`;

  // Over plain HTTP there is no clipboard API, but a selection can still be copied.
  async function copy() {
    field.current?.select();
    setCopied(
      document.execCommand("copy") ||
        ((await navigator.clipboard?.writeText(link).then(
          () => true,
          () => false,
        )) ??
          false),
    );
  }

  return html`
    <section class="panel invitation">
      <div>
        <h2>Invite a friend</h2>
        <input ref=${field} readonly aria-label="The game's link" value=${link} onFocus=${() => field.current?.select()} />
        <button class="main" onClick=${copy}>${copied ? "Copied ✓" : "Copy link"}</button>
        ${isLocal && server && !server.networkAddress && html`<p class="aside">Only this computer can open it. Serve with --host 0.0.0.0 to let others in.</p>`}
      </div>
      <img src="/api/games/${id}/qr?origin=${encodeURIComponent(origin)}" alt="The link as a QR code" width="140" height="140" />
    </section>`;
}

/** @param {{table: Table}} props */
const Roll = ({ table: { view } }) => html`
  <ul class="roll">
    ${view.players.map((player, seat) => {
      const state = !player.name
        ? "waiting…"
        : player.out
          ? "left"
          : player.placed === false
            ? "placing ships"
            : "ready ✓";
      return html`<li><b><bdi>${nameOf(view, seat)}</bdi>${seat === view.you ? " (you)" : ""}</b><span>${state}${player.name && !player.connected ? ", not connected" : ""}</span></li>`;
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
      <h2>You are invited to play</h2>
      <${Roll} table=${table} />
      ${view.clock && html`<p class="notice">${clockRule(view, view.clock)}</p>`}
      <${NameField} />
      <button class="main" disabled=${busy}>${busy ? "Joining…" : "Join the game"}</button>
      <p class="aside">Or stay here to watch once it starts.</p>
    </form>`;
}

/** @param {{table: Table, children?: import("preact").ComponentChildren}} props */
export function WaitingRoom({ table, children }) {
  const { view } = table;
  return html`
    <div class="columns">
      <div>${children}<section class="panel"><h2>Players</h2><${Roll} table=${table} /></section></div>
      ${view.you !== null && view.players[view.you].fleet && html`<${FleetBoard} table=${table} owner=${view.you} />`}
    </div>`;
}
