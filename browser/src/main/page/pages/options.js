/** @import {Chart, Offerings, Rules} from "../core/types.js" */
/** @import {HouseList} from "./house-list.js" */
/** @import {Options} from "./setup.js" */

import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { duration } from "../core/numbers.js";
import { useHasLobby } from "../core/server.js";
import { hasServer } from "../core/site.js";
import { load, save, useStored } from "../core/storage.js";
import { Choice, numbers, Tick } from "../parts/fields.js";
import { add, remove } from "./house-list.js";
import { HouseRules } from "./house-rules.js";
import { isRateable, isUsual, reset, teamsIn, USUAL } from "./setup.js";

const NEW_HOUSE_RULES = "house rules";
const CLOCKS = [15, 30, 60, 300, 86_400];

/** Release 1.0.0 kept one set of house rules, among the options. */
function upgrade() {
  const stored = load("options", /** @type {{rules?: string | Rules}} */ ({}));
  if (typeof stored.rules !== "object") return;
  const { id, list } = add(load("house-rules", {}), stored.rules);
  if (save("house-rules", list)) save("options", { ...stored, rules: id });
}

/** What the player has chosen, which outlives the page. */
export function useOptions() {
  upgrade();
  const [stored, setOptions] = useStored("options", USUAL);
  const [houses, setHouses] = useStored("house-rules", /** @type {HouseList} */ ({}));
  const options = { ...USUAL, ...stored };
  return {
    options,
    setOptions,
    houses,
    setHouses,
    /** @type {string | Rules} */
    rules: (typeof options.rules === "string" && houses[options.rules]) || options.rules,
    /** @param {{id: string, list: HouseList}} added */
    choose({ id, list }) {
      setHouses(list);
      setOptions({ ...options, rules: id });
    },
  };
}

/** @typedef {ReturnType<typeof useOptions>} Chosen */

/** For a picker: each preset with its line, and then the player's own. @param {Offerings["presets"]} presets @param {HouseList} houses */
export const rulesOptions = (presets, houses) => [
  ...presets.map(({ rules, aboutMessage }) => [
    rules.name,
    t("options.preset", { name: t("name.rules", { rules: rules.name }), summary: aboutMessage }),
  ]),
  ...Object.entries(houses).map(([id, { name }]) => [id, t("options.own-rules", { name })]),
];

/** @param {{offerings: Offerings, chosen: Chosen, chart?: Chart, fault?: string}} props */
export function OptionFields({ offerings, chosen, chart, fault }) {
  const { options, setOptions, houses, setHouses } = chosen;
  const { seats, seas } = options;
  const hasLobby = useHasLobby();
  const house = houses[options.rules];
  const teams = teamsIn(options);
  const formations = offerings.teams.filter((each) => each.flat().length === seats);
  const presets = offerings.presets.filter((preset) => preset.rules.contest !== "solo");
  // A narrow screen cuts it short in the picker.
  const about = presets.find((preset) => preset.rules.name === options.rules)?.aboutMessage;
  /** @param {keyof Options} key @param {(value: any) => unknown} [read] */
  const setting =
    (key, read = (value) => value) =>
    (/** @type {unknown} */ value) =>
      setOptions({ ...options, [key]: read(value) });

  /** New house rules start as a copy of the rules that were chosen. @param {string} rules */
  function setRules(rules) {
    const model = house ?? (presets.find((preset) => preset.rules.name === options.rules) ?? presets[0]).rules;
    if (rules === NEW_HOUSE_RULES) chosen.choose(add(houses, { ...model, name: t("house.title") }));
    else setOptions({ ...options, rules });
  }

  return html`
    <div class="fields">
      <${Choice} label=${t("label.rules")} value=${options.rules} onChange=${setRules}
        options=${[...rulesOptions(presets, houses), [NEW_HOUSE_RULES, t("options.house-rules")]]} />
      <${Choice} label=${t("label.players")} value=${seats} options=${numbers(2, 8)} onChange=${setting("seats", Number)} />
      <${Choice} label=${t("options.seas")} value=${seas} onChange=${setting("seas")}
        options=${[["separate", t("options.seas.separate")], ["shared", t("options.seas.shared")], ["overlap", t("options.seas.overlap")]]} />
      ${
        formations.length > 0 &&
        html`<${Choice} label=${t("options.teams")} value=${teams.length} onChange=${setting("teams", (count) => formations.find(({ length }) => length === Number(count)) ?? [])}
        options=${[[0, t("options.teams.none")], ...formations.map((each) => [each.length, t("options.teams.of", { count: each.length, size: each[0].length })])]} />`
      }
      ${seats > 2 && html`<${Choice} label=${t("options.computers")} value=${Math.min(options.computers, seats - 2)} options=${numbers(0, seats - 2)} onChange=${setting("computers", Number)} />`}
      ${
        hasServer &&
        html`<${Choice} label=${t("options.clock")} value=${options.clock} onChange=${setting("clock", Number)}
        options=${[[0, t("clock.none")], ...CLOCKS.map((seconds) => [seconds, t("clock.per-turn", { time: duration(seconds) })])]} />`
      }
    </div>
    ${teams.length > 0 && options.computers > 0 && html`<${Tick} label=${t("options.together")} checked=${options.together} onChange=${setting("together")} />`}
    ${seas !== "separate" && html`<${Tick} label=${t("options.anonymous")} checked=${options.anonymousHits} onChange=${setting("anonymousHits")} />`}
    ${hasServer && isRateable(options, chosen.rules) && html`<${Tick} label=${t("options.rated")} checked=${options.rated} onChange=${setting("rated")} />`}
    ${hasLobby && html`<${Tick} label=${t("options.listed")} checked=${options.public} onChange=${setting("public")} />`}
    ${
      house &&
      html`<${HouseRules} key=${options.rules} rules=${house} canShare=${!fault}
      onChange=${(/** @type {Rules} */ rules) => setHouses({ ...houses, [options.rules]: rules })}
      onDelete=${() => chosen.choose({ id: USUAL.rules, list: remove(houses, options.rules) })} />`
    }
    <p class="aside" role="status">${!fault && list([about ?? [], chart?.sentenceMessages ?? []].flat(), "sentences")}</p>
    <button disabled=${isUsual(options)} onClick=${() => setOptions(reset(options))}>${t("options.reset")}</button>`;
}
