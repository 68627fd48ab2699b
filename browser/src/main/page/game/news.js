// What has happened in a game, in words.
/** @import {Answer, Shot, View} from "../core/types.js" */

import { t } from "../core/messages.js";
import { lastExchange } from "./exchange.js";
import { MARKS } from "./marks.js";
import { hasTotals, hitsOf, reachedBy, volleysOf } from "./standing.js";
import { shipName, shortName } from "./words.js";

/** @typedef {{move: number, struck: boolean, text: string}} Item */

/** What a phone has room for in one turn's news. */
const MOST_LETTERS = 60;

/** @type {Record<string, (player: string) => string>} */
const DEPARTURES = {
  sunk: (player) => t("news.out.sunk", { player }),
  resigned: (player) => t("news.out.resigned", { player }),
  forfeited: (player) => t("news.out.forfeited", { player }),
  "timed-out": (player) => t("news.out.timed-out", { player }),
  abandoned: (player) => t("news.out.abandoned", { player }),
  withdrawn: (player) => t("news.out.withdrawn", { player }),
};

/** @param {Answer} answer */
export const answerText = ({ result, ship }) =>
  ship ? t("answer.with-ship", { result: MARKS[result], ship: shipName(ship) }) : MARKS[result];

/** It names the owner of the ship, unless that is the target or a secret. @param {View} view @param {Shot} shot @param {Answer} hit */
function hitText(view, shot, hit) {
  const answer = answerText(hit);
  if (typeof hit.owner !== "number" || hit.owner === shot.target) return answer;
  return hit.owner === view.you
    ? t("answer.yours", { answer })
    : t("answer.with-owner", { answer, owner: shortName(view, hit.owner) });
}

/** So many hits, and all that was said of them beyond that. @param {Answer[]} hits @param {(hit: Answer) => string} [describe] */
export function totalText(hits, describe = answerText) {
  const told = hits.map(describe).filter((text) => text !== MARKS.hit);
  const ships = [...new Set(told)].map((text) => {
    const count = told.filter((other) => other === text).length;
    return text === MARKS.sunk ? t("count.sunk", { count }) : t("news.times", { answer: text, count });
  });
  return [t("count.hits", { count: hits.length }), ...ships];
}

/** @param {View} view @param {Shot[]} volley */
const volleyText = (view, volley) =>
  t("news.several", {
    cell: volley.map(({ cell }) => cell),
    answers: totalText(volley.flatMap(hitsOf), (hit) => hitText(view, volley[0], hit)),
  });

/** @param {View} view @param {Shot} shot */
function shotText(view, shot) {
  const hits = hitsOf(shot).map((hit) => hitText(view, shot, hit));
  return t("news.shot", { cell: shot.cell, answers: hits.length > 0 ? hits : MARKS.miss });
}

/** @param {View} view @param {Shot[]} shots */
const listed = (view, shots) =>
  hasTotals(view)
    ? volleysOf(shots).map((volley) => volleyText(view, volley))
    : shots.map((shot) => shotText(view, shot));

/** @param {Shot} shot */
const isHit = (shot) => hitsOf(shot).length > 0;

/** So many hits, and what they sank. @param {Answer[]} hits */
function counted(hits) {
  const sunk = hits.filter((hit) => hit.result === "sunk");
  const isBrief = sunk.length > 2 || sunk.some((hit) => !hit.ship);
  return [
    t("count.hits", { count: hits.length }),
    ...(isBrief ? [t("count.sunk", { count: sunk.length })] : sunk.map(answerText)),
  ];
}

