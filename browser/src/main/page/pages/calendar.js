// The daily hunts of a month, with their results. A day opens its hunt.
import { useState } from "preact/hooks";
import { useAnswerTo } from "../core/api.js";
import { dailyId, dateOf, dayOf, secondsLeftIn } from "../core/daily.js";
import { engine } from "../core/engine.js";
import { createLocalGame } from "../core/games.js";
import { html } from "../core/html.js";
import { language, list, t } from "../core/messages.js";
import { signed } from "../core/numbers.js";
import { go } from "../core/router.js";
import { useAction } from "../parts/action.js";
import { Dialog } from "../parts/dialog.js";
import { useNow } from "../parts/now.js";

/** @typedef {{progress: "begun" | "sunk" | "resigned", late: boolean, shots?: number, par?: number}} Day */

/** A day's game, new or not. It reads the clock now, for the page may have been open since yesterday. */
export const openDaily = (day = dayOf()) => createLocalGame({ id: dailyId(day), day, today: dayOf() });

/** @param {Date} now */
export function nextHunt(now) {
  const minutes = Math.ceil(secondsLeftIn(now) / 60);
  return t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** A day's look, its sign and its words. @param {Day} day */
function faceOf({ progress, shots: count, par }) {
  if (progress === "begun") return ["begun", "…", t("games.going")];
  if (progress === "resigned") return ["resigned", "✕", t("status.resigned")];
  if (count === undefined || par === undefined) return ["done", "✓", t("answer.sunk")];
  return [count > par ? "done" : "par", signed(count - par, 0), t("daily.score", { count, par })];
}

/** @param {{onClose: () => void}} props */
export function Calendar({ onClose }) {
  const now = useNow();
  const today = dayOf(now);
  const [back, setBack] = useState(0);
  const { busy, doing, fault } = useAction();
  const { answer } = useAnswerTo(today, async () =>
    engine("dailyCalendar", { day: today, log: await engine("dailyLog") }),
  );
  const dateAt = (/** @type {number} */ number) => new Date(now.getFullYear(), now.getMonth() - back, number);
  const dates = Array.from({ length: 31 }, (_, at) => dateAt(at + 1)).filter((date, at) => date.getDate() === at + 1);
  const sinceMonday = (dates[0].getDay() + 6) % 7;

  /** @param {Date} date */
  function square(date) {
    const day = dayOf(date);
    /** @type {Day | undefined} */
    const played = answer?.days[day];
    const [look, sign, words] = played ? faceOf(played) : [];
    async function open() {
      go(`/g/${await openDaily(day)}`);
      onClose();
    }
    const label = list([dateOf(day, language), words ?? [], played?.late ? t("daily.late") : []].flat());
    return html`<button key=${day} class="day ${look ?? ""} ${played?.late ? "late" : ""}" style=${date.getDate() === 1 && { gridColumn: sinceMonday + 1 }}
      aria-label=${label} aria-current=${day === today && "date"} disabled=${busy || day > today} onClick=${doing(open)}>${date.getDate()}<b>${sign}</b></button>`;
  }

  return html`
    <${Dialog} title=${t("daily.title")} onClose=${onClose}>
      <dl class="streaks">
        <div><dt>${t("daily.current-streak")}</dt><dd>${answer?.streak}</dd></div>
        <div><dt>${t("daily.best-streak")}</dt><dd>${answer?.best}</dd></div>
      </dl>
      <div class="month">
        <button class="plain" aria-label=${t("daily.earlier")} onClick=${() => setBack(back + 1)}>‹</button>
        <h3 aria-live="polite">${dates[0].toLocaleDateString(language, { month: "long", year: "numeric" })}</h3>
        <button class="plain" aria-label=${t("daily.later")} disabled=${back === 0} onClick=${() => setBack(back - 1)}>›</button>
      </div>
      <div class="days">
        ${Array.from({ length: 7 }, (_, at) => html`<small aria-hidden="true">${dateAt(1 - sinceMonday + at).toLocaleDateString(language, { weekday: "narrow" })}</small>`)}
        ${dates.map(square)}
      </div>
      ${fault}
      <p class="aside">${list([nextHunt(now), t("daily.calendar.note")], "sentences")}</p>
    <//>`;
}
