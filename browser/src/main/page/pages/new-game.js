// Setting a game up: who plays, by which rules and at which level. It ends in Start.
/** @import {Offerings, Rules} from "../core/types.js" */
/** @import {Chosen} from "./options.js" */
/** @import {Options} from "./setup.js" */
import { useEffect } from "preact/hooks";
import { useEngine } from "../core/engine.js";
import { html } from "../core/html.js";
import { list, t } from "../core/messages.js";
import { duration } from "../core/numbers.js";
import { useHasLobby } from "../core/server.js";
import { hasServer } from "../core/site.js";
import { load, useStored } from "../core/storage.js";
import { Dialog } from "../parts/dialog.js";
import { Chips, Choice, NameField, numbers, Tick, Words } from "../parts/fields.js";
import { PRESETS } from "./gallery.js";
import { add, remove } from "./house-list.js";
import { HouseRules } from "./house-rules.js";
import { Scene } from "./scenes.js";
import { isRateable, peopleIn, seatingOf, teamsIn, USUAL } from "./setup.js";

export const NEW_HOUSE_RULES = "house rules";
const CLOCKS = [15, 30, 60, 300, 86_400];

/** @typedef {{way: string, chosen: Chosen, offerings?: Offerings, fault?: string}} Props */

/** Those who share the device, its owner first. @param {Options} options */
export const namesOf = (options) =>
  Array.from({ length: peopleIn(options) }, (_, seat) => [load("name", ""), ...options.guests][seat] ?? "");

/** @param {Chosen} chosen @param {keyof Options} key @param {(value: any) => unknown} [read] */
const setting =
  ({ options, setOptions }, key, read = (value) => value) =>
  (/** @type {unknown} */ value) =>
    setOptions({ ...options, [key]: read(value) });

/** @param {{chosen: Chosen}} props */
function Names({ chosen: { options, setOptions } }) {
  const [, setOwner] = useStored("name", "");
  /** @param {number} person */
  function label(person) {
    const seat = seatingOf(options)[person];
    const player = t("player.unnamed", { number: seat + 1 });
    const team = teamsIn(options).findIndex((seats) => seats.includes(seat)) + 1;
    return team > 0 ? t("player.of-team", { player, team }) : player;
  }
  /** @param {number} person @param {string} name */
  const setName = (person, name) =>
    person === 0
      ? setOwner(name)
      : setOptions({ ...options, guests: Object.assign([...options.guests], { [person - 1]: name }) });
  return html`<div class="fields">${namesOf(options).map((name, person) => html`<${Words} label=${label(person)} placeholder=${t("page.optional")} value=${name} onChange=${(/** @type {string} */ typed) => setName(person, typed)} />`)}</div>`;
}

/** Strangers are paired only under a preset, and for two. @param {Props} props */
function WhichRules({ way, chosen, offerings }) {
  const { options, setOptions, houses } = chosen;
  const isPaired = way === "radar";
  const rules = isPaired && !PRESETS.has(options.rules) ? USUAL.rules : options.rules;
  /** New house rules start as a copy of the rules that were chosen. @param {string} next */
  function setRules(next) {
    if (next !== NEW_HOUSE_RULES || !offerings) return setOptions({ ...options, rules: next });
    const preset = offerings.presets.find((each) => each.rules.name === rules) ?? offerings.presets[0];
    chosen.choose(add(houses, { ...(houses[rules] ?? preset.rules), name: t("house.title") }));
  }
  useEffect(() => {
    if (offerings && options.rules === NEW_HOUSE_RULES) setRules(NEW_HOUSE_RULES);
  }, [offerings]);
  const own = [
    ...Object.entries(houses).map(([id, { name }]) => [id, t("options.own-rules", { name })]),
    [NEW_HOUSE_RULES, t("options.house-rules")],
  ];
  const presets = [...PRESETS.keys()].map((name) => [name, t("name.rules", { rules: name })]);
  return html`
    <div class="fields">
      <${Choice} label=${t("label.rules")} value=${rules} onChange=${setRules} options=${isPaired ? presets : [...presets, ...own]} />
      ${!isPaired && html`<${HowMany} chosen=${chosen} formations=${offerings?.teams ?? [options.teams].filter(({ length }) => length > 0)} />`}
    </div>
    ${PRESETS.has(rules) && html`<div class="chosen-rules"><${Scene} name=${rules} /><p>${PRESETS.get(rules)} ${isPaired && t("start.find.note", { rules })}</p></div>`}`;
}

/** Each for themselves or in teams, in one list. @param {{chosen: Chosen, formations: number[][][]}} props */
function HowMany({ chosen: { options, setOptions }, formations }) {
  /** @param {number[][]} teams */
  const keyOf = (teams) => `${teams.length}x${teams[0].length}`;
  /** @param {string} key */
  function choose(key) {
    const teams = formations.find((each) => keyOf(each) === key) ?? [];
    setOptions({ ...options, teams, seats: teams.flat().length || Number(key) });
  }
  const inTeams = formations.map((each) => [
    keyOf(each),
    t("options.teams.of", { count: each.length, size: each[0].length }),
  ]);
  return html`<${Choice} label=${t("label.players")} value=${teamsIn(options).length > 0 ? keyOf(options.teams) : options.seats} options=${[...numbers(2, 8), ...inTeams]} onChange=${choose} />`;
}

