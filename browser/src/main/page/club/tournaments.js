// Making a tournament.
/** @import {Offerings} from "../core/types.js" */
import { useState } from "preact/hooks";
import { useEngine } from "../core/engine.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { duration } from "../core/numbers.js";
import { askAsPlayer, knownPlayer, once, player } from "../core/player.js";
import { go, useTitle } from "../core/router.js";
import { rulesOptions, useOptions } from "../pages/options.js";
import { useAction } from "../parts/action.js";
import { Choice, numbers, Tick, Words } from "../parts/fields.js";
import { OwnTournaments, useHistory } from "./history.js";

const CLOCKS = [10, 15, 30, 60, 300, 86_400];

export function Tournaments() {
  useTitle(t("tournament.title"));
  const { houses } = useOptions();
  /** @type {Offerings | undefined} */
  const offerings = useEngine("offerings", {}).answer;
  const presets = offerings?.presets.filter(({ rules }) => rules.contest !== "solo") ?? [];
  const history = useHistory(knownPlayer()?.id);
  const [form, setForm] = useState({ name: "", rules: "classic", clock: "30", rounds: "0", rated: true });
  const { busy, doing, fault } = useAction();
  /** @param {keyof typeof form} key */
  const setting = (key) => (/** @type {unknown} */ value) => setForm({ ...form, [key]: value });
  const house = houses[form.rules];

  async function create() {
    const body = {
      name: form.name.trim() || t("tournament.title"),
      rules: house ?? form.rules,
      clock: Number(form.clock),
      rounds: Number(form.rounds) || undefined,
      rated: form.rated && !house,
    };
    await player();
    const { id } = await once(`request./api/tournaments${JSON.stringify(body)}`, body, (request) =>
      askAsPlayer("/api/tournaments", request),
    );
    if (location.pathname === "/tournaments") go(`/t/${id}`);
  }

  return html`
    <div class="club">
      <h1>${t("tournament.title")}</h1>
      <form class="panel" onSubmit=${doing(create)}>
        <p>${t("tournament.format")}</p>
        <${Words} label=${t("tournament.name")} placeholder=${t("page.optional")} value=${form.name} onChange=${setting("name")} />
        <${Choice} label=${t("label.rules")} value=${form.rules} onChange=${setting("rules")} options=${rulesOptions(presets, houses)} />
        <${Choice} label=${t("tournament.clock")} value=${form.clock} onChange=${setting("clock")}
          options=${CLOCKS.map((seconds) => [seconds, t("clock.per-turn", { time: duration(seconds) })])} />
        <${Choice} label=${t("tournament.rounds")} value=${form.rounds} onChange=${setting("rounds")} options=${[[0, t("tournament.rounds.usual")], ...numbers(1, 12)]} />
        ${!house && html`<${Tick} label=${t("tournament.rated")} checked=${form.rated} onChange=${setting("rated")} />`}
        ${fault}
        <button class="main" disabled=${busy}>${t("tournament.create")}</button>
      </form>
      ${history && html`<${OwnTournaments} history=${history} />`}
    </div>`;
}
