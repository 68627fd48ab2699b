/** @import {Rules} from "../core/types.js" */
/** @import {Chosen} from "./options.js" */
/** @import {Options} from "./setup.js" */

import { useEffect, useRef, useState } from "preact/hooks";
import { reason } from "../core/api.js";
import { dailyId, dayOf } from "../core/daily.js";
import { useEngine } from "../core/engine.js";
import { createLocalGame, myGames } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { go, Link, useTitle } from "../core/router.js";
import { seatsIn } from "../core/seats.js";
import { useHasLobby, useServer } from "../core/server.js";
import { hasServer } from "../core/site.js";
import { load } from "../core/storage.js";
import { createGame, findOpponent, stopSearching } from "../core/tickets.js";
import { Icon } from "../parts/icon.js";
import { openDaily } from "./calendar.js";
import { DailyCard } from "./daily.js";
import { Gallery } from "./gallery.js";
import { receive, rulesIn } from "./house-list.js";
import { titleOf } from "./my-games.js";
import { NEW_HOUSE_RULES, NewGame, namesOf } from "./new-game.js";
import { Battles, OpenGames } from "./open-games.js";
import { useOptions } from "./options.js";
import { forTwo, onlineSetupOf, peopleIn, setupOf, teamsIn, USUAL } from "./setup.js";
import { ReceiveRules } from "./shared-rules.js";

const MOST_UNFINISHED = 2;
const SLOW_MILLIS = 2000;
const ONLINE = ["link", "radar"];

/**
 * Starts a game in one of the named ways. If the page is reloaded before a server answers, it goes on.
 * @param {Record<string, () => Promise<string>>} ways
 */
