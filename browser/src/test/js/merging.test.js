import assert from "node:assert/strict";
import { test } from "node:test";
import { mergedEntry } from "../../main/page/worker/merging.js";

const days = (...numbers) => numbers.map((day) => `2026-12-0${day} sunk`);

test("two daily logs are joined by day, whichever is the older", () => {
  assert.deepEqual(mergedEntry("daily", days(3), days(1, 2)), days(1, 2, 3));
  assert.deepEqual(mergedEntry("daily", days(1, 2), days(2, 3)), days(1, 2, 3));
});

test("a restored log neither mends a streak nor undoes a resignation", () => {
  assert.deepEqual(mergedEntry("daily", days(3, 2), days(3, 2)), days(3, 2));
  assert.deepEqual(mergedEntry("daily", ["2026-12-01 resigned"], days(1)), ["2026-12-01 resigned", ...days(1)]);
});

test("a game is taken from the file only where the file has more of the same game", () => {
  const merged = (own, saved) => mergedEntry("game.local-1", own && { record: own }, { record: saved }).record;
  assert.deepEqual(
    [merged(undefined, "ab"), merged("a", "ab"), merged("ab", "a"), merged("ax", "ab")],
    ["ab", "ab", "ab", "ax"],
  );
});

test("the coach's progress is joined under one header, unless the versions differ", () => {
  const own = ["battleship-coach 1", ...days(1, 3)];
  assert.deepEqual(mergedEntry("coach", own, [own[0], ...days(1, 2)]), [own[0], ...days(1, 2, 3)]);
  assert.deepEqual(mergedEntry("coach", own, ["battleship-coach 2", ...days(2)]), own);
});
