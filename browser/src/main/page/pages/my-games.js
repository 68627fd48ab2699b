/** @import {Seats} from "../core/seats.js" */
/** @import {View} from "../core/types.js" */
import { useEffect, useState } from "preact/hooks";
import { Declined, reason } from "../core/api.js";
import { dailyId, dateOf, dayIn, dayOf, isDaily } from "../core/daily.js";
import { askGame, deleteLocalGame, isLocal, myGames } from "../core/games.js";
import { html } from "../core/html.js";
import { language, list, t } from "../core/messages.js";
import { playerName, playerNames } from "../core/names.js";
import { knownPlayer } from "../core/player.js";
import { winnersOf } from "../core/results.js";
import { Link, useTitle } from "../core/router.js";
import { allResults, forgetGame, noteGone, noteProgress } from "../core/seats.js";
import { hasServer } from "../core/site.js";
import { fetchSeats } from "../core/tickets.js";
import { ConfirmDeleting } from "../parts/confirm.js";
import { Icon } from "../parts/icon.js";
import { Trend } from "../parts/trend.js";
import { Backups } from "./backup.js";
import { OpenRecord } from "./open-record.js";

const SHOWN_AT_ONCE = 50;

const RESULTS = {
  won: t("games.result.won"),
  lost: t("games.result.lost"),
  drawn: t("games.result.drawn"),
  over: t("games.result.over"),
};

/** Any other opponent is a level. @type {Record<string, string>} */
const OPPONENTS = { people: t("games.against.people"), mixed: t("games.against.mixed"), solo: t("games.against.solo") };

/** @param {Seats} game */
export function titleOf({ id, players, tokens, rules = "", title }) {
  if (isDaily(id)) return t("daily.title-of", { day: dateOf(dayIn(id), language) });
  const seats = Object.keys(tokens).map(Number);
  const names = players && playerNames(players, seats.length === 1 ? seats[0] : undefined);
  return names ? t("games.game", { players: names, rules }) : (title ?? t("games.new"));
}

/** Deleting today's hunt would give a second try at it. @param {Seats} game */
const canDelete = ({ id }) => isLocal(id) && id !== dailyId(dayOf());

/** @param {Seats} game */
function placeOf({ id, isRecord }) {
  if (isRecord) return t("games.place.record");
  return isLocal(id) ? t("games.place.local") : t("games.place.online");
}

/** Where it is not plain whose result it is, the winner is named. @param {Seats} game */
function resultOf({ id, result = "over", winner = null, winners, players }) {
  if (isDaily(id)) return result === "won" ? t("answer.sunk") : RESULTS.over;
  const names = winnersOf({ winner, winners }).flatMap((seat) => (players?.[seat] ? playerName(players[seat]) : []));
  return result === "over" && names.length > 0
    ? t("games.result.winner", { player: list(names, "and") })
    : RESULTS[result];
}

/** Brings what is kept of a game up to date, and says who is due. @param {Seats} game */
async function look({ id, tokens }) {
  try {
    /** @type {View} */
    const view = await askGame(id, "");
    noteProgress(view);
    if (view.toMove.some((seat) => seat in tokens)) return t("games.your-move");
    return view.phase === "waiting" ? t("games.waiting") : t("games.their-move");
  } catch (failure) {
    if (failure instanceof Declined && failure.status === 404) (isLocal(id) ? forgetGame : noteGone)(id);
    return isLocal(id) ? reason(failure) : t("games.unreachable");
  }
}

