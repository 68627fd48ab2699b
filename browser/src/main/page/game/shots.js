/** @import {Report, View} from "../core/types.js" */
import { useMemo } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { tell } from "./words.js";

/** What a phone has room for in one turn's news. */
const MOST_LETTERS = 78;

/** The fullest wording that fits, or else the shortest. @param {Report} report */
function fitting({ wordings }) {
  const texts = wordings.map(tell);
  return texts.find((text) => text.length <= MOST_LETTERS) ?? texts.at(-1);
}

/** @param {Report} report */
const lookOf = ({ kind }) => (kind === "miss" ? "" : "struck");

/** The last exchange. @param {{view: View}} props */
export function LatestNews({ view }) {
  return html`
    <div class="news" role="log" tabindex="0" aria-label=${t("battle.news")}>
      ${view.news.map((report) => html`<p key=${`${report.move} ${fitting(report)}`} class=${lookOf(report)}>${fitting(report)}</p>`)}
      ${view.news.length === 0 && view.phase === "battle" && html`<p>${view.may.move ? t("battle.how") : t("battle.no-shots")}</p>`}
    </div>`;
}

/** Every move. @param {{view: View}} props */
export const ShotList = ({ view }) =>
  useMemo(
    () => html`
      <ol class="shots" reversed tabindex="0" aria-label=${t("battle.shots.label")} data-empty=${t("battle.no-shots")}>
        ${view.log.map((report, at) => html`<li key=${at} class=${lookOf(report)}>${tell(report.wordings[0])}</li>`).reverse()}
      </ol>`,
    [view],
  );
