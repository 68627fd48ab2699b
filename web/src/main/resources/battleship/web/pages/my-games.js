/** @import {Seats} from "../core/seats.js" */
/** @import {View} from "../core/types.js" */
import { useEffect, useState } from "preact/hooks";
import { Declined } from "../core/api.js";
import { askGame } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { playerName } from "../core/names.js";
import { Link, useTitle } from "../core/router.js";
import { allSeats, forgetGame, noteProgress } from "../core/seats.js";
import { dueSeats } from "../game/standing.js";

const MOST_SHOWN = 50;

const RESULTS = {
  won: t("games.result.won"),
  lost: t("games.result.lost"),
  drawn: t("games.result.drawn"),
  over: t("games.result.over"),
};

/** Any other opponent is a level. @type {Record<string, string>} */
const OPPONENTS = { people: t("games.against.people"), mixed: t("games.against.mixed") };

/** @param {Seats} game */
const titleOf = ({ players, rules = "", title }) =>
  players ? t("games.game", { players: players.map(playerName), rules }) : (title ?? t("games.new"));

/** @param {{games: Seats[], note: (game: Seats) => string}} props */
const Games = ({ games, note }) => html`
  <ul class="rows">
    ${games.slice(0, MOST_SHOWN).map((game) => html`<li><${Link} to="/g/${game.id}"><b>${titleOf(game)}</b><span>${t("games.note", { state: note(game), date: new Date(game.at).toLocaleDateString() })}</span><//></li>`)}
  </ul>`;

/** @param {{games: Seats[]}} props */
function Record({ games }) {
  const counted = games.filter((game) => game.result !== "over");
  const opponents = [...new Set(counted.map((game) => game.against))].sort();
  return html`
    <table>
      <thead><tr><th>${t("games.against")}</th><th>${t("games.won")}</th><th>${t("games.lost")}</th><th>${t("games.drawn")}</th></tr></thead>
      <tbody>
        ${opponents.map(
          (against = "") => html`<tr><th scope="row">${OPPONENTS[against] ?? against}</th>
            ${["won", "lost", "drawn"].map((result) => html`<td>${counted.filter((game) => game.against === against && game.result === result).length}</td>`)}</tr>`,
        )}
      </tbody>
    </table>`;
}

export function MyGames() {
  useTitle(t("games.title"));
  const [notes, setNotes] = useState(/** @type {Record<string, string>} */ ({}));
  const games = allSeats();
  const going = games.filter((game) => !game.result);
  const finished = games.filter((game) => game.result);

  /** @param {Seats} game */
  async function look({ id, tokens }) {
    try {
      /** @type {View} */
      const view = await askGame(id, "");
      noteProgress(view);
      return dueSeats(view).some((seat) => seat in tokens)
        ? t("games.your-move")
        : view.phase === "waiting"
          ? t("games.waiting")
          : t("games.their-move");
    } catch (failure) {
      if (failure instanceof Declined && failure.status === 404) forgetGame(id);
      return t("games.unreachable");
    }
  }

  useEffect(() => {
    for (const game of going.slice(0, MOST_SHOWN))
      look(game).then((note) => setNotes((known) => ({ ...known, [game.id]: note })));
  }, []);

  return html`
    <h1>${t("games.title")}</h1>
    <section class="panel">
      <h2>${t("games.going")}</h2>
      ${going.length > 0 ? html`<${Games} games=${going} note=${(/** @type {Seats} */ game) => notes[game.id] ?? "…"} />` : html`<p>${t("games.none")} <${Link} to="/">${t("page.start-game")}<//></p>`}
    </section>
    ${
      finished.length > 0 &&
      html`
      <section class="panel"><h2>${t("games.record")}</h2><${Record} games=${finished} /></section>
      <section class="panel"><h2>${t("games.finished")}</h2><${Games} games=${finished} note=${(/** @type {Seats} */ game) => RESULTS[game.result ?? "over"]} /></section>`
    }
    <p class="aside">${t("games.privacy")}</p>`;
}
