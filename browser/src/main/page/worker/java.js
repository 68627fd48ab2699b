import { answer } from "./compiled.js";

/** A no from the game: a message's key and arguments, or only a status. */
export class Refused extends Error {
  /** @param {{key: string, arguments: object} | undefined} problem @param {number} [status] */
  constructor(problem, status = 422) {
    super(problem?.key);
    this.problem = problem;
    this.status = status;
  }
}

/** Asks the compiled game one of `Questions.java`. @param {string} question @param {object} args @returns {any} */
export function askJava(question, args) {
  const reply = JSON.parse(answer(question, JSON.stringify(args)));
  if (reply.problem) throw new Refused(reply.problem);
  return reply.answer;
}
