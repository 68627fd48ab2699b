import assert from "node:assert/strict";
import { test } from "node:test";
import { opponentsIn, resultIn } from "../../main/page/core/results.js";

const ended = (...players) => ({
  phase: "over",
  shots: [{}],
  players: players.map((side, seat) => ({ allies: [seat], ...side })),
});

test("a game with no shot, or between people at one device, counts for nobody", () => {
  const view = ended({ outcome: "win" }, { outcome: "loss" }, { outcome: "draw" });
  assert.deepEqual(
    [[0], [1], [2], [0, 1], []].map((mine) => resultIn(view, mine)),
    ["won", "lost", "drawn", "over", "over"],
  );
  assert.equal(resultIn({ ...view, shots: [] }, [0]), "over");
  assert.equal(resultIn({ ...view, phase: "battle" }, [0]), undefined);
});

test("opponents are a level, people, a mix or nobody", () => {
  const view = ended({ kind: "human" }, { kind: "human" }, { kind: "easy" });
  assert.deepEqual(
    [[0], [0, 1], [2]].map((mine) => opponentsIn(view, mine)),
    ["mixed", "easy", "people"],
  );
  assert.equal(opponentsIn(ended({}), [0]), "solo");
});

test("partners at one device have one result, and their opponents are the other teams", () => {
  const [ours, theirs] = [
    { kind: "human", allies: [0, 2], outcome: "win" },
    { kind: "easy", allies: [1, 3] },
  ];
  const view = ended(ours, theirs, ours, theirs);
  assert.equal(resultIn(view, [0, 2]), "won");
  assert.equal(opponentsIn(view, [0]), "easy");
});
