// How far a tournament has come, and the way into each round's game.
/** @import {Standings} from "../core/types.js" */
import { useEffect, useState } from "preact/hooks";
import { stayConnected } from "../core/connection.js";
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { decimal } from "../core/numbers.js";
import { knownPlayer } from "../core/player.js";
import { go, Link } from "../core/router.js";
import { hasSeat } from "../core/seats.js";
import { load, save } from "../core/storage.js";

/** Each game opens by itself only once, so that Back leads to the standings. */
const opened = new Set();

/** @param {string} id */
export function useStandings(id) {
  const [standings, setStandings] = useState(/** @type {Standings | undefined} */ (undefined));
  const [connected, setConnected] = useState(true);
  const [refusal, setRefusal] = useState("");
  /** @param {Standings} next */
  const take = (next) => setStandings((now) => (next.entrants && next.revision >= (now?.revision ?? 0) ? next : now));
  useEffect(
    () =>
      stayConnected(`/api/tournaments/${id}`, undefined, {
        message: take,
        answer: take,
        connected: setConnected,
        refused: (why) => setRefusal(why.message),
      }),
    [],
  );
  return { standings, connected, refusal, take };
}

/** @param {Standings} standings */
export const ownLine = ({ entrants }) => entrants.find(({ id }) => id && id === knownPlayer()?.id);

/** @param {number} points */
export const pointsText = (points) => decimal(points, points % 1 ? 1 : 0);

/** @param {Standings} standings */
export function progress({ state, round, rounds, betweenRounds, entrants }) {
  if (state === "over") return t("tournament.over");
  if (round === 0) return t("tournament.waiting", { count: entrants.length });
  return betweenRounds ? t("tournament.between", { round, rounds }) : t("tournament.round", { round, rounds });
}

/** The game that is waiting for this player, which it opens. @param {Standings | undefined} standings @param {string} [shown] The game on the screen. */
export function useOwnGame(standings, shown) {
  const own = standings && ownLine(standings);
  const game = own?.results.at(-1) === "playing" && own.game !== shown ? own.game : undefined;
  useEffect(() => {
    if (game) save("round", [game, standings?.id]);
    if (!game || opened.has(game) || hasSeat(game)) return;
    opened.add(game);
    go(`/g/${game}`, { replace: shown !== undefined });
  }, [game]);
  return game;
}

/** The server cannot say this of a game that it has removed. @param {string} id @returns {string | undefined} */
export function tournamentOf(id) {
  const [game, tournament] = load("round", /** @type {string[]} */ ([]));
  return game === id ? tournament : undefined;
}

/** Beside the result of one of its games. @param {{id: string, standings: Standings}} props */
export function NextRound({ id, standings }) {
  useOwnGame(standings, id);
  const own = ownLine(standings);
  return html`<p role="status"><b>${progress(standings)}</b> ${own && t("tournament.place", { rank: own.rank, points: pointsText(own.points) })}</p>`;
}

/** In place of one of its games that the host has removed. The next round still opens by itself. @param {{id: string, tournament: string}} props */
export function RemovedGame({ id, tournament }) {
  const { standings } = useStandings(tournament);
  return html`
    <section class="panel narrow">
      <h1>${t("tournament.game-removed")}</h1>
      ${standings && html`<${NextRound} id=${id} standings=${standings} />`}
      <${Link} class="button main" to="/t/${tournament}">${t("tournament.standings")}<//>
    </section>`;
}
