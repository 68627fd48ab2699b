import assert from "node:assert/strict";
import { test } from "node:test";
import { cycled } from "../../main/page/game/guesses.js";

test("a guess goes from ship to water to nothing, and leaves the others", () => {
  const ship = cycled({ B2: "water" }, "A1");
  assert.deepEqual(ship, { B2: "water", A1: "ship" });
  assert.deepEqual(cycled(ship, "A1"), { B2: "water", A1: "water" });
  assert.deepEqual(cycled(ship, "B2"), { A1: "ship" });
});
