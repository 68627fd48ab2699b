// The game itself, compiled from Java, in workers that are loaded when they are first needed.
import { Declined, useAnswerTo } from "./api.js";
import { catalogue, say, t } from "./messages.js";
import { folder } from "./site.js";

/** These can take seconds, so they have a worker of their own, and no move waits for them. */
const SLOW = ["odds", "hint", "review", "retake", "par"];

/** @type {Set<(trouble: "" | "blocked" | "full") => void>} */
export const troubleListeners = new Set();

/** Told each time that a worker cannot be loaded. @type {Set<() => void>} */
export const missingListeners = new Set();

/** A failure that is not the game's own refusal. @param {number} status */
function failure(status) {
  if (status === 0) return t("page.engine-missing");
  if (status === 404) return t("page.not-in-this-browser");
  return status === 503 ? t("page.storage-blocked") : t("page.engine-failed");
}

/** A way to ask one worker. @param {string} script */
export function lane(script) {
  /** @type {Worker | undefined} */
  let worker;
  let asked = 0;
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (failure: Declined) => void}>} */
  const waiting = new Map();

  /** @param {{data: {number: number, answer?: unknown, problem?: any, status?: number, trouble?: "" | "blocked" | "full"}}} reply */
  function hear({ data: { number, answer, problem, status, trouble } }) {
    const asker = waiting.get(number);
    waiting.delete(number);
    if (status !== undefined) asker?.reject(new Declined(status, problem ? say(problem) : failure(status), problem));
    else asker?.resolve(answer);
    if (trouble !== undefined && lanes.slow !== ask) for (const listener of troubleListeners) listener(trouble);
  }

  // The next question tries again, for the network may be back.
  function failToLoad() {
    worker?.terminate();
    worker = undefined;
    for (const listener of missingListeners) listener();
    for (const number of [...waiting.keys()]) hear({ data: { number, status: 0 } });
  }

  /** @param {string} question @param {object} args @returns {Promise<any>} */
  const ask = (question, args) =>
    new Promise((resolve, reject) => {
      if (!worker) {
        worker = new Worker(folder + script, { type: "module" });
        worker.onmessage = hear;
        worker.onerror = failToLoad;
        worker.postMessage({ catalogue });
      }
      waiting.set(++asked, { resolve, reject });
      worker.postMessage({ number: asked, question, args });
    });
  return ask;
}

const lanes = { quick: lane("worker.js"), slow: lane("worker.js") };

/** A refusal rejects with a `Declined`. @param {string} question @param {object} [args] @returns {Promise<any>} */
export const engine = (question, args = {}) => lanes[SLOW.includes(question) ? "slow" : "quick"](question, args);

/** With no `args` nothing is asked. @param {string} question @param {object | undefined} args */
export const useEngine = (question, args) =>
  useAnswerTo(question + JSON.stringify(args), async () => args && engine(question, args));
