// Answers the page's questions, one at a time.
import { storageTrouble } from "./store.js";

/** A no from the game: a message's key and arguments, or only a status. */
export class Refused extends Error {
  /** @param {{key: string, arguments: object} | undefined} problem @param {number} [status] */
  constructor(problem, status = 422) {
    super(problem?.key);
    this.problem = problem;
    this.status = status;
  }
}

/** @param {(question: string, args: object) => Promise<unknown>} answering */
export function answerInTurn(answering) {
  /** @param {{number: number, question: string, args: object}} message */
  async function reply({ number, question, args }) {
    try {
      const answer = await answering(question, args);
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
}
