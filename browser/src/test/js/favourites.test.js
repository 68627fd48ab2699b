import assert from "node:assert/strict";
import { test } from "node:test";
import { favouritesIn } from "../../main/page/worker/favourites.js";

const line = (verb, destroyer) => `2026-12-25T12:00:00 ${verb} A1E1,A2D2,A3C3,A4C4,${destroyer}`;

test("the favourites are the fleets that were kept and not dropped", () => {
  const fleets = favouritesIn([line("keep", "F7G7"), line("keep", "J9J10"), null, "junk", line("drop", "F7G7")]);
  assert.equal(fleets.length, 1);
  assert.equal(JSON.stringify(fleets[0][4]), '{"name":"Destroyer","cells":[[9,8],[9,9]]}');
  assert.deepEqual(favouritesIn({ damaged: true }), []);
});
