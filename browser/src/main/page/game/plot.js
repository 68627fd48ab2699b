/** @import {Review, View} from "../core/types.js" */
import { html } from "../core/html.js";
import { t } from "../core/messages.js";
import { signed } from "../core/numbers.js";
import { clamp } from "../parts/area.js";

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [280, 26, 272, 8, 72];

/** A tap this near a mistake, in the plot's units, is meant for it. */
const NEAR = 7;

/**
 * How far a player was ahead after each of their shots. It is also the slider that steps through them.
 * @param {{view: View, review?: Review, steps: number[], step: number, words: string, onStep: (step: number) => void}} props
 */
export function Plot({ view, review, steps, step, words, onStep }) {
  const { seat } = view.shots[step];
  const leads = steps.map((at) => review?.lead.filter(({ shot }) => shot <= at).at(-1)?.ahead[seat] ?? 0);
  const isAlone = view.players.length === 1;
  const high = Math.max(2, ...leads.map(Math.abs));
  const low = isAlone ? 0 : -high;
  const [place, last] = [steps.indexOf(step), steps.length - 1];
  const across = (/** @type {number} */ at) => LEFT + ((RIGHT - LEFT) * (at + 1)) / steps.length;
  const down = (/** @type {number} */ lead) => BOTTOM - ((BOTTOM - TOP) * (lead - low)) / (high - low);
  /** @param {(lead: number) => number} part */
  const line = (part) => `M${LEFT} ${down(0)}${leads.map((lead, at) => `L${across(at)} ${down(part(lead))}`).join("")}`;
  const mistakes = [...steps.keys()].filter((at) => review?.shots[steps[at]].mistake);
  const every = [1, 2, 5, 10, 20, 50].find((gap) => steps.length / gap <= 8) ?? 100;
  const moveTo = (/** @type {number} */ at) => onStep(steps[clamp(at, 0, last)]);

  /** @param {PointerEvent & {currentTarget: Element}} event */
  function point({ type, buttons, clientX, currentTarget }) {
    if (type === "pointermove" && !buttons) return;
    const box = currentTarget.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * WIDTH;
    const gap = (/** @type {number} */ at) => Math.abs(across(at) - x);
    const near = type === "click" ? mistakes.filter((at) => gap(at) < NEAR) : [];
    moveTo((near.length > 0 ? near : [...steps.keys()]).sort((one, other) => gap(one) - gap(other))[0]);
  }

  return html`
    <figure class="plot">
      <figcaption>${isAlone ? t("plot.hits") : t("plot.lead")}</figcaption>
      <button class="plain" aria-label=${t("grades.previous")} onClick=${() => moveTo(place - 1)}>‹</button>
      <div>
        <svg viewBox="0 0 ${WIDTH} 88" aria-hidden="true" onClick=${point} onPointerMove=${point}>
          <path class="ahead" d="${line((lead) => Math.max(0, lead))}V${down(0)}" />
          <path class="behind" d="${line((lead) => Math.min(0, lead))}V${down(0)}" />
          <path class="axis" d="M${LEFT} ${TOP}V${BOTTOM}M${LEFT} ${down(0)}H${RIGHT}" />
          <path class="lead" d=${line((lead) => lead)} />
          ${[...new Set([high, 0, low])].map((lead) => html`<text x=${LEFT - 4} y=${down(lead) + 3} text-anchor="end">${signed(lead, 0)}</text>`)}
          ${steps.map((_, at) => (at + 1) % every === 0 && html`<text x=${across(at)} y="86" text-anchor="middle">${at + 1}</text>`)}
          <path class="now" d="M${across(place)} 2V${BOTTOM + 3}" />
          ${mistakes.map((at) => html`<circle cx=${across(at)} cy=${down(leads[at])} r=${at === place ? 4.5 : 3} />`)}
        </svg>
        <input type="range" min="0" max=${last} value=${place} aria-label=${t("label.shot")} aria-valuetext=${words}
          onInput=${(/** @type {Event & {currentTarget: HTMLInputElement}} */ event) => moveTo(event.currentTarget.valueAsNumber)} />
      </div>
      <button class="plain" aria-label=${t("grades.next")} onClick=${() => moveTo(place + 1)}>›</button>
    </figure>`;
}
