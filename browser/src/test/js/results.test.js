import assert from "node:assert/strict";
import { test } from "node:test";
import { opponentsIn, resultIn } from "../../main/page/core/results.js";

const out = { reason: "resigned", move: 1 };
const ended = (winner, ...players) => ({ phase: "over", shots: [{}], winner, players });

test("a solo game is won, or given up", () => {
  assert.equal(resultIn(ended(0, {}), [0]), "won");
  assert.equal(resultIn(ended(null, { out }), [0]), "lost");
  assert.equal(opponentsIn(ended(0, {}), [0]), "solo");
});

test("a tied race is a draw only for those who tied", () => {
  const race = ended(null, { hits: 3 }, { hits: 3 }, { hits: 0 }, { hits: 4, out });
  assert.deepEqual(
    [0, 1, 2, 3].map((seat) => resultIn(race, [seat])),
    ["drawn", "drawn", "lost", "lost"],
  );
});

test("a game with no shot, or between people at one device, counts for nobody", () => {
  assert.equal(resultIn({ ...ended(0, {}, { out }), shots: [] }, [0]), "over");
  assert.equal(resultIn(ended(0, {}, { out }), [0, 1]), "over");
  assert.equal(resultIn({ ...ended(null, {}, {}), phase: "battle" }, [0]), undefined);
});

test("opponents are a level, people or a mix", () => {
  const view = ended(0, { kind: "human" }, { kind: "human" }, { kind: "easy" });
  assert.deepEqual(
    [[0], [0, 1], [2]].map((mine) => opponentsIn(view, mine)),
    ["mixed", "easy", "people"],
  );
});

test("a team's result is every partner's, and its opponents are the other teams", () => {
  const players = ["human", "easy", "human", "easy"].map((kind, seat) => ({ kind, team: seat % 2 }));
  const view = { ...ended(2, { ...players[0], out }, ...players.slice(1)), winners: [0, 2] };
  assert.deepEqual(
    [[0], [1], [0, 2], [0, 1]].map((mine) => resultIn(view, mine)),
    ["won", "lost", "won", "over"],
  );
  assert.equal(opponentsIn(view, [0]), "easy");
});
