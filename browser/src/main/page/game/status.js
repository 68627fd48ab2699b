/** @import {Table, View} from "../core/types.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { list, say, t } from "../core/messages.js";
import { timeLeft } from "../core/numbers.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { useChat } from "./chat.js";
import { useSecondsLeft } from "./countdown.js";
import { claimable, claimText, Leaving, useClaimWait } from "./leaving.js";
import { clockRule, headline, subline } from "./words.js";

/** @param {{clock: NonNullable<View["clock"]>}} props */
function Clock({ clock }) {
  const left = useSecondsLeft(clock) ?? 0;
  const time = timeLeft(left);
  return html`<span class="clock ${left <= 10 ? "short" : ""}" role="timer" aria-label=${t("clock.time-left", { time })}>${time}</span>`;
}

/** A new screen takes the focus to its heading, since what had the focus is gone. @param {View} view */
function useHeadingFocus(view) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const hasBegun = view.phase === "battle" || view.phase === "over";
  const screen = hasBegun ? view.phase : view.may.move;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [screen]);
  return heading;
}

/** Whose turn it is, or how the game ended. @param {{table: Table, connected: boolean, isShared: boolean}} props */
export function Status({ table, connected, isShared }) {
  const { view, chart } = table;
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const heading = useHeadingFocus(view);
  const chat = useChat(table);
  const canLeave = view.may.resign;
  const awaited = claimable(view);
  const isKeptWaiting = awaited.some((seat) => !view.players[seat].connected);
  const claimWait = useClaimWait(table, isKeptWaiting || (open === "leave" && awaited.length > 0));
  const isLost = !connected && view.phase !== "over";
  const lost = view.clock && canLeave ? t("online.lost-with-clock") : t("online.lost");
  const said = isLost ? [lost] : subline(view, isShared);
  const claim = !isLost && isKeptWaiting && claimWait !== undefined && claimText(claimWait);
  return html`
    <section class="status ${view.phase === "over" ? "over" : ""} ${view.status.mood}" aria-label=${t("status.label")}>
      <div>
        <h1 ref=${heading} tabindex="-1" aria-live="polite">${headline(view)}</h1>
        <p class=${isLost ? "offline" : ""}>
          <span role="status">${said.length > 0 ? list(said, "sentences") : !claim && say(chart.headlineMessage)}</span> ${claim}
        </p>
      </div>
      ${view.clock?.millisLeft !== undefined && html`<${Clock} clock=${view.clock} />`}
      ${chat.button}
      <button class="plain" aria-label=${t("label.rules")} title=${t("label.rules")} onClick=${() => setOpen("rules")}><${Icon} name="rules" /></button>
      ${canLeave && html`<button class="plain ${claimWait === 0 ? "main" : ""}" aria-label=${t("status.leave")} title=${t("status.leave")} onClick=${() => setOpen("leave")}><${Icon} name="flag" /></button>`}
    </section>
    ${chat.overlay}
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
    ${open === "leave" && canLeave && html`<${Leaving} table=${table} claimWait=${claimWait} onClose=${close} />`}`;
}
