import { useEffect, useState } from "preact/hooks";
import { useAnswerTo } from "../core/api.js";
import { dailyId, dayOf } from "../core/daily.js";
import { engine } from "../core/engine.js";
import { createLocalGame } from "../core/games.js";
import { html } from "../core/html.js";
import { say, t } from "../core/messages.js";
import { parOf } from "../game/daily.js";
import { Icon } from "../parts/icon.js";

const REFRESH_MILLIS = 30_000;

/** Today's game, new or not. It reads the clock now, for the page may have been open since yesterday. */
export function openDaily() {
  const day = dayOf();
  // The expert hunts while the player does. If that fails, the result asks again.
  parOf(dailyId(day)).catch(() => {});
  return createLocalGame({ id: dailyId(day), day });
}

/** How today stands. Midnight or another tab may change that. */
function useSummary() {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const look = () => setLooks((before) => before + 1);
    const timer = setInterval(look, REFRESH_MILLIS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return useAnswerTo(String(looks), async () => engine("dailySummary", { day: dayOf(), log: await engine("dailyLog") }))
    .answer;
}

/** @param {{busy: boolean, onStart: () => void}} props */
export function DailyCard({ busy, onStart }) {
  const summary = useSummary();
  return html`
    <div class="card">
      <button class="way" disabled=${busy} onClick=${onStart}>
        <${Icon} name="daily" /><b>${t("daily.title")}</b><span>${summary ? say(summary) : t("daily.about")}</span>
      </button>
    </div>`;
}
