/** @import {View} from "../core/types.js" */
import { useMemo } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { history, latestNews } from "./news.js";

/** The last exchange. @param {{view: View}} props */
export function LatestNews({ view }) {
  const items = latestNews(view);
  return html`
    <div class="news" role="log" tabindex="0" aria-label=${t("battle.news")}>
      ${items.map(({ move, struck, text }) => html`<p key=${`${move} ${text}`} class=${struck ? "struck" : ""}>${text}</p>`)}
      ${items.length === 0 && view.phase === "battle" && html`<p>${view.fronts ? t("battle.how") : t("battle.no-shots")}</p>`}
    </div>`;
}

/** Every move. @param {{view: View}} props */
export const ShotList = ({ view }) =>
  useMemo(
    () => html`
      <ol class="shots" reversed tabindex="0" aria-label=${t("battle.shots.label")} data-empty=${t("battle.no-shots")}>
        ${history(view).map(({ move, struck, text }) => html`<li key=${move} class=${struck ? "struck" : ""}>${text}</li>`)}
      </ol>`,
    [view],
  );
