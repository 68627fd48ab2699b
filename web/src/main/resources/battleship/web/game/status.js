/** @import {Table, View} from "../core/types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { seatsIn } from "../core/seats.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { dueSeats, nobodyPlaced } from "./standing.js";
import { clockRule, clockWait, duration, headline, history } from "./words.js";

/** @param {{clock: NonNullable<View["clock"]>}} props */
function Clock({ clock }) {
  const end = useMemo(() => Date.now() + (clock.millisLeft ?? 0), [clock]);
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
  const time =
    left >= 7200 ? `${Math.floor(left / 3600)} h` : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return html`<span class="clock ${left <= 10 ? "short" : ""}" role="timer" aria-label="Time left: ${time}">${time}</span>`;
}

/** @param {{table: Table, onClose: () => void}} props */
function Leaving({ table: { view, play }, onClose }) {
  const others = dueSeats(view).filter((seat) => seat !== view.you && view.players[seat].kind === "human");
  const canClaim = others.length > 0 && view.phase !== "waiting" && view.clock?.millisLeft === undefined;
  const hasRivals = view.players.some(({ kind }, seat) => kind === "human" && !seatsIn(view.id).tokens[seat]);
  const closing = view.clock
    ? "Closing this page does not stop the clock: if your time runs out, you are out."
    : hasRivals
      ? `You can close this page and come back from My games, but after ${duration(view.claimSeconds)} with no move you can be put out.`
      : "You can also just close this page: the game is kept, under My games.";
  /** @param {string} route */
  const send = (route) => () => {
    onClose();
    play(route);
  };
  return html`
    <${Dialog} title="End the game?" onClose=${onClose}>
      <p>${closing}</p>
      <div class="actions">
        <button onClick=${onClose}>Play on</button>
        ${canClaim && html`<button onClick=${send("claim")}>They have left: claim it</button>`}
        <button class="danger" onClick=${send("resign")}>Resign</button>
      </div>
    <//>`;
}

/** Whose turn it is, the last move, and the state of the connection. @param {{table: Table, connected: boolean, isShared: boolean}} props */
export function Status({ table, connected, isShared }) {
  const { view, chart } = table;
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const yours = view.you !== null && (dueSeats(view).includes(view.you) || view.winner === view.you);
  const canLeave = view.you !== null && view.phase !== "over" && !view.players[view.you].out;
  const watching =
    view.you === null && !isShared && view.phase === "battle" ? "You are watching: every seat is taken. " : "";
  const lost =
    view.clock && canLeave
      ? "Connection lost. Reconnecting, but the clock does not wait."
      : "Connection lost. Reconnecting…";
  const news = nobodyPlaced(view)
    ? "The clock ran out before a fleet was ready, so nobody wins."
    : history(view)
        .slice(0, 2)
        .reverse()
        .map((item) => item.text)
        .join(" ");
  return html`
    <section class="status ${yours ? "yours" : ""} ${view.phase === "battle" ? "battle-on" : view.phase}" aria-label="Status">
      <div aria-live="polite" aria-atomic="true">
        <h1>${headline(view)}</h1>
        <p>${watching}${news || chart.headline}</p>
      </div>
      ${view.clock?.millisLeft !== undefined && html`<${Clock} clock=${view.clock} />`}
      <button class="plain" aria-label="Rules" title="Rules" onClick=${() => setOpen("rules")}><${Icon} name="rules" /></button>
      ${canLeave && html`<button class="plain" aria-label="Resign or claim" title="Resign or claim" onClick=${() => setOpen("leave")}><${Icon} name="flag" /></button>`}
    </section>
    <p class="connection ${connected ? "" : "lost"}" role="status">${connected ? "Connected" : lost}</p>
    ${clockWait(view) && html`<p class="notice" role="status">${clockWait(view)}</p>`}
    ${
      open === "rules" &&
      html`
      <${Dialog} title="The rules" onClose=${close}>
        <ul>
          ${chart.sentences.map((sentence) => html`<li>${sentence}</li>`)}
          ${view.clock && html`<li>${clockRule(view, view.clock)}</li>`}
        </ul>
      <//>`
    }
    ${open === "leave" && html`<${Leaving} table=${table} onClose=${close} />`}`;
}
