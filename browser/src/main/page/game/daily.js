// The result of a daily hunt, to share.
/** @import {Message} from "../core/catalogue.js" */
import { useRef, useState } from "preact/hooks";
import { useAnswerTo } from "../core/api.js";
import { dayIn } from "../core/daily.js";
import { engine } from "../core/engine.js";
import { recordOf } from "../core/games.js";
import { html } from "../core/html.js";
import { say, t } from "../core/messages.js";
import { copySelected, shareOr } from "../core/sharing.js";
import { Icon } from "../parts/icon.js";

/** @type {Map<string, number>} */
const pars = new Map();

/** The expert's hunt takes a while, so it is kept for the result. @param {string} id */
export async function parOf(id) {
  if (!pars.has(id)) pars.set(id, (await engine("par", { day: dayIn(id) })).par);
  return pars.get(id);
}

/** @param {{id: string}} props */
export function DailyResult({ id }) {
  const { answer, error } = useAnswerTo(id, async () =>
    engine("dailyResult", { par: await parOf(id), record: await recordOf(id), log: await engine("dailyLog") }),
  );
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  const [said, setSaid] = useState("");
  const text = answer?.lines.map((/** @type {Message} */ line) => say(line)).join("\n");

  async function copy() {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    const isCopied = await copySelected(text);
    if (isCopied) getSelection()?.removeAllRanges();
    setSaid(isCopied ? t("lobby.copied") : t("daily.selected"));
  }

  return html`
    <section class="panel daily" aria-label=${t("daily.result")}>
      <p class="picture" ref=${shown} aria-live="polite">${text ?? error ?? t("daily.finding-par")}</p>
      <div class="actions">
        <button class="main" disabled=${!text} onClick=${() => shareOr({ text }, copy)}><${Icon} name="share" />${t("lobby.share")}</button>
        <span role="status">${said}</span>
      </div>
      <p class="aside">${t("daily.legend")} ${t("daily.tomorrow")}</p>
    </section>`;
}
