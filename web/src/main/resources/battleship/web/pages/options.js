/** @import {Rules, Server} from "../core/types.js" */
import { useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { duration } from "../core/numbers.js";
import { Choice, numbers, Tick } from "../parts/fields.js";
import { HouseRules } from "./house-rules.js";

/** The name that house rules are sent and stored under. */
const HOUSE = "house rules";

const CLOCKS = [15, 30, 60, 300, 86_400];

export const USUAL = {
  level: "hard",
  soloSize: 5,
  rules: /** @type {string | Rules} */ ("classic"),
  seats: 2,
  computers: 0,
  seas: "separate",
  anonymousHits: false,
  clock: 0,
  public: false,
};

/**
 * The request for a new game. Without company, every other seat is a computer's.
 * @param {typeof USUAL} options
 * @param {boolean} withPeople
 */
export function setupOf({ rules, seats, computers, level, seas, anonymousHits, clock, public: listed }, withPeople) {
  const people = withPeople ? Math.max(2, seats - computers) : 1;
  const players = Array.from({ length: seats }, (_, seat) => (seat < people ? "human" : level));
  return {
    rules,
    players,
    seas,
    anonymousHits: anonymousHits && seas !== "separate",
    clock,
    public: listed && withPeople,
  };
}

/** @param {{server: Server, options: typeof USUAL, onChange: (options: typeof USUAL) => void}} props */
export function MoreOptions({ server, options, onChange }) {
  const { rules, seats, seas } = options;
  const { answer: chart, error } = useAnswer("/api/chart", setupOf(options, true));
  const presets = server.presets.filter((preset) => preset.rules.contest !== "solo");
  const isUsual = JSON.stringify(setupOf(options, true)) === JSON.stringify(setupOf(USUAL, true));
  /** @param {keyof typeof USUAL} key @param {(value: any) => unknown} [read] */
  const setting =
    (key, read = (value) => value) =>
    (/** @type {unknown} */ value) =>
      onChange({ ...options, [key]: read(value) });
  /** @param {string} name */
  const rulesNamed = (name) =>
    name === HOUSE ? { ...(presets.find((preset) => preset.rules.name === rules) ?? presets[0]).rules, name } : name;

  return html`
    <details class="more">
      <summary>${t("options.title")}${!isUsual && chart && html`<span>${t("options.summary", { rules: chart.headlineMessage, count: seats })}</span>`}</summary>
      <div class="fields">
        <${Choice} label=${t("label.rules")} value=${typeof rules === "string" ? rules : HOUSE} onChange=${setting("rules", rulesNamed)}
          options=${[...presets.map((preset) => [preset.rules.name, t("options.preset", { name: preset.rules.name, summary: preset.summaryMessage })]), [HOUSE, t("options.house-rules")]]} />
        <${Choice} label=${t("label.players")} value=${seats} options=${numbers(2, 8)} onChange=${setting("seats", Number)} />
        ${seats > 2 && html`<${Choice} label=${t("options.computers")} value=${Math.min(options.computers, seats - 2)} options=${numbers(0, seats - 2)} onChange=${setting("computers", Number)} />`}
        <${Choice} label=${t("options.seas")} value=${seas} onChange=${setting("seas")}
          options=${[["separate", t("options.seas.separate")], ["shared", t("options.seas.shared")], ["overlap", t("options.seas.overlap")]]} />
        <${Choice} label=${t("options.clock")} value=${options.clock} onChange=${setting("clock", Number)}
          options=${[[0, t("clock.none")], ...CLOCKS.map((seconds) => [seconds, t("clock.per-turn", { time: duration(seconds) })])]} />
      </div>
      ${seas !== "separate" && html`<${Tick} label=${t("options.anonymous")} checked=${options.anonymousHits} onChange=${setting("anonymousHits")} />`}
      <${Tick} label=${t("options.listed")} checked=${options.public} onChange=${setting("public")} />
      ${typeof rules !== "string" && html`<${HouseRules} rules=${rules} onChange=${setting("rules")} />`}
      <p class=${error ? "fault" : "aside"} role="status">${error ?? list(chart?.sentenceMessages ?? [], "sentences")}</p>
      <button disabled=${isUsual} onClick=${() => onChange({ ...USUAL, level: options.level, soloSize: options.soloSize })}>${t("options.reset")}</button>
    </details>`;
}
