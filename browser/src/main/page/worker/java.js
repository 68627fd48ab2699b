import { Refused } from "./answering.js";
import { answer } from "./compiled.js";

/** Asks the compiled game one of `Questions.java`. @param {string} question @param {object} args @returns {any} */
export function askJava(question, args) {
  const reply = JSON.parse(answer(question, JSON.stringify(args)));
  if (reply.problem) throw new Refused(reply.problem);
  return reply.answer;
}
