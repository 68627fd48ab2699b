import { useState } from "preact/hooks";
import { useAnswerTo } from "../core/api.js";
import { dailyId, dayOf } from "../core/daily.js";
import { engine } from "../core/engine.js";
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { seatsIn } from "../core/seats.js";
import { Icon } from "../parts/icon.js";
import { useNow } from "../parts/now.js";
import { Calendar, nextHunt } from "./calendar.js";

/** How today stands. Midnight or another tab may change that. @param {{busy: boolean, onStart: () => void}} props */
export function DailyCard({ busy, onStart }) {
  const now = useNow();
  const [isOpen, setOpen] = useState(false);
  const { answer: summary = t("daily.about") } = useAnswerTo(String(now), async () =>
    engine("dailySummary", { day: dayOf(), log: await engine("dailyLog") }),
  );
  const next = seatsIn(dailyId(dayOf(now))).result ? [nextHunt(now)] : [];
  return html`
    <div class="hunt">
      <button class="way" disabled=${busy} onClick=${onStart}>
        <${Icon} name="target" /><b>${t("daily.title")}</b><span>${list([summary, ...next], "sentences")}</span>
      </button>
      <button aria-label=${t("daily.calendar")} title=${t("daily.calendar")} onClick=${() => setOpen(true)}><${Icon} name="daily" /></button>
    </div>
    ${isOpen && html`<${Calendar} onClose=${() => setOpen(false)} />`}`;
}