function useStarting(ways) {
  const [state, setState] = useState({ failed: "", message: "" });
  const wanted = useRef("");
  /** A server that does not answer must not keep anyone from a game that needs none. @param {string} way */
  const isBusy = (way) => wanted.current !== "" && (ONLINE.includes(way) || !ONLINE.includes(wanted.current));

  /** @param {string} way */
  async function start(way) {
    if (isBusy(way)) return;
    const isOnline = ONLINE.includes(way);
    wanted.current = way;
    history.replaceState(isOnline ? { way, visit: performance.timeOrigin } : null, "");
    setState({ failed: "", message: "" });
    const message = isOnline ? t("start.slow") : t("page.loading");
    const slow = setTimeout(() => wanted.current === way && setState({ failed: "", message }), SLOW_MILLIS);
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
        setState({ failed: way, message: reason(failure) });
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
  return { ...state, isBusy, start, hush: () => setState({ failed: "", message: "" }) };
}

/** The next game against the computer, in a line. @param {Chosen} chosen */
function summaryOf({ options, rules }) {
  const teams = teamsIn(options);
  const table =
    teams.length > 0
      ? t("options.teams.of", { count: teams.length, size: teams[0].length })
      : options.seats > 2 && t("options.players", { count: options.seats });
  const name = t("name.rules", { rules: typeof rules === "string" ? rules : rules.name });
  return [name, table, t("name.level", { level: options.level })].filter(Boolean).join(" · ");
}

/** The latest games that are still going, each a tap away. */
function Unfinished() {
  const games = myGames().filter((game) => !game.result && !game.searching && game.id !== dailyId(dayOf()));
  return html`
    ${games.slice(0, MOST_UNFINISHED).map((game) => html`<${Link} key=${game.id} class="way button resume" to="/g/${game.id}"><${Icon} name="play" /><b>${t("start.go-on")}</b><span>${titleOf(game)}</span><//>`)}
    ${games.length > MOST_UNFINISHED && html`<${Link} class="all-games" to="/games">${t("start.resume", { count: games.length })}<//>`}`;
}

export function Start() {
  useTitle("");
  const chosen = useOptions();
  const { options, rules } = chosen;
  const [server, hasLobby] = [useServer(), useHasLobby()];
  const [way, setWay] = useState("");
  const shared = rulesIn(location.hash);
  const offerings = useEngine("offerings", way || shared !== undefined ? {} : undefined).answer;
  const { error } = useEngine("chart", way ? setupOf(options, rules, [""]) : undefined);
  const fault = offerings && error;
  const { message, failed, isBusy, start, hush } = useStarting({
    computer: () => createLocalGame(setupOf(options, rules, [load("name", "")])),
    device: () => createLocalGame(setupOf(options, rules, namesOf(options))),
    solo: () => createLocalGame(setupOf({ ...USUAL, seats: 1 }, `solo-${options.soloSize}`, [load("name", "")])),
    link: () => createGame(onlineSetupOf({ ...options, public: options.public && hasLobby }, rules)),
    radar: () => findOpponent(typeof rules === "string" ? rules : USUAL.rules),
    daily: () => openDaily(),
  });
  // Rules that are refused open the sheet, where they can be put right.
  useEffect(() => {
    if (failed === "computer" && typeof rules !== "string" && !way) {
      hush();
      setUp("computer");
    }
  }, [failed]);
  const leaveLink = () => go("/", { replace: true });

  /** @param {string} next @param {Partial<Options>} [change] */
  function setUp(next, change) {
    chosen.setOptions({ ...options, ...change });
    setWay(next);
  }

  function close() {
    hush();
    chosen.setOptions(undefined);
    setWay("");
  }

  function begin() {
    chosen.keep();
    start(way);
  }

  /** @param {Rules} taken */
  function accept(taken) {
    chosen.choose(receive(chosen.houses, taken));
    leaveLink();
  }

  /** @param {string} name @param {string} title */
  const tile = (name, title) =>
    html`<button class="glass" onClick=${() => setUp(name)}><${Icon} name=${name} />${title}</button>`;
  return html`
    <div class="lobby">
      <section class="hero">
        <h1>${t("title")}</h1>
        <p>${server?.club.name || t("start.motto")}</p>
        <div class="play">
          <button class="main" disabled=${isBusy("computer")} onClick=${() => start("computer")}>
            <b>${t("start.computer")}</b><span>${summaryOf(chosen)}</span>
          </button>
          <button class="glass" aria-label=${t("options.change")} title=${t("options.change")} onClick=${() => setUp("computer")}><${Icon} name="tune" /></button>
        </div>
        <div class="company">
          ${hasServer && tile("link", t("start.invite"))}
          ${hasLobby && tile("radar", t("start.find"))}
          ${tile("device", t("start.device", { count: peopleIn(options) }))}
        </div>
      </section>
      <div class="today"><${Unfinished} /><${DailyCard} busy=${isBusy("daily")} onStart=${() => start("daily")} />
        <${Link} class="way button" to="/coach"><${Icon} name="hint" /><b>${t("start.coach")}</b><span>${t("menu.coach.about")}</span><//>
      </div>
    </div>
    ${hasServer && html`<${OpenGames} />`}
    <${Gallery} onChoose=${setUp} onHouseRules=${() => setUp("computer", forTwo(Object.keys(chosen.houses)[0] ?? NEW_HOUSE_RULES))} />
    ${
      hasServer &&
      html`<div class="club-links">
          <${Link} class="way button" to="/tournaments"><${Icon} name="cup" /><b>${t("tournament.title")}</b><span>${t("start.tournament.note")}</span><//>
          <${Link} class="way button" to="/leaders"><${Icon} name="podium" /><b>${t("leaders.title")}</b><span>${t("start.leaders.note")}</span><//>
        </div>
        <${Battles} /><p class="aside"><${Link} to="/about">${t("about.title")}<//></p>`
    }
    ${message && !way && html`<p class="toast" role="alert">${message}</p>`}
    ${way && html`<${NewGame} ...${{ way, chosen, offerings, fault, message }} busy=${isBusy(way)} onWay=${setWay} onStart=${begin} onClose=${close} />`}
    ${offerings && shared !== undefined && html`<${ReceiveRules} key=${location.hash} shared=${shared} offerings=${offerings} onAccept=${accept} onClose=${leaveLink} />`}`;
}
