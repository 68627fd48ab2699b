// What anyone may see of a player.
/** @import {Profile} from "../core/types.js" */
import { useState } from "preact/hooks";
import { useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { askAsPlayer, knownPlayer, player } from "../core/player.js";
import { Link, useTitle } from "../core/router.js";
import { Report } from "../parts/report.js";

/** @param {{profile: Profile}} props */
export function Ratings({ profile }) {
  const ratings = Object.entries(profile.ratings);
  return html`
    <section class="panel">
      <h2>${t("rating.title")}</h2>
      ${ratings.map(([preset, { rating, deviation, games }]) => html`<p>${t("account.rating", { preset: t("name.rules", { rules: preset }), rating: `${Math.round(rating)}`, deviation: Math.round(deviation), count: games })}</p>`)}
      ${ratings.length === 0 && html`<p>${t("rating.none")}</p>`}
    </section>`;
}

/** @param {{id: string}} props */
export function PlayerPage({ id }) {
  const { answer: profile, error } = useAnswer(`/api/players/${id}`);
  const [isReporting, setReporting] = useState(false);
  const name = profile && playerName(profile);
  useTitle(name ?? "");
  if (!profile) return html`<h1 class="loading">${error ?? t("page.loading")}</h1>`;
  /** @param {string} note */
  const send = (note) => player().then(() => askAsPlayer(`/api/players/${id}/report`, { body: { note } }));
  return html`
    <div class="club">
      <h1>${profile.bot ? t("player.bot", { name }) : name}</h1>
      <${Ratings} profile=${profile} />
      ${
        id === knownPlayer()?.id
          ? html`<${Link} class="button main" to="/me">${t("me.title")}<//>`
          : html`<button class="danger" onClick=${() => setReporting(true)}>${t("report.title", { player: name })}</button>`
      }
      ${isReporting && html`<${Report} player=${name} send=${send} onClose=${() => setReporting(false)} />`}
    </div>`;
}
