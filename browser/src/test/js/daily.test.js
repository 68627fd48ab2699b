import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyId, dayIn, dayOf, isDaily } from "../../main/page/core/daily.js";

test("the day is the player's own", () => {
  const moment = new Date("2027-01-01T09:30:00Z");
  for (const [zone, day] of [
    ["Pacific/Honolulu", "2026-12-31"],
    ["Europe/London", "2027-01-01"],
    ["Pacific/Kiritimati", "2027-01-01"],
  ]) {
    process.env.TZ = zone;
    assert.equal(dayOf(moment), day);
  }
});

test("only a day's own game is its try", () => {
  assert.ok(isDaily(dailyId("2026-12-25")));
  assert.equal(dayIn(dailyId("2026-12-25")), "2026-12-25");
  assert.ok(!isDaily("local-daily1x"));
});
