/** @import {Review as Grades, Side, Table} from "../core/types.js" */
import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../core/api.js";
import { html } from "../core/html.js";
import { Board } from "../parts/board.js";
import { heatMap, percent } from "../parts/heat.js";
import { faces } from "./marks.js";
import { Plot } from "./plot.js";
import { asTold, replay } from "./replay.js";
import { reachedBy, watersOf } from "./standing.js";
import { count, nameOf } from "./words.js";

/** The board as the shooter saw it just before one shot. @param {{table: Table, review?: Grades, step: number}} props */
function Moment({ table: { view, chart }, review, step }) {
  const shot = view.shots[step];
  const grade = review?.shots[step];
  // With anonymous hits the shooter was not told what this viewer was.
  const truth = useMemo(() => replay(view, chart).shots, [view.version]);
  /** @param {Side} side */
  const hidden = ({ name }) => ({ name });
  const before = {
    ...view,
    shots: truth.filter(({ move }) => move < shot.move).map((earlier) => asTold(view, earlier, shot.seat)),
    players: view.players.map(hidden),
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
    if (cell === shot.cell) return { ...base, look: `${base.look} taken`, words: `${base.words}, the shot` };
    return cell === grade?.best && grade.bestTarget === shot.target
      ? { ...base, look: `${base.look} advised`, words: `${base.words}, the likeliest` }
      : base;
  }
  return html`<${Board} chart=${chart} area=${watersOf(chart, shot.reached ? "all" : reachedBy(shot)[0])} label="The odds before this shot" face=${face} />`;
}

/** @param {{table: Table, review: Grades, onStep: (step: number) => void}} props */
function Cards({ table: { view }, review, onStep }) {
  return review.players.map((card, seat) => {
    const luck = card.hits - card.expected;
    return html`
      <h3><bdi>${nameOf(view, seat)}</bdi>: ${count(card.mistakes, "mistake")}</h3>
      <p>Expected ${card.expected.toFixed(1)} hits of ${card.onOffer.toFixed(1)} on offer, and made ${card.hits}: ${luck < 0 ? "unlucky" : "lucky"} by ${Math.abs(luck).toFixed(1)}.</p>
      <div class="actions costly">
        ${card.costliest.map((step) => html`<button onClick=${() => onStep(step)}>${view.shots[step].cell} ${percent(review.shots[step].chance)}, not ${review.shots[step].best} ${percent(review.shots[step].bestChance)}</button>`)}
      </div>`;
  });
}

/** A replay of a finished game, with its grades once they have come. @param {{table: Table}} props */
export function Review({ table }) {
  const { view } = table;
  const { answer, error } = useAnswer(`/api/games/${view.id}/review`);
  /** @type {Grades | undefined} */
  const review = answer;
  const [step, setStep] = useState(0);
  const shot = view.shots[step];
  const grade = review?.shots[step];
  const elsewhere =
    grade?.bestTarget !== undefined && grade.bestTarget !== shot.target ? ` at ${nameOf(view, grade.bestTarget)}` : "";
  const better =
    grade &&
    (grade.bestChance > grade.chance
      ? `${grade.best}${elsewhere} had ${percent(grade.bestChance)}${grade.mistake ? ": a mistake" : ""}.`
      : "No cell was likelier.");
  const words = `Shot ${step + 1} of ${view.shots.length}. ${nameOf(view, shot.seat)}: ${shot.cell}, ${shot.result}.${grade ? ` It had a ${percent(grade.chance)} chance. ${better}` : ""}`;
  return html`
    <section class="panel review">
      <h2>Review</h2>
      <div class="columns">
        <div>
          <${Moment} table=${table} review=${review} step=${step} />
          <div class="slider">
            <button aria-label="Previous shot" onClick=${() => setStep(Math.max(0, step - 1))}>‹</button>
            <input type="range" min="0" max=${view.shots.length - 1} value=${step} aria-label="Shot" aria-valuetext=${words}
              onInput=${(/** @type {Event & {currentTarget: HTMLInputElement}} */ event) => setStep(event.currentTarget.valueAsNumber)} />
            <button aria-label="Next shot" onClick=${() => setStep(Math.min(view.shots.length - 1, step + 1))}>›</button>
          </div>
          <p class="guide" aria-live="polite">${words}</p>
        </div>
        <div>
          ${
            review
              ? html`
            <${Plot} view=${view} review=${review} step=${step} /><${Cards} table=${table} review=${review} onStep=${setStep} />
            <p class="aside">A shot that the expert rates within ${review.tolerance} shots of its own choice is no mistake.${review.exact ? "" : " Some chances are estimates."}</p>`
              : html`<p role="status">${error ?? "Counting the odds of every shot…"}</p>`
          }
        </div>
      </div>
    </section>`;
}
