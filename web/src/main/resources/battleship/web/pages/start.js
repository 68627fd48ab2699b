/** @import {Server} from "../core/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { reason, useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { go, Link, useTitle } from "../core/router.js";
import { allSeats, seatsIn } from "../core/seats.js";
import { useStored } from "../core/storage.js";
import { createGame, findOpponent, stopSearching } from "../core/tickets.js";
import { count, duration } from "../game/words.js";
import { Choice, NameField } from "../parts/fields.js";
import { Hull } from "../parts/hull.js";
import { Icon } from "../parts/icon.js";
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
    const slow = setTimeout(() => setState({ busy: true, message: "Waiting for the server…" }), SLOW_MILLIS);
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
      <h1>Battleship</h1>
      <p>Hide your fleet. Find theirs first. No account, and nobody can move a ship.</p>
    </div>
    <svg viewBox="0 0 7 4" aria-hidden="true">
      <${Hull} cells=${across(0, 0, 5)} /><${Hull} cells=${across(2, 3, 3)} />
      <${Hull} cells=${[[6, 1], [6, 2], [6, 3]]} /><${Hull} cells=${across(0, 2, 2)} />
      <circle class="splash" cx="3.5" cy="1.5" r=".17" /><circle class="splash" cx="5.5" cy="2.5" r=".17" />
      <circle class="blast" cx="3.5" cy="3.5" r=".3" /><circle class="blast" cx="2.5" cy="3.5" r=".3" />
    </svg>
  </section>`;

function OpenGames() {
  /** @type {{id: string, host: string, headline: string, openSeats: number, clock: number}[]} */
  const games = useAnswer("/api/games").answer?.games ?? [];
  return (
    games.length > 0 &&
    html`<section class="panel">
      <h2>Open games</h2>
      <ul class="rows">
        ${games.map((game) => html`<li><${Link} to="/g/${game.id}"><b><bdi>${game.host}</bdi></b><span>${game.headline} · ${count(game.openSeats, "open seat")} · ${game.clock > 0 ? `${duration(game.clock)} a turn` : "no clock"}</span><//></li>`)}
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
    ${unfinished.length > 0 && html`<${Link} class="resume" to=${unfinished.length > 1 ? "/games" : `/g/${unfinished[0].id}`}>You have ${count(unfinished.length, "game")} in progress. Go on →<//>`}
    ${message && html`<p class="toast" role="alert">${message}</p>`}
    <section class="ways" aria-label="Ways to play">
      <div class="card first">
        ${way("computer", "Play the computer", "Four levels, from easy to expert.")}
        <${Choice} label="Level" value=${options.level} options=${(server?.levels ?? [options.level]).map((level) => [level, level])}
          onChange=${(/** @type {string} */ level) => setOptions({ ...options, level })} />
      </div>
      <div class="card">${way("link", "Invite a friend", "Share a link or a QR code.")}</div>
      <div class="card">${way("radar", "Find an opponent", "Classic, against whoever comes next.")}</div>
      <div class="card">${way("device", "Two on one device", "Pass it back and forth.")}</div>
      <div class="card">
        ${way("solo", "Solo", "A small hunt for one.")}
        <${Choice} label="Size" value=${options.soloSize} options=${[4, 5, 6].map((side) => [side, `${side}×${side}`])}
          onChange=${(/** @type {string} */ side) => setOptions({ ...options, soloSize: Number(side) })} />
      </div>
    </section>
    <section class="panel">
      <${NameField} />
      ${server && html`<${MoreOptions} server=${server} options=${options} onChange=${setOptions} />`}
    </section>
    <${OpenGames} />`;
}
