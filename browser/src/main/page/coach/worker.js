// Keeps the coach's progress, and passes the page's questions to the compiled coach.
import { dayOf } from "../core/daily.js";
import { answerInTurn } from "../worker/answering.js";
import { inStorage } from "../worker/store.js";
import { answer } from "./compiled.js";

/** Whatever else is there is handed over as a line that cannot be read. @param {unknown} stored @returns {string[]} */
const linesIn = (stored = []) =>
  Array.isArray(stored) ? stored.map((line) => (typeof line === "string" ? line : "")) : [""];

answerInTurn(async (question, args) => {
  const now = new Date();
  const time = `${dayOf(now)}T${now.toTimeString().slice(0, 8)}`;
  const progress = linesIn(await inStorage((get) => get("coach")));
  const { sheet, added, isReplaced } = JSON.parse(answer(question, JSON.stringify({ ...args, time, progress })));
  if (added.length > 0) {
    await inStorage(async (get, put) => {
      const stored = await get("coach");
      if (isReplaced) put(`coach-damaged.${time}`, stored);
      put("coach", isReplaced ? added : [...(stored ?? []), ...added]);
    });
  }
  return sheet;
});
