// What has happened in a game, in words.
/** @import {Answer, Shot, View} from "../core/types.js" */

import { t } from "../core/messages.js";
import { MARKS } from "./marks.js";
import { hitsOf } from "./standing.js";
import { nameOf, shortName } from "./words.js";

/** @type {Record<string, (player: string) => string>} */
const DEPARTURES = {
  sunk: (player) => t("news.out.sunk", { player }),
  resigned: (player) => t("news.out.resigned", { player }),
  forfeited: (player) => t("news.out.forfeited", { player }),
  "timed-out": (player) => t("news.out.timed-out", { player }),
  abandoned: (player) => t("news.out.abandoned", { player }),
};

/** @param {Answer} answer */
export const answerText = ({ result, ship }) =>
  ship ? t("answer.with-ship", { result: MARKS[result], ship }) : MARKS[result];

/** It names the owner of the ship, unless that is the target or a secret. @param {View} view @param {Shot} shot @param {Answer} hit */
function hitText(view, shot, hit) {
  const answer = answerText(hit);
  if (typeof hit.owner !== "number" || hit.owner === shot.target) return answer;
  return hit.owner === view.you
    ? t("answer.yours", { answer })
    : t("answer.with-owner", { answer, owner: shortName(view, hit.owner) });
}

/** @param {View} view @param {Shot[]} volley */
function volleyText(view, volley) {
  const shots = volley.map((shot) => {
    const hits = hitsOf(shot).map((hit) => hitText(view, shot, hit));
    return t("news.shot", { cell: shot.cell, answers: hits.length > 0 ? hits : MARKS.miss });
  });
  const { seat, target: aimedAt } = volley[0];
  const player = shortName(view, seat);
  if (aimedAt === undefined || view.players.length <= 2)
    return seat === view.you ? t("news.you-fired", { shots }) : t("news.fired", { player, shots });
  if (aimedAt === view.you) return t("news.fired-at-you", { player, shots });
  const target = shortName(view, aimedAt);
  return seat === view.you ? t("news.you-fired-at", { target, shots }) : t("news.fired-at", { player, target, shots });
}

/** Each move in words, the latest first. @param {View} view */
export function history(view) {
  /** @type {Map<number, Shot[]>} */
  const volleys = new Map();
  for (const shot of view.shots) volleys.set(shot.move, [...(volleys.get(shot.move) ?? []), shot]);
  const fired = [...volleys].map(([move, shots]) => ({
    move,
    struck: shots.some((shot) => shot.result !== "miss"),
    text: volleyText(view, shots),
  }));
  const departures = view.players.flatMap(({ out }, seat) =>
    out && out.reason in DEPARTURES
      ? [{ move: out.move + 0.5, struck: true, text: DEPARTURES[out.reason](nameOf(view, seat)) }]
      : [],
  );
  return [...fired, ...departures].sort((one, other) => other.move - one.move);
}
