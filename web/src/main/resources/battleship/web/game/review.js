/** @import {Grade, Review as Grades, Table, View} from "../core/types.js" */
import { useState } from "preact/hooks";
import { useAnswerTo } from "../core/api.js";
import { useEngine } from "../core/engine.js";
import { recordOf } from "../core/games.js";
import { html } from "../core/html.js";
import { language, list, t } from "../core/messages.js";
import { decimal, percent, signed } from "../core/numbers.js";
import { Board } from "../parts/board.js";
import { heatMap } from "../parts/heat.js";
import { faces, MARKS } from "./marks.js";
import { Plot } from "./plot.js";
import { reachedBy, watersOf } from "./standing.js";
import { nameOf } from "./words.js";

/** The board as the shooter saw it just before one shot. @param {{table: Table, record?: string, review?: Grades, step: number}} props */
function Moment({ table: { view, chart }, record, review, step }) {
  const shot = view.shots[step];
  const grade = review?.shots[step];
  const before = useEngine("viewAt", record ? { record, shots: step } : undefined).answer ?? {
    ...view,
    shots: [],
    players: view.players.map(() => ({})),
    hidden: {},
  };
  const marked = faces(
    before,
    shot.reached ? [...view.players.keys()].filter((seat) => seat !== shot.seat) : reachedBy(shot),
  );
  const heat = heatMap(grade?.chances ?? {});
  /** @param {string} cell */
  function face(cell) {
    const base = heat(cell) ?? { ...marked(cell), look: marked(cell).look.replace("latest", "") };
    if (cell === shot.cell) return { ...base, look: `${base.look} taken`, words: [...base.words, t("mark.shot")] };
    return cell === grade?.best && grade.bestTarget === shot.target
      ? { ...base, look: `${base.look} advised`, words: [...base.words, t("mark.likeliest")] }
      : base;
  }
  return html`<${Board} chart=${chart} area=${watersOf(chart, shot.reached ? "all" : reachedBy(shot)[0])} label=${t("grades.board")} face=${face} />`;
}

/** @param {{table: Table, review: Grades, onStep: (step: number) => void}} props */
function Cards({ table: { view }, review, onStep }) {
  return review.players.map((card, seat) => {
    const [expected, offered] = [decimal(card.expected, 1), decimal(card.onOffer, 1)];
    const shots = t("count.shots", { count: card.shots });
    const mistakes = t("count.mistakes", { count: card.mistakes });
    /** @param {number} step */
    function costly(step) {
      const { chance, best, bestChance } = review.shots[step];
      return t("grades.costly", {
        cell: view.shots[step].cell,
        chance: percent(chance),
        best,
        bestChance: percent(bestChance),
      });
    }
    return html`
      <h3>${t("review.player", { player: nameOf(view, seat), shots, mistakes })}</h3>
      <p>${t("review.skill", { expected, offered })} ${t("review.luck", { count: card.hits, luck: signed(card.hits - card.expected) })}</p>
      <div class="actions costly">
        ${card.costliest.map((step) => html`<button onClick=${() => onStep(step)}>${costly(step)}</button>`)}
      </div>`;
  });
}

/** @param {View} view @param {Grade} grade @param {number | undefined} target */
function betterShot(view, { best, bestTarget, bestChance, mistake }, target) {
  const cell =
    bestTarget === undefined || bestTarget === target
      ? best
      : t("grades.elsewhere", { cell: best, player: nameOf(view, bestTarget) });
  const chance = percent(bestChance);
  return mistake ? t("grades.mistake", { cell, chance }) : t("grades.better", { cell, chance });
}

/** @param {View} view @param {number} step @param {Grade} [grade] */
function caption(view, step, grade) {
  const { seat, cell, result, target } = view.shots[step];
  const shot = t("grades.shot", {
    number: step + 1,
    total: view.shots.length,
    player: nameOf(view, seat),
    cell,
    result: MARKS[result],
  });
  if (!grade) return shot;
  const verdict = grade.bestChance > grade.chance ? betterShot(view, grade, target) : t("grades.likeliest");
  return list([shot, t("grades.chance", { chance: percent(grade.chance) }), verdict], "sentences");
}

/** A replay of a finished game, with its grades once they have come. @param {{table: Table}} props */
export function Review({ table }) {
  const { view } = table;
  const { answer: record, error: unread } = useAnswerTo(view.id, () => recordOf(view.id));
  const { answer, error = unread } = useEngine("review", record && { record });
  /** @type {Grades | undefined} */
  const review = answer;
  const [step, setStep] = useState(0);
  const words = caption(view, step, review?.shots[step]);
  return html`
    <section class="panel review">
      <h2>${t("grades.title")}</h2>
      <div class="columns">
        <div>
          <${Moment} table=${table} record=${record} review=${review} step=${step} />
          <div class="slider">
            <button aria-label=${t("grades.previous")} onClick=${() => setStep(Math.max(0, step - 1))}>‹</button>
            <input type="range" min="0" max=${view.shots.length - 1} value=${step} aria-label=${t("label.shot")} aria-valuetext=${words}
              onInput=${(/** @type {Event & {currentTarget: HTMLInputElement}} */ event) => setStep(event.currentTarget.valueAsNumber)} />
            <button aria-label=${t("grades.next")} onClick=${() => setStep(Math.min(view.shots.length - 1, step + 1))}>›</button>
          </div>
          <p class="guide" aria-live="polite">${words}</p>
        </div>
        <div>
          ${
            review
              ? html`
            <${Plot} view=${view} review=${review} step=${step} /><${Cards} table=${table} review=${review} onStep=${setStep} />
            <p class="aside">${t("review.tolerance", { tolerance: review.tolerance.toLocaleString(language) })} ${!review.exact && t("review.estimates")}</p>`
              : html`<p role="status">${error ?? t("grades.counting")}</p>`
          }
        </div>
      </div>
    </section>`;
}
