// The game's worker.
import { answerInTurn } from "./answering.js";
import { backups } from "./backup.js";
import { questions } from "./games.js";
import { askJava } from "./java.js";

// For tests, which compare it with the JVM.
export { answer } from "./compiled.js";

/** @type {Record<string, ((args: any) => Promise<unknown>) | undefined>} */
const stored = { ...questions, ...backups };

answerInTurn(async (question, args) => stored[question]?.(args) ?? askJava(question, args));
