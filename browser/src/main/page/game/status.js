/** @import {Table, View} from "../core/types.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { list, say, t } from "../core/messages.js";
import { timeLeft } from "../core/numbers.js";
import { Link } from "../core/router.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Mute } from "../parts/mute.js";
import { useChat } from "./chat.js";
import { useSecondsLeft } from "./countdown.js";
import { claimable, claimText, Leaving, useClaimWait } from "./leaving.js";
import { ShotList } from "./shots.js";
import { clockRule, headline, rulesName, subline } from "./words.js";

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

/** All that a game needs only now and then. @param {{table: Table, onLeave: () => void, onClose: () => void}} props */
const Menu = ({ table: { view, chart }, onLeave, onClose }) => html`
  <${Dialog} title=${t("status.menu")} onClose=${onClose}>
    <div class="actions">
      <${Mute} />
      ${view.may.resign && html`<button onClick=${onLeave}><${Icon} name="flag" />${t("status.leave")}</button>`}
    </div>
    <h3>${t("status.rules.title")}</h3>
    <ul>
      ${chart.sentenceMessages.map((sentence) => html`<li>${say(sentence)}</li>`)}
      ${view.clock && html`<li>${clockRule(view, view.clock)}</li>`}
    </ul>
    ${view.log.length > 0 && html`<h3>${t("label.shots")}</h3><${ShotList} view=${view} />`}
  <//>`;

/** Whose turn it is, or how the game ended. @param {{table: Table, connected: boolean, isShared: boolean}} props */
export function Status({ table, connected, isShared }) {
  const { view } = table;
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
      <${Link} to="/" class="button plain leave-game"><${Icon} name="back" /><span class="unseen">${t("page.start-game")}</span><//>
      <div>
        <h1 ref=${heading} tabindex="-1" aria-live="polite">${headline(view)}</h1>
        <p class=${isLost ? "offline" : ""}>
          <span role="status">${said.length > 0 ? list(said, "sentences") : !claim && rulesName(view)}</span> ${claim}
        </p>
      </div>
      ${view.clock?.millisLeft !== undefined && html`<${Clock} clock=${view.clock} />`}
      ${chat.button}
      <button class="plain ${claimWait === 0 ? "unread" : ""}" aria-label=${t("status.menu")} title=${t("status.menu")} onClick=${() => setOpen("menu")}><${Icon} name="menu" /></button>
    </section>
    ${chat.overlay}
    ${open === "menu" && html`<${Menu} table=${table} onLeave=${() => setOpen("leave")} onClose=${close} />`}
    ${open === "leave" && canLeave && html`<${Leaving} table=${table} claimWait=${claimWait} onClose=${close} />`}`;
}
