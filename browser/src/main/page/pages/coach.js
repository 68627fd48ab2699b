import { useAnswerTo } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { folder } from "../core/site.js";

/** The coach is loaded only now. @param {{place: string}} props */
export function Coach({ place }) {
  const { answer: coach, error } = useAnswerTo("coach", async () => {
    const loaded = await import(`${folder}coach/page.js`);
    await loaded.prepare();
    return loaded;
  });
  if (coach) return html`<${coach.CoachPage} place=${place} />`;
  // A browser does not ask twice for a module that has failed.
  return error
    ? html`<p class="bar" role="alert">${t("page.engine-missing")}<button onClick=${() => location.reload()}>${t("page.reload")}</button></p>`
    : html`<p class="loading" role="status">${t("page.loading")}</p>`;
}
