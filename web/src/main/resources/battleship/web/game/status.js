/** @import {Table, View} from "../core/types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { list, say, t } from "../core/messages.js";
import { duration } from "../core/numbers.js";
import { seatsIn } from "../core/seats.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { history } from "./news.js";
import { dueSeats, nobodyPlaced } from "./standing.js";
import { clockRule, clockWait, headline } from "./words.js";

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
    left >= 7200
      ? t("clock.hours", { count: Math.floor(left / 3600) })
      : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return html`<span class="clock ${left <= 10 ? "short" : ""}" role="timer" aria-label=${t("clock.time-left", { time })}>${time}</span>`;
}

/** @param {{table: Table, onClose: () => void}} props */
function Leaving({ table: { view, play }, onClose }) {
  const others = dueSeats(view).filter((seat) => seat !== view.you && view.players[seat].kind === "human");
  const canClaim = others.length > 0 && view.phase !== "waiting" && view.clock?.millisLeft === undefined;
  const hasRivals = view.players.some(({ kind }, seat) => kind === "human" && !seatsIn(view.id).tokens[seat]);
  const closing = view.clock
    ? t("leave.clock-runs")
    : hasRivals
      ? t("leave.claimable", { time: duration(view.claimSeconds) })
      : t("leave.kept");
  /** @param {string} route */
  const send = (route) => () => {
    onClose();
    play(route);
  };
  return html`
    <${Dialog} title=${t("leave.title")} onClose=${onClose}>
      <p>${closing}</p>
      <div class="actions">
        <button onClick=${onClose}>${t("leave.play-on")}</button>
        ${canClaim && html`<button onClick=${send("claim")}>${t("leave.claim")}</button>`}
        <button class="danger" onClick=${send("resign")}>${t("leave.resign")}</button>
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
  const watching = view.you === null && !isShared && view.phase === "battle" ? [t("status.watching")] : [];
  const lost = view.clock && canLeave ? t("online.lost-with-clock") : t("online.lost");
  const news = nobodyPlaced(view)
    ? [t("result.nobody-placed")]
    : history(view)
        .slice(0, 2)
        .reverse()
        .map((item) => item.text);
  return html`
    <section class="status ${yours ? "yours" : ""} ${view.phase === "battle" ? "battle-on" : view.phase}" aria-label=${t("status.label")}>
      <div aria-live="polite" aria-atomic="true">
        <h1>${headline(view)}</h1>
        <p>${list([...watching, ...(news.length > 0 ? news : [chart.headlineMessage])], "sentences")}</p>
      </div>
      ${view.clock?.millisLeft !== undefined && html`<${Clock} clock=${view.clock} />`}
      <button class="plain" aria-label=${t("label.rules")} title=${t("label.rules")} onClick=${() => setOpen("rules")}><${Icon} name="rules" /></button>
      ${canLeave && html`<button class="plain" aria-label=${t("status.leave")} title=${t("status.leave")} onClick=${() => setOpen("leave")}><${Icon} name="flag" /></button>`}
    </section>
    <p class="connection ${connected ? "" : "lost"}" role="status">${connected ? t("connection.good") : lost}</p>
    ${clockWait(view) && html`<p class="notice" role="status">${clockWait(view)}</p>`}
    ${
      open === "rules" &&
      html`
      <${Dialog} title=${t("status.rules.title")} onClose=${close}>
        <ul>
          ${chart.sentenceMessages.map((sentence) => html`<li>${say(sentence)}</li>`)}
          ${view.clock && html`<li>${clockRule(view, view.clock)}</li>`}
        </ul>
      <//>`
    }
    ${open === "leave" && html`<${Leaving} table=${table} onClose=${close} />`}`;
}
