import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "./game.ts";

test("a shot at water misses", () => {
  const game = new Game("Ada", "Bo");
  game.place("Ada", "Carrier", "A1", "across");
  game.place("Bo", "Carrier", "A1", "across");

  assert.equal(game.fire("E5"), "miss");
});
