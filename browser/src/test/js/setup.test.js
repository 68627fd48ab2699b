import assert from "node:assert/strict";
import { test } from "node:test";
import { forTwo, onlineSetupOf, setupOf, USUAL } from "../../main/page/pages/setup.js";

test("a first game is against medium", () => {
  assert.deepEqual(setupOf(USUAL, "classic", [""]).players, ["human", "medium"]);
});

test("people are named where they gave a name, and computers take the other seats", () => {
  const { players } = setupOf({ ...USUAL, seats: 3, level: "easy" }, "classic", [" Ada ", " "]);
  assert.deepEqual(players, ["human:Ada", "human", "easy"]);
});

test("an invitation has two people at least, whatever was chosen for more seats", () => {
  assert.deepEqual(onlineSetupOf({ ...USUAL, computers: 5 }, "classic").players, ["human", "human"]);
});

test("an option that is not on show has no effect", () => {
  assert.equal(setupOf({ ...USUAL, anonymousHits: true }, "classic", [""]).anonymousHits, false);
});

test("a preset from the gallery is for two, and keeps the level", () => {
  const options = { ...USUAL, level: "expert", seats: 4, seas: "shared", ...forTwo("salvo") };
  assert.deepEqual(setupOf(options, options.rules, [""]), setupOf({ ...USUAL, level: "expert" }, "salvo", [""]));
});

test("friends are opponents or partners, in teams that were chosen for this many players", () => {
  const options = {
    ...USUAL,
    seats: 4,
    computers: 2,
    teams: [
      [0, 2],
      [1, 3],
    ],
  };
  assert.deepEqual(onlineSetupOf(options, "classic").players, ["human", "human", "medium", "medium"]);
  assert.deepEqual(onlineSetupOf({ ...options, together: true }, "classic").players, [
    "human",
    "medium",
    "human",
    "medium",
  ]);
  assert.equal(setupOf(options, "classic", [""]).teams, 2);
  assert.equal(setupOf({ ...options, seats: 5 }, "classic", [""]).teams, undefined);
});