/** @param {Props} props */
function MoreOptions({ way, chosen }) {
  const { options } = chosen;
  const { seats, seas } = options;
  const hasLobby = useHasLobby();
  const [isOnline, hasFriends] = [way === "link", way !== "computer"];
  /** @param {"together" | "anonymousHits" | "rated" | "public"} key @param {string} label */
  const tick = (key, label) =>
    html`<${Tick} label=${label} checked=${options[key]} onChange=${setting(chosen, key)} />`;
  const clocks = CLOCKS.map((seconds) => [seconds, t("clock.per-turn", { time: duration(seconds) })]);
  return html`
    <details class="more">
      <summary>${t("options.title")}</summary>
      <div class="fields">
        <${Choice} label=${t("options.seas")} value=${seas} onChange=${setting(chosen, "seas")}
          options=${[["separate", t("options.seas.separate")], ["shared", t("options.seas.shared")], ["overlap", t("options.seas.overlap")]]} />
        ${hasFriends && seats > 2 && html`<${Choice} label=${t("options.computers")} value=${Math.min(options.computers, seats - 2)} options=${numbers(0, seats - 2)} onChange=${setting(chosen, "computers", Number)} />`}
        ${isOnline && html`<${Choice} label=${t("options.clock")} value=${options.clock} options=${[[0, t("clock.none")], ...clocks]} onChange=${setting(chosen, "clock", Number)} />`}
      </div>
      ${hasFriends && teamsIn(options).length > 0 && options.computers > 0 && tick("together", t("options.together"))}
      ${seas !== "separate" && tick("anonymousHits", t("options.anonymous"))}
      ${isOnline && isRateable(options, chosen.rules) && tick("rated", t("options.rated"))}
      ${isOnline && hasLobby && tick("public", t("options.listed"))}
    </details>`;
}

/** The chosen house rules, to edit, and what they come to. @param {Props} props */
function OwnRules({ chosen: { options, houses, setHouses, choose }, fault }) {
  const rules = houses[options.rules];
  const { answer: chart } = useEngine("chart", { rules });
  return html`
    <${HouseRules} key=${options.rules} rules=${rules} canShare=${!fault}
      onChange=${(/** @type {Rules} */ changed) => setHouses({ ...houses, [options.rules]: changed })}
      onDelete=${() => choose({ id: USUAL.rules, list: remove(houses, options.rules) })} />
    <p class="aside" role="status">${!fault && list(chart?.sentenceMessages ?? [], "sentences")}</p>`;
}

/** @param {Props & {message: string, busy: boolean, onWay: (way: string) => void, onStart: () => void, onClose: () => void}} props */
export function NewGame({ message, busy, onWay, onStart, onClose, ...props }) {
  const { way, chosen, offerings } = props;
  const { options } = chosen;
  const ways = [
    ["computer", t("player.short-computer")],
    hasServer && ["link", t("start.who.friend")],
    useHasLobby() && ["radar", t("start.who.stranger")],
    ["device", t("start.who.device")],
    ["solo", t("start.solo")],
  ].filter(Boolean);
  const isOwnTable = way !== "radar" && way !== "solo";
  const hasComputers = way === "computer" || (isOwnTable && peopleIn(options) < options.seats);
  const levels = (offerings?.levels ?? [options.level]).map((level) => [level, t("name.level", { level })]);
  const isAwaited = isOwnTable && options.rules === NEW_HOUSE_RULES;
  const fault = isOwnTable && !isAwaited && props.fault;
  return html`
    <${Dialog} title=${t("over.new-game")} onClose=${onClose}>
      <div class="new-game">
        <${Chips} label=${t("start.who")} value=${way} options=${ways} onChange=${onWay} />
        ${
          way === "solo"
            ? html`<${Chips} label=${t("start.size")} value=${options.soloSize} options=${[4, 5, 6].map((side) => [side, `${side}×${side}`])} onChange=${setting(chosen, "soloSize", Number)} />`
            : html`<${WhichRules} ...${props} />`
        }
        ${hasComputers && html`<${Chips} label=${t("start.level")} value=${options.level} options=${levels} onChange=${setting(chosen, "level")} />`}
        ${way === "device" && html`<${Names} chosen=${chosen} />`}
        ${(way === "link" || way === "radar") && html`<${NameField} />`}
        ${isOwnTable && html`<${MoreOptions} ...${props} />`}
        ${isOwnTable && chosen.houses[options.rules] && html`<${OwnRules} ...${props} />`}
        <footer>
          ${(fault || message) && html`<p class="fault refusal" role="alert">${fault || message}</p>`}
          <button class="main go" autofocus disabled=${busy || isAwaited || Boolean(fault)} onClick=${onStart}>${t("start.go")}</button>
        </footer>
      </div>
    <//>`;
}
