/** @import {Grade, Review as Grades, Shot, Table, View} from "../core/types.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswerTo } from "../core/api.js";
import { useEngine } from "../core/engine.js";
import { recordOf } from "../core/games.js";
import { html } from "../core/html.js";
import { language, list, say, t } from "../core/messages.js";
import { decimal, signed } from "../core/numbers.js";
import { noteOn } from "../core/seats.js";
import { Chips } from "../parts/fields.js";
import { margin, withChance } from "../parts/heat.js";
import { MARKS } from "./marks.js";
import { caption, Moment } from "./moment.js";
import { Plot } from "./plot.js";
import { hasTotals } from "./standing.js";
import { reviewInSteps, viewInSteps } from "./steps.js";
import { nameOf, shortName } from "./words.js";

/** Which of the game's shots were one player's mistakes. @param {View} view @param {Grades | undefined} review @param {number} seat */
const mistakesOf = (view, review, seat) =>
  [...view.shots.keys()].filter((step) => view.shots[step].seat === seat && review?.shots[step].mistake);

/** @param {Shot} shot @param {Grade} grade */
const label = ({ weapon, cell }, { chance, error }) =>
  weapon ? t("use.aimed", { count: 1, weapon, cell, direction: "" }) : withChance(cell, chance, error);

/** One player's figures, and a button for every mistake. @param {{view: View, review: Grades, step: number, onStep: (step: number) => void}} props */
function Card({ view, review, step: shown, onStep }) {
  const { seat } = view.shots[shown];
  const card = review.players[seat];
  const [expected, offered] = [decimal(card.expected, 1), decimal(card.onOffer, 1)];
  const shots = t("count.shots", { count: card.shots });
  const mistakes = t("count.mistakes", { count: card.mistakes });
  /** @param {number} step */
  const button = (step) => html`
    <button class=${card.costliest.includes(step) ? "costliest" : ""} aria-pressed=${step === shown} onClick=${() => onStep(step)}>
      ${label(view.shots[step], review.shots[step])}
    </button>`;
  return html`
    <h3>${t("review.player", { player: nameOf(view, seat), shots, mistakes })}</h3>
    <div class="actions mistakes">${mistakesOf(view, review, seat).map(button)}</div>
    ${
      card.weapons &&
      html`<p>${list(
        card.weapons.map((sentence) => say(sentence)),
        "sentences",
      )}</p>`
    }
    <p class="aside">${t("review.skill", { expected, offered })} ${t("review.luck", { count: card.hits, luck: signed(card.hits - card.expected) })}</p>
    <p class="aside">${t("grades.costliest")} ${t("review.tolerance", { tolerance: review.tolerance.toLocaleString(language) })} ${!review.exact && margin(Math.max(...review.shots.map(({ error = 0 }) => error)))}</p>`;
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

/** A finished game's record, and its grades once they have come. @param {Table} table */
export function useReview({ id, view }) {
  const { answer: record, error: unread } = useAnswerTo(id, async () => view.shots.length > 0 && recordOf(id));
  const { answer, error: ungraded = unread } = useEngine("review", record ? { record } : undefined);
  // A server that lies may give a record that is not the game that it showed.
  const review = answer && reviewInSteps(answer, view);
  const differs = answer && !review;
  const accuracy = review?.players[view.you ?? -1]?.accuracy;
  useEffect(() => {
    if (accuracy !== undefined) noteOn(id, { accuracy });
  }, [accuracy]);
  return { record, review, error: differs ? t("grades.other-game") : ungraded };
}

/** A replay of one player's shots, the viewer's first. @param {{table: Table} & ReturnType<typeof useReview>} props */
export function Review({ table, record, review, error }) {
  const view = viewInSteps(table.view);
  const shooters = [...new Set(view.shots.map(({ seat }) => seat))].sort(
    (one, other) => Number(other === view.you) - Number(one === view.you) || one - other,
  );
  /** @param {number} seat */
  const stepsOf = (seat) => [...view.shots.keys()].filter((at) => view.shots[at].seat === seat);
  /** @param {number} seat */
  const firstOf = (seat) => mistakesOf(view, review, seat)[0] ?? stepsOf(seat)[0];
  const [chosen, setStep] = useState(/** @type {number | undefined} */ (undefined));
  const step = chosen ?? firstOf(shooters[0]);
  const { seat } = view.shots[step];
  const moment = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {number} next */
  function show(next) {
    setStep(next);
    moment.current?.scrollIntoView({ block: "nearest" });
  }
  const mistakes = mistakesOf(view, review, seat);
  const nextMistake = mistakes.find((at) => at > step) ?? mistakes[0];
  return html`
    <section class="panel review" aria-label=${t("grades.title")}>
      ${shooters.length > 1 ? html`<${Chips} label=${t("grades.title")} value=${seat} options=${shooters.map((each) => [each, shortName(view, each)])} onChange=${(/** @type {string} */ next) => setStep(firstOf(Number(next)))} />` : html`<h2>${t("grades.title")}</h2>`}
      <div class="moment" ref=${moment} tabindex="-1">
        <${Moment} table=${{ ...table, view }} record=${record} review=${review} step=${step}
          action=${nextMistake !== undefined && html`<button key="next" onClick=${() => show(nextMistake)}>${t("grades.next-mistake")}</button>`}>
          <${Plot} view=${view} review=${review} steps=${stepsOf(seat)} step=${step} words=${caption(view, step, review)} onStep=${setStep} />
        <//>
      </div>
      <${Legend} view=${view} />
      ${review ? html`<${Card} view=${view} review=${review} step=${step} onStep=${show} />` : html`<p role="status">${error ?? t("grades.counting")}</p>`}
    </section>`;
}
