// Answers the page's questions, one at a time.
import { backups } from "./backup.js";
import { questions } from "./games.js";
import { askJava, Refused } from "./java.js";
import { storageTrouble } from "./store.js";

// For tests, which compare it with the JVM.
export { answer } from "./compiled.js";

/** @type {Record<string, ((args: any) => Promise<unknown>) | undefined>} */
const stored = { ...questions, ...backups };

/** @param {{number: number, question: string, args: object}} message */
async function reply({ number, question, args }) {
  try {
    const answer = await (stored[question]?.(args) ?? askJava(question, args));
    postMessage({ number, answer, trouble: storageTrouble() });
  } catch (failure) {
    if (failure instanceof Refused) return postMessage({ number, problem: failure.problem, status: failure.status });
    console.error(failure);
    postMessage({ number, status: 422 });
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  // The first message is the catalogue, which the compiled game reads from here.
  if (data.catalogue) Object.assign(globalThis, data);
  else queue = queue.then(() => reply(data));
});
