/** @import {Server} from "../core/types.js" */
import { useState } from "preact/hooks";
import { ask, reason, useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { go, Link, useTitle } from "../core/router.js";
import { allSeats, keepTicket } from "../core/seats.js";
import { load, useStored } from "../core/storage.js";
import { count } from "../game/words.js";
import { Choice, NameField } from "../parts/fields.js";
import { Hull } from "../parts/hull.js";
import { Icon } from "../parts/icon.js";
import { MoreOptions, setupOf, USUAL } from "./options.js";

/** @param {string} path @param {object} body @returns {Promise<string>} The game's id. */
export async function takeSeat(path, body) {
  const ticket = await ask(path, { body: { name: load("name", "").trim() || undefined, ...body } });
  keepTicket(ticket);
  return ticket.id;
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
  /** @type {{id: string, host: string, headline: string, openSeats: number}[]} */
  const games = useAnswer("/api/games").answer?.games ?? [];
  return (
    games.length > 0 &&
    html`<section class="panel">
      <h2>Open games</h2>
      <ul class="rows">
        ${games.map((game) => html`<li><${Link} to="/g/${game.id}"><b><bdi>${game.host}</bdi></b><span>${game.headline} · ${count(game.openSeats, "open seat")}</span><//></li>`)}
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
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const unfinished = allSeats().filter((game) => !game.result);

  /** @param {() => Promise<string>} start */
  const starting = (start) => async () => {
    setBusy(true);
    try {
      go(`/g/${await start()}`);
    } catch (failure) {
      setError(reason(failure));
      setBusy(false);
    }
  };

  async function onOneDevice() {
    const setup = { ...setupOf(options, true), public: false };
    const id = await takeSeat("/api/games", setup);
    for (const kind of setup.players.slice(1)) {
      if (kind === "human") await takeSeat(`/api/games/${id}/join`, { name: undefined });
    }
    return id;
  }

  /** @param {string} icon @param {string} title @param {string} words @param {() => Promise<string>} start */
  const way = (icon, title, words, start) => html`
    <button class="way" disabled=${busy} onClick=${starting(start)}><${Icon} name=${icon} /><b>${title}</b><span>${words}</span></button>`;

  return html`
    <${Banner} />
    ${unfinished.length > 0 && html`<${Link} class="resume" to=${unfinished.length > 1 ? "/games" : `/g/${unfinished[0].id}`}>You have ${count(unfinished.length, "game")} in progress. Go on →<//>`}
    ${error && html`<p class="toast" role="alert">${error}</p>`}
    <section class="ways" aria-label="Ways to play">
      <div class="card first">
        ${way("computer", "Play the computer", "Four levels, from easy to expert.", () => takeSeat("/api/games", setupOf(options, false)))}
        <${Choice} label="Level" value=${options.level} options=${(server?.levels ?? [options.level]).map((level) => [level, level])}
          onChange=${(/** @type {string} */ level) => setOptions({ ...options, level })} />
      </div>
      <div class="card">${way("link", "Invite a friend", "Share a link or a QR code.", () => takeSeat("/api/games", setupOf(options, true)))}</div>
      <div class="card">${way("radar", "Find an opponent", "Classic, against whoever comes next.", () => takeSeat("/api/pairings", {}))}</div>
      <div class="card">${way("device", "Two on one device", "Pass it back and forth.", onOneDevice)}</div>
      <div class="card">
        ${way("solo", "Solo", "A small hunt for one.", () => takeSeat("/api/games", { rules: `solo-${options.soloSize}` }))}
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
