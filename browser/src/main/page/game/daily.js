// What a daily hunt adds to a game: its par, and at the end its result.
/** @import {Table, View} from "../core/types.js" */
import { useAnswerTo } from "../core/api.js";
import { dayIn, isDaily } from "../core/daily.js";
import { engine } from "../core/engine.js";

/** The expert's hunt takes a while, so it is kept. @type {Map<string, number>} */
const pars = new Map();

/** @param {string} id */
async function parOf(id) {
  if (!pars.has(id)) pars.set(id, (await engine("par", { day: dayIn(id) })).par);
  return pars.get(id);
}

/** @param {string} id @param {View | undefined} view @returns {Table["daily"]} */
export function useDaily(id, view) {
  const { answer, error } = useAnswerTo(`${id} ${view?.phase}`, async () => {
    if (!isDaily(id) || !view) return {};
    const par = await parOf(id);
    return { par, ...(view.phase === "over" && (await engine("dailyResult", { id, par }))) };
  });
  return isDaily(id) ? { ...answer, error } : undefined;
}
