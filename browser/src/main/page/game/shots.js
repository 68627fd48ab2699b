/** @import {Report, View} from "../core/types.js" */
import { useMemo } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { wordingsOf } from "./words.js";

/** What a phone has room for in one turn's news. */
const MOST_LETTERS = 78;

/** The fullest wording that fits, or else the shortest. @param {string[]} texts */
const fitting = (texts) => texts.find((text) => text.length <= MOST_LETTERS) ?? texts.at(-1);

/** @param {Report} report */
const lookOf = ({ kind }) => (kind === "miss" ? "" : "struck");

/** The last exchange. @param {{view: View}} props */
export function LatestNews({ view }) {
  const lines = view.news.map((report) => ({
    ...report,
    look: lookOf(report),
    text: fitting(wordingsOf(view, report)),
  }));
  return html`
    <div class="news" role="log" tabindex="0" aria-label=${t("battle.news")}>
      ${lines.map(({ move, look, text }) => html`<p key=${`${move} ${text}`} class=${look}>${text}</p>`)}
      ${view.news.length === 0 && view.phase === "battle" && html`<p>${view.may.move ? t("battle.how") : t("battle.no-shots")}</p>`}
    </div>`;
}

/** Every move. @param {{view: View}} props */
export const ShotList = ({ view }) =>
  useMemo(
    () => html`
      <ol class="shots" reversed tabindex="0" aria-label=${t("battle.shots.label")} data-empty=${t("battle.no-shots")}>
        ${view.log.map((report, at) => html`<li key=${at} class=${lookOf(report)}>${wordingsOf(view, report)[0]}</li>`).reverse()}
      </ol>`,
    [view],
  );
