/** @import {Review, View} from "../core/types.js" */
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { nameOf } from "./words.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 346, 14, 196];

/** Each player's path through the game: hits given up by the choice of shots, against hits gained by chance. @param {{view: View, review: Review, step: number}} props */
export function Plot({ view, review, step }) {
  const paths = view.players.map(() => [{ at: -1, skill: 0, luck: 0 }]);
  view.shots.forEach((shot, at) => {
    const { chance, bestChance } = review.shots[at];
    const path = paths[shot.seat];
    const { skill, luck } = path[path.length - 1];
    path.push({ at, skill: skill + chance - bestChance, luck: luck + (shot.scored ?? 0) - chance });
  });
  const worst = Math.ceil(Math.max(1, ...paths.flat().map(({ skill }) => -skill)) * 1.1);
  const wildest = Math.ceil(Math.max(1, ...paths.flat().map(({ luck }) => Math.abs(luck))) * 1.1);
  /** @param {{skill: number, luck: number}} point */
  const place = ({ skill, luck }) => [
    RIGHT + (skill / worst) * (RIGHT - LEFT),
    (TOP + BOTTOM) / 2 - (luck / wildest) * ((BOTTOM - TOP) / 2),
  ];
  const middle = (TOP + BOTTOM) / 2;

  return html`
    <figure class="plot">
      <svg viewBox="0 0 360 236" role="img" aria-label=${t("plot.label")}>
        <path class="axis" d="M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}V${TOP}M${LEFT} ${middle}H${RIGHT}" />
        <text x=${LEFT - 6} y=${TOP + 4} text-anchor="end">+${wildest}</text>
        <text x=${LEFT - 6} y=${middle + 4} text-anchor="end">0</text>
        <text x=${LEFT - 6} y=${BOTTOM + 4} text-anchor="end">−${wildest}</text>
        <text transform="translate(12 ${middle}) rotate(-90)" text-anchor="middle">${t("plot.luck")}</text>
        <text x=${LEFT} y=${BOTTOM + 16} text-anchor="middle">−${worst}</text>
        <text x=${RIGHT} y=${BOTTOM + 16} text-anchor="middle">0</text>
        <text x=${(LEFT + RIGHT) / 2} y=${BOTTOM + 30} text-anchor="middle">${t("plot.skill")}</text>
        ${paths.map((path, seat) => {
          const [x, y] = place(path[path.length - 1]);
          const [nowX, nowY] = place(path.filter(({ at }) => at <= step).at(-1) ?? path[0]);
          return html`<g class="seat-${seat}">
            <polyline points=${path.map(place).join(" ")} /><circle class="now" cx=${nowX} cy=${nowY} r="4" />
            <circle cx=${x} cy=${y} r="9" /><text class="number" x=${x} y=${y + 4} text-anchor="middle">${seat + 1}</text>
          </g>`;
        })}
      </svg>
      <figcaption>${view.players.map((_, seat) => html`<span class="seat-${seat}"><b>${seat + 1}</b><bdi>${nameOf(view, seat)}</bdi></span>`)}</figcaption>
    </figure>`;
}