/** @param {{game: Seats, onChange: () => void}} props */
function Row({ game, onChange }) {
  const [note, setNote] = useState("…");
  const [isDeleting, setDeleting] = useState(false);
  const [fault, setFault] = useState("");
  const name = titleOf(game);
  useEffect(() => {
    // Release 1.0.0 kept no result for a solo game, and no opponent.
    const isUnjudged = game.result === "over" && !game.against && Object.keys(game.tokens).length === 1;
    if (!game.result || isUnjudged) look(game).then(setNote).then(onChange);
  }, []);

  async function remove() {
    setDeleting(false);
    await deleteLocalGame(game.id).catch((failure) => setFault(reason(failure)));
    onChange();
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  const { accuracy, isHinted } = game;
  const notes = [accuracy !== undefined && t("review.accuracy", { accuracy }), isHinted && t("over.with-hints")].filter(
    Boolean,
  );
  const date = new Date(game.at).toLocaleDateString(language, { dateStyle: "medium" });
  return html`
    <li>
      <${Link} to="/g/${game.id}">
        <b>${name}</b>
        <span>${fault || t("games.note", { state: game.result ? resultOf(game) : note, place: placeOf(game), date })}</span>
        ${notes.length > 0 && html`<span>${notes.join(" · ")}</span>`}
      <//>
      ${canDelete(game) && html`<button class="plain" aria-label=${t("games.delete", { name })} onClick=${() => setDeleting(true)}><${Icon} name="bin" /></button>`}
      ${isDeleting && html`<${ConfirmDeleting} title=${t("page.delete.title", { name })} onDelete=${remove} onClose=${() => setDeleting(false)} />`}
    </li>`;
}

/** @param {{games: Seats[], onChange: () => void}} props */
function Games({ games, onChange }) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return html`
    <ul class="rows games">${games.slice(0, shown).map((game) => html`<${Row} key=${game.id} game=${game} onChange=${onChange} />`)}</ul>
    ${games.length > shown && html`<button onClick=${() => setShown(shown + SHOWN_AT_ONCE)}>${t("games.more")}</button>`}`;
}

/** @param {{games: ReturnType<typeof allResults>}} props */
function Score({ games }) {
  const opponents = [...new Set(games.map((game) => game.against))].sort();
  return html`
    <table>
      <thead><tr><th>${t("games.against")}</th><th>${t("games.won")}</th><th>${t("games.lost")}</th><th>${t("games.drawn")}</th></tr></thead>
      <tbody>
        ${opponents.map(
          (against = "") => html`<tr><th scope="row">${OPPONENTS[against] ?? t("name.level", { level: against })}</th>
            ${["won", "lost", "drawn"].map((result) => html`<td>${games.filter((game) => game.against === against && game.result === result).length}</td>`)}</tr>`,
        )}
      </tbody>
    </table>`;
}

/** Games with hints are left out, since the choices were not the player's. @param {{games: Partial<Seats>[]}} props */
function Progress({ games }) {
  const values = [...games]
    .sort((one, other) => (one.at ?? 0) - (other.at ?? 0))
    .flatMap(({ accuracy, isHinted }) => (isHinted ? [] : (accuracy ?? [])))
    .slice(-SHOWN_AT_ONCE);
  if (values.length === 0) return null;
  const mean = Math.round(values.reduce((sum, value) => sum + value) / values.length);
  const low = 20 * Math.floor(Math.min(60, ...values) / 20);
  return html`<${Trend} label=${t("games.accuracy", { mean })} values=${values} low=${low} high=${100} show=${String} />`;
}

export function MyGames() {
  useTitle(t("games.title"));
  const [, redraw] = useState({});
  const onChange = () => redraw({});
  useEffect(() => {
    // The list that is kept here shows all the same.
    if (hasServer) fetchSeats().then(onChange, () => {});
  }, [knownPlayer()?.id]);
  const games = myGames();
  const going = games.filter((game) => !game.result);
  const finished = games.filter((game) => game.result);
  const counted = allResults();

  return html`
    <div class="my-games">
      <header><h1>${t("games.title")}</h1><${OpenRecord}>${t("start.record")}<//></header>
      <section class="panel">
        <h2>${t("games.going")}</h2>
        ${going.length > 0 ? html`<${Games} games=${going} onChange=${onChange} />` : html`<p>${t("games.none")} <${Link} to="/">${t("page.start-game")}<//></p>`}
      </section>
      ${counted.length > 0 && html`<section class="panel"><h2>${t("games.record")}</h2><${Score} games=${counted} /><${Progress} games=${counted} /></section>`}
      ${finished.length > 0 && html`<section class="panel"><h2>${t("games.finished")}</h2><${Games} games=${finished} onChange=${onChange} /></section>`}
      <${Backups} onChange=${onChange} />
      ${hasServer && html`<p class="aside"><${Link} to="/me">${t("games.elsewhere")}<//></p>`}
    </div>`;
}
