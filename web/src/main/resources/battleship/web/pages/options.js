/** @import {Rules, Server} from "../core/types.js" */
import { useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { Choice, numbers, Tick } from "../parts/fields.js";
import { HouseRules } from "./house-rules.js";

const HOUSE = "house rules";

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
      <summary>More options${!isUsual && chart && html`<span>${chart.headline}, ${seats} players</span>`}</summary>
      <div class="fields">
        <${Choice} label="Rules" value=${typeof rules === "string" ? rules : HOUSE} onChange=${setting("rules", rulesNamed)}
          options=${[...presets.map((preset) => [preset.rules.name, `${preset.rules.name}: ${preset.summary}`]), [HOUSE, "house rules…"]]} />
        <${Choice} label="Players" value=${seats} options=${numbers(2, 8)} onChange=${setting("seats", Number)} />
        ${seats > 2 && html`<${Choice} label="Computers among friends" value=${Math.min(options.computers, seats - 2)} options=${numbers(0, seats - 2)} onChange=${setting("computers", Number)} />`}
        <${Choice} label="Seas" value=${seas} onChange=${setting("seas")}
          options=${[["separate", "separate"], ["shared", "shared"], ["overlap", "overlapping"]]} />
        <${Choice} label="Clock" value=${options.clock} onChange=${setting("clock", Number)}
          options=${[[0, "none"], [15, "15 seconds a turn"], [30, "30 seconds a turn"], [60, "a minute a turn"], [300, "5 minutes a turn"], [86400, "a day a turn"]]} />
      </div>
      ${seas !== "separate" && html`<${Tick} label="Anonymous hits: only the victim knows whose ship it was" checked=${options.anonymousHits} onChange=${setting("anonymousHits")} />`}
      <${Tick} label="List my invitation, so that anyone can join" checked=${options.public} onChange=${setting("public")} />
      ${typeof rules !== "string" && html`<${HouseRules} rules=${rules} onChange=${setting("rules")} />`}
      <p class=${error ? "fault" : "aside"} role="status">${error ?? chart?.sentences.join(" ")}</p>
      <button disabled=${isUsual} onClick=${() => onChange({ ...USUAL, level: options.level, soloSize: options.soloSize })}>Back to classic</button>
    </details>`;
}
