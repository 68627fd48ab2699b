/** @import {Rating} from "../core/types.js" */
import { useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { Link, useTitle } from "../core/router.js";
import { useServer } from "../core/server.js";
import { useStored } from "../core/storage.js";
import { Choice } from "../parts/fields.js";

/** @param {{title: string, leaders: (Rating & {id: string, name: string})[]}} props */
const Ranking = ({ title, leaders }) => html`
  <section class="panel">
    <h2>${title}</h2>
    ${
      leaders.length === 0
        ? html`<p>${t("games.none")}</p>`
        : html`<table>
          <thead><tr><th>${t("label.player")}</th><th>${t("rating.title")}</th><th>${t("rating.games")}</th></tr></thead>
          <tbody>
            ${leaders.map((leader, at) => html`<tr><th scope="row">${at + 1}. <${Link} to="/p/${leader.id}">${playerName(leader)}<//></th><td>${Math.round(leader.rating)}</td><td>${leader.games}</td></tr>`)}
          </tbody>
        </table>`
    }
  </section>`;

export function Leaders() {
  useTitle(t("leaders.title"));
  const [preset, setPreset] = useStored("leaders", "classic");
  const presets = useServer()
    ?.presets.filter(({ rules }) => rules.contest !== "solo")
    .map(({ rules }) => rules.name) ?? [preset];
  const { answer, error } = useAnswer(`/api/leaderboards/${preset}`);
  return html`
    <div class="club">
      <h1>${t("leaders.title")}</h1>
      <${Choice} label=${t("label.rules")} value=${preset} options=${presets.map((rules) => [rules, t("name.rules", { rules })])} onChange=${setPreset} />
      ${error && html`<p class="fault" role="alert">${error}</p>`}
      ${
        answer &&
        html`
        <${Ranking} title=${t("leaders.people")} leaders=${answer.people} />
        <${Ranking} title=${t("leaders.bots")} leaders=${answer.bots} />
        <p class="aside">${t("leaders.note", { deviation: answer.mostDeviation })} ${t("about.solver")}</p>`
      }
    </div>`;
}
