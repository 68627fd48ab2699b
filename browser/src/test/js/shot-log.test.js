import assert from "node:assert/strict";
import { test } from "node:test";
import {
  canUndo,
  cellsIn,
  changed,
  entryOf,
  scanLine,
  scanOf,
  undone,
  volleyLine,
  volleyOf,
  wasCleared,
  withEntry,
} from "../../main/page/pages/shot-log.js";

const SHOTS = ["A1 miss", "B2 hit", "B3 sunk Patrol Boat"];

test("a ship's name may have spaces", () => {
  assert.deepEqual(entryOf(SHOTS[2]), { cell: "B3", result: "sunk", ship: "Patrol Boat" });
});

test("an earlier entry gets another answer, cell or place", () => {
  assert.deepEqual(withEntry(SHOTS, "A1", { cell: "A1", result: "hit" }, 0), ["A1 hit", SHOTS[1], SHOTS[2]]);
  assert.deepEqual(withEntry(SHOTS, "B2", { cell: "C3", result: "hit" }, 1), [SHOTS[0], "C3 hit", SHOTS[2]]);
  assert.deepEqual(withEntry(SHOTS, "B3", entryOf(SHOTS[2]), 0), [SHOTS[2], SHOTS[0], SHOTS[1]]);
});

test("a scan fires on no cell, and outlasts a shot at one of its own", () => {
  const line = scanLine({ cells: ["A1", "B1"], echo: "contact" });
  assert.deepEqual(scanOf(line), { cells: ["A1", "B1"], echo: "contact" });
  assert.deepEqual(cellsIn(line), []);
  assert.deepEqual(withEntry([line], "A1", { cell: "A1", result: "hit" }, 1), [line, "A1 hit"]);
  assert.equal(scanOf("A1 sunk contact"), undefined);
});

test("clearing and a change of rules are undone, and then the shots one by one", () => {
  const start = { rules: "classic", shots: SHOTS };
  const cleared = changed(start, { shots: [] });
  const other = changed(cleared, { rules: "solo-4" });

  assert.ok(wasCleared(cleared));
  assert.deepEqual(undone(other), cleared);
  assert.deepEqual(undone(cleared), { ...start, past: [] });
  assert.deepEqual(undone(start).shots, SHOTS.slice(0, 2));
  assert.ok(canUndo(other) && !canUndo({ rules: "classic", shots: [] }));
});

test("the past that is kept does not grow for ever", () => {
  let log = { rules: "classic", shots: SHOTS };
  for (let change = 0; change < 200; change++) log = changed(log, {});
  assert.equal(log.past.length, 50);
});

test("a volley is read back from its line, and a shot is no volley", () => {
  const told = [
    { result: "sunk", ship: "Patrol Boat" },
    { result: "sunk", ship: undefined },
  ];
  const line = volleyLine({ cells: ["А1", "Б10"], hits: 2, told });
  assert.equal(line, "А1 Б10 2 hits, sunk Patrol Boat, sunk");
  assert.deepEqual(volleyOf(line), { cells: ["А1", "Б10"], hits: 2, told });
  assert.equal(volleyOf(SHOTS[2]), undefined);
});
