/** @import {Rules} from "../core/types.js" */
/** @import {Chosen} from "./options.js" */

import { useEffect, useRef, useState } from "preact/hooks";
import { reason } from "../core/api.js";
import { useEngine } from "../core/engine.js";
import { createLocalGame, myGames } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { go, Link, useTitle } from "../core/router.js";
import { seatsIn } from "../core/seats.js";
import { useHasLobby, useServer } from "../core/server.js";
import { hasServer } from "../core/site.js";
import { load, useStored } from "../core/storage.js";
import { createGame, findOpponent, stopSearching } from "../core/tickets.js";
import { Dialog } from "../parts/dialog.js";
import { Choice, NameField, Words } from "../parts/fields.js";
import { Hull } from "../parts/hull.js";
import { Icon } from "../parts/icon.js";
import { DailyCard, openDaily } from "./daily.js";
import { receive, rulesIn } from "./house-list.js";
import { Battles, OpenGames } from "./open-games.js";
import { OpenRecord } from "./open-record.js";
import { OptionFields, useOptions } from "./options.js";
import { isUsual, onlineSetupOf, peopleIn, seatingOf, setupOf, teamsIn, USUAL } from "./setup.js";
import { ReceiveRules } from "./shared-rules.js";

const SLOW_MILLIS = 2000;
const ONLINE = ["link", "radar"];

/**
 * Starts a game in one of the named ways. If the page is reloaded before a server answers, it goes on.
 * @param {Record<string, () => Promise<string>>} ways
 */
function useStarting(ways) {
  const [state, setState] = useState({ way: "", message: "" });
  const wanted = useRef("");
  /** A server that does not answer must not keep anyone from a game that needs none. @param {string} way */
  const isBusy = (way) => wanted.current !== "" && (ONLINE.includes(way) || !ONLINE.includes(wanted.current));

  /** @param {string} way */
  async function start(way) {
    if (isBusy(way)) return;
    const isOnline = ONLINE.includes(way);
    wanted.current = way;
    history.replaceState(isOnline ? { way, visit: performance.timeOrigin } : null, "");
    setState({ way, message: "" });
    const message = isOnline ? t("start.slow") : t("page.loading");
    const slow = setTimeout(() => wanted.current === way && setState({ way, message }), SLOW_MILLIS);
    try {
      const id = await ways[way]();
      if (wanted.current === way) {
        history.replaceState(null, "");
        go(`/g/${id}`);
      } else if (seatsIn(id).searching && location.pathname !== `/g/${id}`) {
        await stopSearching(id);
      }
    } catch (failure) {
      if (wanted.current === way) {
        wanted.current = "";
        history.replaceState(null, "");
        setState({ way: "", message: reason(failure) });
      }
    }
    clearTimeout(slow);
  }

  useEffect(() => {
    // Coming Back to this page, in the same visit, must not start another game.
    if (history.state?.way && history.state.visit !== performance.timeOrigin) start(history.state.way);
    return () => {
      wanted.current = "";
    };
  }, []);
  return { message: state.message, isBusy, start };
}

/** @param {number} x @param {number} y @param {number} length */
const across = (x, y, length) => Array.from({ length }, (_, part) => [x + part, y]);

const Banner = (/** @type {{club?: string}} */ { club }) => html`
  <section class="hero">
    <div>
      <h1>${t("title")}</h1>
      <p>${club || t("start.motto")}</p>
    </div>
    <svg viewBox="0 0 7 4" aria-hidden="true">
      <${Hull} cells=${across(0, 0, 5)} /><${Hull} cells=${across(2, 3, 3)} />
      <${Hull} cells=${[[6, 1], [6, 2], [6, 3]]} /><${Hull} cells=${across(0, 2, 2)} />
      <circle class="splash" cx="3.5" cy="1.5" r=".17" /><circle class="splash" cx="5.5" cy="2.5" r=".17" />
      <circle class="blast" cx="3.5" cy="3.5" r=".3" /><circle class="blast" cx="2.5" cy="3.5" r=".3" />
    </svg>
  </section>`;

const owner = () => load("name", "");

/** Those who share the device, its owner first. @param {Chosen["options"]} options */
const namesOf = (options) =>
  Array.from({ length: peopleIn(options) }, (_, seat) => [owner(), ...options.guests][seat] ?? "");

/** @param {{chosen: Chosen, onClose: () => void}} props */
function Names({ chosen: { options, setOptions }, onClose }) {
  const [, setOwner] = useStored("name", "");
  const names = namesOf(options);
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
  return html`
    <${Dialog} title=${t("start.names.title")} onClose=${onClose}>
      ${names.map((name, person) => html`<${Words} label=${label(person)} placeholder=${t("page.optional")} value=${name} onChange=${(/** @type {string} */ typed) => setName(person, typed)} />`)}
      <button class="main" onClick=${onClose}>${t("page.done")}</button>
    <//>`;
}

/** @param {{icon: string, title: string, note: string}} props */
const Way = ({ icon, title, note }) => html`<${Icon} name=${icon} /><b>${title}</b><span>${note}</span>`;

