// A player's own past on the server: their games, their record, and their skill and luck.
/** @import {GameLine} from "../core/types.js" */
import { useEffect, useState } from "preact/hooks";
import { useAnswerTo } from "../core/api.js";
import { html } from "../core/html.js";
import { language, t } from "../core/messages.js";
import { playerName, playerNames } from "../core/names.js";
import { percent, signed } from "../core/numbers.js";
import { askAsPlayer } from "../core/player.js";
import { Link } from "../core/router.js";
import { useAction } from "../parts/action.js";
import { Trend } from "../parts/trend.js";

/**
 * @typedef {object} History
 * @property {{id?: string, name?: string, level?: string, wins: number, losses: number, draws: number}[]} opponents
 * @property {{id: string, name: string, state: string}[]} tournaments
 * @property {{skill: number, luck: number}[]} reviewed
 * @property {number} toReview
 */

const REFRESH_MILLIS = 3000;
const OUTCOMES = { win: t("games.result.won"), loss: t("games.result.lost"), draw: t("games.result.drawn") };

/** It is asked for again while the server has games to review. @param {string | undefined} id @returns {History | undefined} */
export function useHistory(id) {
  const [round, setRound] = useState(0);
  const { answer } = useAnswerTo(`${id} ${round}`, async () => id && askAsPlayer(`/api/players/${id}/history`));
  useEffect(() => {
    const timer = answer?.toReview > 0 ? setTimeout(() => setRound(round + 1), REFRESH_MILLIS) : 0;
    return () => clearTimeout(timer);
  }, [answer]);
  return answer;
}

/** @param {GameLine} game */
function stateOf({ phase, outcome, yourMove, ratingChange }) {
  if (outcome)
    return ratingChange === undefined ? OUTCOMES[outcome] : `${OUTCOMES[outcome]} ${signed(ratingChange, 0)}`;
  if (phase === "over") return t("games.result.over");
  if (phase === "waiting") return t("games.waiting");
  return yourMove ? t("games.your-move") : t("games.their-move");
}

/** @param {{id: string}} props */
export function Games({ id }) {
  const [page, setPage] = useState(/** @type {{games: GameLine[], next?: string} | undefined} */ (undefined));
  const { busy, doing, fault } = useAction();
  const more = doing(async () => {
    const { games, next } = await askAsPlayer(`/api/players/${id}/games${page?.next ? `?after=${page.next}` : ""}`);
    setPage({ games: [...(page?.games ?? []), ...games], next });
  });
  useEffect(() => void more(), []);
  /** @param {GameLine} game */
  const row = (game) => html`
    <li key=${game.id}><${Link} to="/g/${game.id}">
      <b>${t("games.game", { players: playerNames(game.players, game.you), rules: game.rules })}</b>
      <span>${stateOf(game)} · ${new Date(game.createdAt).toLocaleDateString(language, { dateStyle: "medium" })}</span>
    <//></li>`;
  return html`
    <section class="panel">
      <h2>${t("me.games")}</h2>
      ${page?.games.length === 0 ? html`<p>${t("games.none")}</p>` : html`<ul class="rows games">${page?.games.map(row)}</ul>`}
      ${fault}
      ${page?.next && html`<button disabled=${busy} onClick=${more}>${t("games.more")}</button>`}
    </section>`;
}

/** @param {{history: History}} props */
export const Opponents = ({ history: { opponents } }) =>
  opponents.length > 0 &&
  html`
  <section class="panel">
    <h2>${t("games.record")}</h2>
    <table>
      <thead><tr><th>${t("games.against")}</th><th>${t("games.won")}</th><th>${t("games.lost")}</th><th>${t("games.drawn")}</th></tr></thead>
      <tbody>
        ${opponents.map(({ id, name, level, wins, losses, draws }) => html`<tr><th scope="row">${level ? t("player.computer", { level }) : html`<${Link} to="/p/${id}">${playerName({ name })}<//>`}</th><td>${wins}</td><td>${losses}</td><td>${draws}</td></tr>`)}
      </tbody>
    </table>
  </section>`;

/** @param {{history: History}} props */
export function SkillAndLuck({ history: { reviewed, toReview } }) {
  if (reviewed.length + toReview === 0) return null;
  const skill = reviewed.map((game) => game.skill).reverse();
  const luck = reviewed.map((game) => game.luck).reverse();
  const wildest = Math.ceil(Math.max(1, ...luck.map(Math.abs)));
  /** @param {number[]} values */
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  return html`
    <section class="panel">
      <h2>${t("me.trends")}</h2>
      ${
        reviewed.length > 0 &&
        html`
        <${Trend} label=${t("me.skill", { mean: percent(mean(skill)) })} values=${skill} low=${Math.floor(Math.min(0.8, ...skill) * 5) / 5} high=${1} show=${percent} />
        <${Trend} label=${t("me.luck", { mean: signed(mean(luck)) })} values=${luck} low=${-wildest} high=${wildest} show=${(/** @type {number} */ value) => signed(value)} />`
      }
      <p class="aside" role="status">${toReview > 0 && t("me.reviewing", { count: toReview })}</p>
    </section>`;
}

/** @param {{history: History}} props */
export const OwnTournaments = ({ history: { tournaments } }) =>
  tournaments.length > 0 &&
  html`
  <section class="panel">
    <h2>${t("tournament.yours")}</h2>
    <ul class="rows">
      ${tournaments.map(({ id, name, state }) => html`<li key=${id}><${Link} to="/t/${id}"><b>${name}</b><span>${state === "over" ? t("games.result.over") : t("games.going")}</span><//></li>`)}
    </ul>
  </section>`;
