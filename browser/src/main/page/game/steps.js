// A review steps through the shots. A weapon's use is one step, as it is one shot in a tally, whatever it fired on.
/** @import {Review, Shot, View} from "../core/types.js" */

/** A use is judged as a whole, so no one cell is its own or its best. */
const NO_CELL = { chance: 0, best: "", bestTarget: -1, bestChance: 0, explanation: [] };

/** The view with an entry among its shots for each step. @param {View} view @returns {View} */
export function viewInSteps(view) {
  /** @type {Shot[]} */
  const steps = [];
  let fired = 0;
  for (const shot of view.shots) {
    if (!shot.weapon || steps.at(-1)?.move !== shot.move)
      steps.push({ ...shot, cell: shot.aim ?? shot.cell, covered: [], number: shot.scanned ? undefined : fired });
    steps.at(-1)?.covered?.push(...(shot.scanned ?? [shot.cell]));
    if (!shot.scanned) fired++;
  }
  return { ...view, shots: steps };
}

/**
 * The review with a grade for each step, or nothing if it is of another game.
 * @param {Review} review @param {View} view @returns {Review | undefined}
 */
export function reviewInSteps(review, view) {
  const steps = viewInSteps(view).shots;
  const [uses, graded] = [steps.filter(({ weapon }) => weapon), review.uses ?? []];
  const fired = view.shots.filter(({ scanned }) => !scanned);
  if (review.shots.length !== fired.length || graded.length !== uses.length) return undefined;
  if (review.players.length > view.players.length) return undefined;
  const stepOf = new Map(steps.map(({ number }, step) => [number, step]));
  /** @param {Shot} step */
  function grade(step) {
    const use = uses.indexOf(step);
    return use < 0 ? review.shots[step.number ?? 0] : { ...NO_CELL, ...graded[use], use };
  }
  return {
    ...review,
    shots: steps.map(grade),
    lead: review.lead.map((lead) => ({ ...lead, shot: stepOf.get(lead.shot) ?? 0 })),
    players: review.players.map((card) => ({
      ...card,
      costliest: card.costliest.map((shot) => stepOf.get(shot) ?? 0),
    })),
  };
}