/** @param {{chosen: Chosen, levels: string[], isRefused: boolean}} props */
function Ways({ chosen, levels, isRefused }) {
  const { options, setOptions, rules } = chosen;
  const [isNaming, setNaming] = useState(false);
  const hasLobby = useHasLobby();
  const preset = typeof rules === "string" ? rules : USUAL.rules;
  const { message, isBusy, start } = useStarting({
    computer: () => createLocalGame(setupOf(options, rules, [owner()])),
    device: () => createLocalGame(setupOf(options, rules, namesOf(options))),
    solo: () => createLocalGame(setupOf({ ...USUAL, seats: 1 }, `solo-${options.soloSize}`, [owner()])),
    link: () => createGame(onlineSetupOf({ ...options, public: options.public && hasLobby }, rules)),
    radar: () => findOpponent(preset),
    daily: openDaily,
  });
  /** @param {string} name @param {string} title @param {string} note @param {boolean} [isOff] */
  const way = (name, title, note, isOff) => html`
    <button class="way" disabled=${isOff || isBusy(name)} onClick=${() => start(name)}><${Way} icon=${name} title=${title} note=${note} /></button>`;
  const people = peopleIn(options);

  return html`
    ${message && html`<p class="toast" role="alert">${message}</p>`}
    <section class="ways" aria-label=${t("start.ways")}>
      <div class="card first">
        ${way("computer", t("start.computer"), t("start.computer.note"), isRefused)}
        <${Choice} label=${t("start.level")} value=${options.level} options=${levels.map((level) => [level, t("name.level", { level })])}
          onChange=${(/** @type {string} */ level) => setOptions({ ...options, level })} />
      </div>
      <${DailyCard} busy=${isBusy("daily")} onStart=${() => start("daily")} />
      ${hasServer && html`<div class="card">${way("link", t("start.invite"), t("start.invite.note"), isRefused)}</div>`}
      ${hasLobby && html`<div class="card">${way("radar", t("start.find"), t("start.find.note", { rules: preset }))}</div>`}
      <div class="card">
        ${way("device", t("start.device", { count: people }), t("start.device.note"), isRefused)}
        <button class="beside" onClick=${() => setNaming(true)}>${t("start.names")}</button>
      </div>
      <div class="card">
        ${way("solo", t("start.solo"), t("start.solo.note"))}
        <${Choice} label=${t("start.size")} value=${options.soloSize} options=${[4, 5, 6].map((side) => [side, `${side}×${side}`])}
          onChange=${(/** @type {string} */ side) => setOptions({ ...options, soloSize: Number(side) })} />
      </div>
      ${
        hasServer &&
        html`
        <div class="card"><${Link} class="way button" to="/tournaments"><${Way} icon="cup" title=${t("tournament.title")} note=${t("start.tournament.note")} /><//></div>
        <div class="card"><${Link} class="way button" to="/leaders"><${Way} icon="podium" title=${t("leaders.title")} note=${t("start.leaders.note")} /><//></div>`
      }
      <div class="card"><${OpenRecord} class="way"><${Way} icon="rules" title=${t("start.record")} note=${t("start.record.note")} /><//></div>
    </section>
    ${isNaming && html`<${Names} chosen=${chosen} onClose=${() => setNaming(false)} />`}`;
}

export function Start() {
  useTitle("");
  const chosen = useOptions();
  const server = useServer();
  const { options, rules } = chosen;
  const offerings = useEngine("offerings", {}).answer;
  const { answer: chart, error } = useEngine("chart", setupOf(options, rules, [""]));
  const fault = offerings && error;
  const more = useRef(/** @type {HTMLDetailsElement} */ ({}));
  const unfinished = myGames().filter((game) => !game.result && !game.searching);
  const shared = rulesIn(location.hash);
  const leaveLink = () => go("/", { replace: true });

  function showOptions() {
    more.current.open = true;
    more.current.scrollIntoView();
    more.current.querySelector("select")?.focus({ preventScroll: true });
  }

  /** @param {Rules} taken */
  function accept(taken) {
    chosen.choose(receive(chosen.houses, taken));
    leaveLink();
  }

  const teams = teamsIn(options).length;
  const change = html`<button onClick=${showOptions}>${t("options.change")}</button>`;
  const name = typeof rules === "string" ? rules : rules.name;
  return html`
    <${Banner} club=${server?.club.name} />
    ${unfinished.length > 0 && html`<${Link} class="resume" to=${unfinished.length > 1 ? "/games" : `/g/${unfinished[0].id}`}>${t("start.resume", { count: unfinished.length })}<//>`}
    ${!isUsual(options) && html`<p class="bar chosen">${teams > 0 ? t("options.summary.teams", { rules: name, count: options.seats, teams }) : t("options.summary", { rules: name, count: options.seats })}${change}</p>`}
    <${Ways} chosen=${chosen} levels=${offerings?.levels ?? [options.level]} isRefused=${Boolean(fault)} />
    <section class="panel">
      <${NameField} />
      <details class="more" ref=${more}>
        <summary>${t("options.title")}</summary>
        ${offerings ? html`<${OptionFields} offerings=${offerings} chosen=${chosen} chart=${chart} fault=${fault} />` : html`<p>${t("page.loading")}</p>`}
      </details>
    </section>
    ${hasServer && html`<${OpenGames} /><${Battles} /><p class="aside"><${Link} to="/about">${t("about.title")}<//></p>`}
    ${fault && html`<div class="bar refusal"><span role="alert">${fault}</span>${change}</div>`}
    ${offerings && shared !== undefined && html`<${ReceiveRules} key=${location.hash} shared=${shared} offerings=${offerings} onAccept=${accept} onClose=${leaveLink} />`}`;
}
