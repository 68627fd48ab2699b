/** @import {Seats} from "../core/seats.js" */
/** @import {View} from "../core/types.js" */
import { useEffect, useState } from "preact/hooks";
import { ask, Declined } from "../core/api.js";
import { html } from "../core/html.js";
import { Link, useTitle } from "../core/router.js";
import { allSeats, forgetGame, noteProgress } from "../core/seats.js";
import { dueSeats } from "../game/standing.js";

const MOST_SHOWN = 50;

/** @param {{games: Seats[], note: (game: Seats) => string}} props */
const Games = ({ games, note }) => html`
  <ul class="rows">
    ${games.slice(0, MOST_SHOWN).map((game) => html`<li><${Link} to="/g/${game.id}"><b>${game.title ?? "A new game"}</b><span>${note(game)} · ${new Date(game.at).toLocaleDateString()}</span><//></li>`)}
  </ul>`;

/** @param {{games: Seats[]}} props */
function Record({ games }) {
  const counted = games.filter((game) => game.result !== "over");
  const opponents = [...new Set(counted.map((game) => game.against))].sort();
  return html`
    <table>
      <thead><tr><th>Against</th><th>Won</th><th>Lost</th><th>Drawn</th></tr></thead>
      <tbody>
        ${opponents.map(
          (against) => html`<tr><th scope="row">${against}</th>
            ${["won", "lost", "drawn"].map((result) => html`<td>${counted.filter((game) => game.against === against && game.result === result).length}</td>`)}</tr>`,
        )}
      </tbody>
    </table>`;
}

export function MyGames() {
  useTitle("My games");
  const [notes, setNotes] = useState(/** @type {Record<string, string>} */ ({}));
  const games = allSeats();
  const going = games.filter((game) => !game.result);
  const finished = games.filter((game) => game.result);

  /** @param {Seats} game */
  async function look({ id, tokens }) {
    try {
      /** @type {View} */
      const view = await ask(`/api/games/${id}`);
      noteProgress(view);
      return dueSeats(view).some((seat) => seat in tokens)
        ? "Your move"
        : view.phase === "waiting"
          ? "Waiting for players"
          : "Their move";
    } catch (failure) {
      if (failure instanceof Declined && failure.status === 404) forgetGame(id);
      return "The server cannot be reached";
    }
  }

  useEffect(() => {
    for (const game of going.slice(0, MOST_SHOWN))
      look(game).then((note) => setNotes((known) => ({ ...known, [game.id]: note })));
  }, []);

  return html`
    <h1>My games</h1>
    <section class="panel">
      <h2>In progress</h2>
      ${going.length > 0 ? html`<${Games} games=${going} note=${(/** @type {Seats} */ game) => notes[game.id] ?? "…"} />` : html`<p>None. <${Link} to="/">Start one<//>.</p>`}
    </section>
    ${
      finished.length > 0 &&
      html`
      <section class="panel"><h2>Record</h2><${Record} games=${finished} /></section>
      <section class="panel"><h2>Finished</h2><${Games} games=${finished} note=${(/** @type {Seats} */ game) => game.result} /></section>`
    }
    <p class="aside">This list, and the keys to your seats, are kept in this browser only.</p>`;
}
