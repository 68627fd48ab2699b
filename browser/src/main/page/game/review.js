/** @import {Review as Grades, Table, View} from "../core/types.js" */
import { useRef, useState } from "preact/hooks";
import { useAnswerTo } from "../core/api.js";
import { useEngine } from "../core/engine.js";
import { recordOf } from "../core/games.js";
import { html } from "../core/html.js";
import { language, t } from "../core/messages.js";
import { decimal, signed } from "../core/numbers.js";
import { margin, withChance } from "../parts/heat.js";
import { MARKS } from "./marks.js";
import { caption, Moment } from "./moment.js";
import { Plot } from "./plot.js";
import { hasTotals } from "./standing.js";
import { nameOf } from "./words.js";

/** @typedef {{view: View, review?: Grades, step: number, onStep: (step: number) => void}} Props */

/** Which of the game's shots were one player's mistakes. @param {View} view @param {Grades | undefined} review @param {number} seat */
const mistakesOf = (view, review, seat) =>
  [...view.shots.keys()].filter((step) => view.shots[step].seat === seat && review?.shots[step].mistake);

/** Each player's figures, and a button for every mistake. @param {Props & {review: Grades}} props */
function Cards({ view, review, step: shown, onStep }) {
  return review.players.map((card, seat) => {
    const [expected, offered] = [decimal(card.expected, 1), decimal(card.onOffer, 1)];
    const shots = t("count.shots", { count: card.shots });
    const mistakes = t("count.mistakes", { count: card.mistakes });
    /** @param {number} step */
    const button = (step) => html`
      <button class=${card.costliest.includes(step) ? "costliest" : ""} aria-pressed=${step === shown} onClick=${() => onStep(step)}>
        ${withChance(view.shots[step].cell, review.shots[step].chance, review.shots[step].error)}
      </button>`;
    return html`
      <h3>${t("review.player", { player: nameOf(view, seat), shots, mistakes })}</h3>
      <p class="aside">${t("review.skill", { expected, offered })} ${t("review.luck", { count: card.hits, luck: signed(card.hits - card.expected) })}</p>
      <div class="actions mistakes">${mistakesOf(view, review, seat).map(button)}</div>`;
  });
}

/** Steps through the shots. Its track marks the mistakes of the player whose shot is shown. @param {Props} props */
function Slider({ view, review, step, onStep }) {
  const last = view.shots.length - 1;
  const marks = mistakesOf(view, review, view.shots[step].seat);
  return html`
    <div class="slider">
      <button class="square" aria-label=${t("grades.previous")} onClick=${() => onStep(Math.max(0, step - 1))}>‹</button>
      <div class="track">
        <div aria-hidden="true">${marks.map((at) => html`<i style=${{ left: `${(100 * at) / Math.max(1, last)}%` }} />`)}</div>
        <input type="range" min="0" max=${last} value=${step} aria-label=${t("label.shot")} aria-valuetext=${caption(view, step, review?.shots[step])}
          onInput=${(/** @type {Event & {currentTarget: HTMLInputElement}} */ event) => onStep(event.currentTarget.valueAsNumber)} />
      </div>
      <button class="square" aria-label=${t("grades.next")} onClick=${() => onStep(Math.min(last, step + 1))}>›</button>
    </div>`;
}

/** @param {{view: View}} props */
function Legend({ view }) {
  const entries = [
    ["taken", t("mark.shot")],
    ["advised", t("mark.likeliest")],
    ["mistaken", t("review.mistake")],
    ["miss", MARKS.miss],
    ["hit", MARKS.hit],
    ["sunk", MARKS.sunk],
  ];
  return html`
    <ul class="legend" aria-label=${t("grades.legend")}>
      ${entries.map(([look, words]) => html`<li><i class="cell ${look}" />${words}</li>`)}
      ${hasTotals(view) && html`<li><i class="cell unsure" />${t("grades.legend.tally")}</li>`}
      <li>${[1, 3, 5].map((level) => html`<i class="cell heat level-${level}" />`)}${t("grades.legend.odds")}</li>
    </ul>`;
}

/** A replay of a finished game, with its grades once they have come. @param {{table: Table}} props */
export function Review({ table }) {
  const { id, view } = table;
  const { answer: record, error: unread } = useAnswerTo(id, () => recordOf(id));
  const { answer, error: ungraded = unread } = useEngine("review", record && { record });
  // A server that lies may give a record that is not the game that it showed.
  const differs = answer && (answer.shots.length !== view.shots.length || answer.players.length > view.players.length);
  const error = differs ? t("grades.other-game") : ungraded;
  /** @type {Grades | undefined} */
  const review = differs ? undefined : answer;
  const [chosen, setStep] = useState(/** @type {number | undefined} */ (undefined));
  const step = chosen ?? mistakesOf(view, review, view.you ?? 0)[0] ?? 0;
  const moment = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {number} next */
  function show(next) {
    setStep(next);
    moment.current?.scrollIntoView({ block: "nearest" });
  }
  const mistakes = mistakesOf(view, review, view.shots[step].seat);
  const nextMistake = mistakes.find((at) => at > step) ?? mistakes[0];
  return html`
    <section class="panel review">
      <h2>${t("grades.title")}</h2>
      <div class="columns">
        <div class="moment" ref=${moment}>
          <${Moment} table=${table} record=${record} review=${review} step=${step}
            action=${nextMistake !== undefined && html`<button key="next" onClick=${() => show(nextMistake)}>${t("grades.next-mistake")}</button>`}>
            <${Slider} view=${view} review=${review} step=${step} onStep=${setStep} />
          <//>
          <${Legend} view=${view} />
        </div>
        <div>
          ${
            review
              ? html`
            <${Cards} view=${view} review=${review} step=${step} onStep=${show} /><${Plot} view=${view} review=${review} step=${step} />
            <p class="aside">${t("grades.costliest")} ${t("review.tolerance", { tolerance: review.tolerance.toLocaleString(language) })} ${!review.exact && margin(Math.max(...review.shots.map(({ error = 0 }) => error)))}</p>`
              : html`<p role="status">${error ?? t("grades.counting")}</p>`
          }
        </div>
      </div>
    </section>`;
}
