/** @import {Message} from "../core/catalogue.js" */
/** @import {Server} from "../core/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { reason, useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { duration } from "../core/numbers.js";
import { go, Link, useTitle } from "../core/router.js";
import { allSeats, seatsIn } from "../core/seats.js";
import { useStored } from "../core/storage.js";
import { createGame, findOpponent, stopSearching } from "../core/tickets.js";
import { Choice, NameField } from "../parts/fields.js";
import { Hull } from "../parts/hull.js";
import { Icon } from "../parts/icon.js";
import { DailyCard, openDaily } from "./daily.js";
import { MoreOptions, setupOf, USUAL } from "./options.js";

const SLOW_MILLIS = 2000;

/** Starts a game in one of the named ways. If the page is reloaded before the answer comes, it goes on. @param {Record<string, () => Promise<string>>} ways */
function useStarting(ways) {
  const [state, setState] = useState({ busy: false, message: "" });
  const isShown = useRef(true);

  /** @param {string} way */
  async function start(way) {
    history.replaceState({ way, visit: performance.timeOrigin }, "");
    setState({ busy: true, message: "" });
    const slow = setTimeout(() => setState({ busy: true, message: t("start.slow") }), SLOW_MILLIS);
    try {
      const id = await ways[way]();
      if (isShown.current) {
        history.replaceState(null, "");
        go(`/g/${id}`);
      } else if (seatsIn(id).searching && location.pathname !== `/g/${id}`) {
        await stopSearching(id);
      }
    } catch (failure) {
      if (isShown.current) history.replaceState(null, "");
      setState({ busy: false, message: reason(failure) });
    }
    clearTimeout(slow);
  }

  useEffect(() => {
    // Coming Back to this page, in the same visit, must not start another game.
    if (history.state?.way && history.state.visit !== performance.timeOrigin) start(history.state.way);
    return () => {
      isShown.current = false;
    };
  }, []);
  return { ...state, start };
}

/** @param {number} x @param {number} y @param {number} length */
const across = (x, y, length) => Array.from({ length }, (_, part) => [x + part, y]);

const Banner = () => html`
  <section class="hero">
    <div>
      <h1>${t("title")}</h1>
      <p>${t("start.motto")}</p>
    </div>
    <svg viewBox="0 0 7 4" aria-hidden="true">
      <${Hull} cells=${across(0, 0, 5)} /><${Hull} cells=${across(2, 3, 3)} />
      <${Hull} cells=${[[6, 1], [6, 2], [6, 3]]} /><${Hull} cells=${across(0, 2, 2)} />
      <circle class="splash" cx="3.5" cy="1.5" r=".17" /><circle class="splash" cx="5.5" cy="2.5" r=".17" />
      <circle class="blast" cx="3.5" cy="3.5" r=".3" /><circle class="blast" cx="2.5" cy="3.5" r=".3" />
    </svg>
  </section>`;

/** @typedef {{id: string, host: string, hostGivenName?: Message, headlineMessage: Message, openSeats: number, clock: number}} OpenGame */

/** @param {OpenGame} game */
const summary = ({ headlineMessage, openSeats, clock }) =>
  t("start.open-game", {
    rules: headlineMessage,
    count: openSeats,
    clock: clock > 0 ? t("clock.per-turn", { time: duration(clock) }) : t("clock.none"),
  });

function OpenGames() {
  /** @type {OpenGame[]} */
  const games = useAnswer("/api/games").answer?.games ?? [];
  return (
    games.length > 0 &&
    html`<section class="panel">
      <h2>${t("start.open-games")}</h2>
      <ul class="rows">
        ${games.map((game) => html`<li><${Link} to="/g/${game.id}"><b>${playerName({ name: game.host, givenName: game.hostGivenName })}</b><span>${summary(game)}</span><//></li>`)}
      </ul>
    </section>`
  );
}

export function Start() {
  useTitle("");
  /** @type {Server | undefined} */
  const server = useAnswer("/api/server").answer;
  const [stored, setOptions] = useStored("options", USUAL);
  const options = { ...USUAL, ...stored };
  const unfinished = allSeats().filter((game) => !game.result && !game.searching);
  const together = setupOf(options, true);
  const { busy, message, start } = useStarting({
    computer: () => createGame(setupOf(options, false)),
    link: () => createGame(together),
    daily: openDaily,
    radar: findOpponent,
    device: () =>
      createGame({ ...together, public: false }, together.players.filter((kind) => kind === "human").length - 1),
    solo: () => createGame({ rules: `solo-${options.soloSize}` }),
  });

  /** @param {string} icon @param {string} title @param {string} words */
  const way = (icon, title, words) => html`
    <button class="way" disabled=${busy} onClick=${() => start(icon)}><${Icon} name=${icon} /><b>${title}</b><span>${words}</span></button>`;

  return html`
    <${Banner} />
    ${unfinished.length > 0 && html`<${Link} class="resume" to=${unfinished.length > 1 ? "/games" : `/g/${unfinished[0].id}`}>${t("start.resume", { count: unfinished.length })}<//>`}
    ${message && html`<p class="toast" role="alert">${message}</p>`}
    <section class="ways" aria-label=${t("start.ways")}>
      <div class="card first">
        ${way("computer", t("start.computer"), t("start.computer.note"))}
        <${Choice} label=${t("start.level")} value=${options.level} options=${(server?.levels ?? [options.level]).map((level) => [level, level])}
          onChange=${(/** @type {string} */ level) => setOptions({ ...options, level })} />
      </div>
      <${DailyCard} busy=${busy} onStart=${() => start("daily")} />
      <div class="card">${way("link", t("start.invite"), t("start.invite.note"))}</div>
      <div class="card">${way("radar", t("start.find"), t("start.find.note"))}</div>
      <div class="card">${way("device", t("start.device"), t("start.device.note"))}</div>
      <div class="card">
        ${way("solo", t("start.solo"), t("start.solo.note"))}
        <${Choice} label=${t("start.size")} value=${options.soloSize} options=${[4, 5, 6].map((side) => [side, `${side}×${side}`])}
          onChange=${(/** @type {string} */ side) => setOptions({ ...options, soloSize: Number(side) })} />
      </div>
    </section>
    <section class="panel">
      <${NameField} />
      ${server && html`<${MoreOptions} server=${server} options=${options} onChange=${setOptions} />`}
    </section>
    <${OpenGames} />`;
}
