import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { printBoard } from "./board.js";

const board = JSON.parse(readFileSync("board.json", "utf8"));

/** The marks that printBoard draws on each row, in whatever grid it likes. */
function marks(debug) {
  const write = mock.method(process.stdout, "write", () => true);
  try {
    printBoard(board, debug);
  } finally {
    write.mock.restore();
  }
  const lines = write.mock.calls.map((call) => call.arguments[0]).join("").split("\n");
  return lines.filter((line) => /\b[ABC]\b/.test(line)).map((row) => row.match(/[-🟠🔵❗]/gu)?.join(" "));
}

test("only the cells that are hit show", () => {
  assert.deepEqual(marks(false), ["- 🟠 -", "- - ❗", "🔵 - -"]);
});