/** The fullest account of some shots that fits a phone. @param {View} view @param {Shot[]} shots */
function brief(view, shots) {
  if (hasTotals(view)) {
    // The cells are outlined on the board.
    const struck = shots.flatMap(hitsOf);
    const whole = totalText(struck, (hit) => hitText(view, shots[0], hit));
    return whole.join().length <= MOST_LETTERS ? whole : counted(struck);
  }
  const hits = shots.filter(isHit);
  const misses = hits.length < shots.length ? [t("count.misses", { count: shots.length - hits.length })] : [];
  const unowned = hits.map((shot) => {
    const struck = hitsOf(shot);
    return struck.length > 1
      ? t("news.several", { cell: shot.cell, answers: counted(struck) })
      : t("news.shot", { cell: shot.cell, answers: struck.map(answerText) });
  });
  const accounts = [listed(view, shots), [...unowned, ...misses]];
  return accounts.find((parts) => parts.join().length <= MOST_LETTERS) ?? [...counted(hits.flatMap(hitsOf)), ...misses];
}

/** @param {View} view @param {Shot} shot The first that they fired. @param {string[]} shots */
function firedText(view, { seat, target: aimedAt }, shots) {
  const player = shortName(view, seat);
  if (aimedAt === undefined || view.players.length <= 2)
    return seat === view.you ? t("news.you-fired", { shots }) : t("news.fired", { player, shots });
  if (aimedAt === view.you) return t("news.fired-at-you", { player, shots });
  const target = shortName(view, aimedAt);
  return seat === view.you ? t("news.you-fired-at", { target, shots }) : t("news.fired-at", { player, target, shots });
}

/** @param {Shot[]} shots @param {string} text @returns {Item} */
const item = (shots, text) => ({ move: shots[0].move, struck: shots.some(isHit), text });

/** @param {View} view @returns {(Item & {seat: number})[]} */
const departures = (view) =>
  view.players
    .flatMap(({ out }, seat) => {
      const words = out && DEPARTURES[out.withdrawal ? "withdrawn" : out.reason];
      return out && words ? [{ seat, move: out.move + 0.5, struck: true, text: words(shortName(view, seat)) }] : [];
    })
    .sort((one, other) => one.move - other.move);

/** Each move in words, the latest first. @param {View} view */
export function history(view) {
  const fired = volleysOf(view.shots).map((shots) => item(shots, firedText(view, shots[0], listed(view, shots))));
  return [...fired, ...departures(view)].sort((one, other) => other.move - one.move);
}

/** Several opponents' turns in one line: what they did to the viewer's fleet, or in a race to the hidden one. @param {View} view @param {Shot[]} all */
function othersTogether(view, all) {
  if (view.hidden) return item(all, t("news.others-fired", { shots: brief(view, all) }));
  // A total comes with the last shot of its volley, wherever that fell.
  const incoming = (hasTotals(view) ? volleysOf(all) : all.map((shot) => [shot]))
    .filter((shots) => shots.flatMap(reachedBy).includes(view.you))
    .flat()
    .map((shot) => ({ ...shot, target: view.you ?? 0, hits: hitsOf(shot).filter(({ owner }) => owner === view.you) }));
  return incoming.length > 0
    ? item(incoming, t("news.incoming", { shots: brief(view, incoming) }))
    : { move: all[0].move, struck: false, text: t("news.no-incoming") };
}

/** The viewer's last turn and what has happened since, in a few lines, the oldest first. @param {View} view @returns {Item[]} */
export function latestNews(view) {
  const isWatching = view.you === null || (view.phase === "battle" && view.players[view.you].out);
  const { own, others } = lastExchange(
    view.players.length === 1 ? view.shots.slice(-1) : view.shots,
    isWatching ? null : view.you,
  );
  /** @param {Shot[]} turn */
  const told = (turn) => item(turn, firedText(view, turn[0], brief(view, turn)));
  const isCrowded = !isWatching && others.length > 1 && others.flat().length > 2;
  const fired = [
    ...(own.length > 0 ? [told(own)] : []),
    ...(isCrowded ? [othersTogether(view, others.flat())] : others.map(told)),
  ];
  const since = fired[0]?.move ?? 0;
  // The viewer's own departure is in the banner.
  return [...fired, ...departures(view).filter(({ move, seat }) => move > since && seat !== view.you)];
}
