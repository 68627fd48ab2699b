// The top of a finished game: how well the viewer chose, and what they can do next.
/** @import {Message} from "../core/catalogue.js" */
/** @import {Card, Table} from "../core/types.js" */
/** @import {ComponentChildren} from "preact" */
import { useState } from "preact/hooks";
import { reason, useAnswerTo } from "../core/api.js";
import { createLocalGame } from "../core/games.js";
import { html } from "../core/html.js";
import { list, say, t } from "../core/messages.js";
import { go } from "../core/router.js";
import { allResults, noteProgress, seatsIn } from "../core/seats.js";
import { root } from "../core/site.js";
import { load, save } from "../core/storage.js";
import { Calendar } from "../pages/calendar.js";
import { Icon } from "../parts/icon.js";
import { useSharing } from "./share.js";
import { nameOf, rulesName } from "./words.js";

/** @param {{accuracy?: number}} props It is awaited while there is none. */
const Dial = ({ accuracy }) => html`
  <div class="dial">
    <svg viewBox="0 0 36 36" aria-hidden="true"><circle cx="18" cy="18" r="16" /><circle class="filled" cx="18" cy="18" r="16" pathLength="100" stroke-dasharray="${accuracy ?? 0} 100" /></svg>
    <b>${accuracy ?? "…"}</b>
  </div>`;

/** The results so far against this game's level, where it had one. @param {Table} table */
function useRecord({ id, view }) {
  return useAnswerTo(id, async () => {
    noteProgress(view);
    const { against: level = "", result } = seatsIn(id);
    if (result === "over" || !view.players.some(({ kind }) => kind === level)) return "";
    const games = allResults().filter(({ against }) => against === level);
    const [won, lost] = ["won", "lost"].map((each) => games.filter((game) => game.result === each).length);
    return t("over.record", { level, won, lost });
  }).answer;
}

/** The same game against the next level, which the first page then remembers. @param {{table: Table, level: string}} props */
function NextLevel({ table: { view, complain }, level }) {
  const [busy, setBusy] = useState(false);
  async function start() {
    setBusy(true);
    const { rules, seas, anonymousHits } = view;
    const name = load("name", "").trim();
    try {
      const id = await createLocalGame({
        rules,
        seas,
        anonymousHits,
        players: [name ? `human:${name}` : "human", level],
      });
      save("options", { ...load("options", {}), level });
      go(`/g/${id}`);
    } catch (failure) {
      complain(reason(failure));
      setBusy(false);
    }
  }
  return html`<button disabled=${busy} onClick=${start}>${t("over.next-level", { level })}</button>`;
}

/** @param {Table} table @param {Card | undefined} card */
function textOf({ id, view, isLocal, daily }, card) {
  if (daily) return daily.lines?.map((line) => say(line)).join("\n");
  if (view.you === null || card?.accuracy === undefined) return undefined;
  const outcomes = { win: t("games.result.won"), loss: t("games.result.lost"), draw: t("games.result.drawn") };
  const others = [...view.players.keys()].filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  return [
    [t("title"), rulesName(view), ...others],
    [outcomes[view.players[view.you].outcome ?? "draw"], t("count.shots", { count: card.shots })],
    [`🎯 ${t("review.accuracy", { accuracy: card.accuracy })}`, say(card.luckMessage)],
    seatsIn(id).isHinted ? [t("over.with-hints")] : [],
    [isLocal ? root : location.href],
  ]
    .flatMap((parts) => parts.join(" · ") || [])
    .join("\n");
}

/** @param {{table: Table, card?: Card, isGraded: boolean, onReview: () => void, children?: ComponentChildren}} props The children are the main action. */
export function Result({ table, card, isGraded, onReview, children }) {
  const { id, view, daily } = table;
  const [isCalendarOpen, setCalendarOpen] = useState(false);
  const record = useRecord(table);
  const text = textOf(table, card);
  const { shown, isSelected, button: share } = useSharing(text);
  const notes = [record, seatsIn(id).isHinted && t("over.with-hints")].filter(Boolean);
  const accuracy = card?.accuracy;
  return html`
    ${
      isGraded &&
      html`<div class="verdicts" role="status">
        <${Dial} accuracy=${accuracy} />
        <div>
          <h2>${t("over.accuracy")}</h2>
          <p>${card ? say(card.luckMessage) : t("grades.counting")}</p>
          ${notes.map((note) => html`<p class="aside">${note}</p>`)}
        </div>
      </div>`
    }
    ${daily && html`<p class="picture" aria-live="polite">${text?.split("\n").slice(2).join("\n") ?? daily.error ?? t("daily.finding-par")}</p>`}
    <p class="picture ${isSelected ? "" : "unseen"}" ref=${shown} aria-hidden=${!isSelected}>${text}</p>
    ${isSelected && html`<p class="aside" role="status">${t("daily.selected")}</p>`}
    <div class="actions next">
      ${children}
      ${view.nextLevel && html`<${NextLevel} table=${table} level=${view.nextLevel} />`}
      ${daily && html`<button class="main" onClick=${() => setCalendarOpen(true)}><${Icon} name="daily" />${t("daily.calendar")}</button>`}
      ${(isGraded || daily) && share}
      ${view.shots.length > 0 && html`<button onClick=${onReview}>${card?.mistakes ? t("over.review-mistakes", { count: card.mistakes }) : t("grades.title")}</button>`}
    </div>
    ${daily && html`<p class="aside">${list([t("daily.legend"), t("daily.tomorrow")], "sentences")}</p>`}
    ${isCalendarOpen && html`<${Calendar} onClose=${() => setCalendarOpen(false)} />`}`;
}
