/** @import {Table, View} from "../core/types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { dueSeats } from "./standing.js";
import { headline, history } from "./words.js";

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
  /** @param {string} route */
  const send = (route) => () => {
    onClose();
    play(route);
  };
  return html`
    <${Dialog} title="End the game?" onClose=${onClose}>
      <p>You can also just close this page: the game is kept, under My games.</p>
      <div class="actions">
        <button onClick=${onClose}>Play on</button>
        ${others.length > 0 && view.phase !== "waiting" && html`<button onClick=${send("claim")}>They have left: claim it</button>`}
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
  const news = history(view)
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
    <p class="connection ${connected ? "" : "lost"}" role="status">${connected ? "Connected" : "Connection lost. Reconnecting; nothing is lost."}</p>
    ${
      open === "rules" &&
      html`
      <${Dialog} title="The rules" onClose=${close}>
        <ul>
          ${chart.sentences.map((sentence) => html`<li>${sentence}</li>`)}
          ${view.clock && html`<li>A turn has ${view.clock.seconds} seconds. Whoever runs out of time is out.</li>`}
        </ul>
      <//>`
    }
    ${open === "leave" && html`<${Leaving} table=${table} onClose=${close} />`}`;
}
