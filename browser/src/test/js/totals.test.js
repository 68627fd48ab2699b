import assert from "node:assert/strict";
import { test } from "node:test";
import { cycled } from "../../main/page/game/guesses.js";
import { talliesAt } from "../../main/page/game/standing.js";

/** Each cell has the fleets that it reached, and each hit its owner. */
const volley = (move, cells, ...owners) =>
  Object.entries(cells).map(([cell, reached], at, all) => ({
    move,
    cell,
    reached,
    ...(at === all.length - 1 && { total: { hits: owners.map((owner) => ({ result: "hit", owner })) } }),
  }));
const written = (shots, owners) =>
  [...talliesAt(shots, owners)].map(([cell, { number, hits }]) => `${cell} ${number}:${hits}`);

test("a grid numbers the volleys that reached it, and counts the hits on its own fleets", () => {
  const shots = [...volley(1, { A1: [2] }, 2), ...volley(2, { B1: [1, 2], C1: [2] }, 1, 2, 2)];
  assert.deepEqual(written(shots, [1]), ["B1 1:1"]);
  assert.deepEqual(written(shots, [2]), ["A1 1:1", "B1 2:2", "C1 2:2"]);
  assert.deepEqual(written(shots, [1, 2]), ["A1 1:1", "B1 2:3", "C1 2:3"]);
});

test("an anonymous hit counts on every grid that it may have struck", () => {
  assert.deepEqual(written(volley(1, { A1: [0, 1] }, undefined, 0), [1]), ["A1 1:1"]);
});

test("a guess goes from ship to water to nothing, and leaves the others", () => {
  const ship = cycled({ B2: "water" }, "A1");
  assert.deepEqual(ship, { B2: "water", A1: "ship" });
  assert.deepEqual(cycled(ship, "A1"), { B2: "water", A1: "water" });
  assert.deepEqual(cycled(ship, "B2"), { A1: "ship" });
});
