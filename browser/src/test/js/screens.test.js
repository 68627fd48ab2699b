import assert from "node:assert/strict";
import { test } from "node:test";
import { carried, nearestTurn, pulled, tailFirst, tapped, turned } from "../../main/page/game/ship-moves.js";
import { around, common, sideIn } from "../../main/page/parts/area.js";
import { isDoubleTap } from "../../main/page/parts/double-tap.js";

const area = (column, row, columns, rows) => ({ column, row, columns, rows });

test("the magnifier centres on the aim, and stays on the board", () => {
  const board = area(5, 0, 10, 10);
  assert.deepEqual(around(board, [9, 4], [5, 3]), area(7, 3, 5, 3));
  assert.deepEqual(around(board, [5, 0], [5, 3]), area(5, 0, 5, 3));
  assert.deepEqual(around(board, [14, 9], [5, 3]), area(10, 7, 5, 3));
  assert.deepEqual(around(area(0, 0, 2, 26), [1, 25], [5, 3]), area(0, 23, 2, 3));
});

test("waters are cut to the board that shows them", () => {
  assert.deepEqual(common(area(0, 0, 10, 10), area(5, 5, 10, 10)), area(5, 5, 5, 5));
  assert.equal(common(area(0, 0, 10, 10), area(10, 0, 10, 10)), undefined);
});

test("each of a ring of eight waters is named on a side of its own", () => {
  const ring = [0, 5, 10]
    .flatMap((row) => [0, 5, 10].map((column) => area(column, row, 10, 10)))
    .filter((_, at) => at !== 4);
  const sides = ring.map((waters) => sideIn(area(0, 0, 20, 20), waters).join());
  assert.deepEqual(sides, ["-1,-1", "0,-1", "1,-1", "-1,0", "1,0", "-1,1", "0,1", "1,1"]);
});

test("a double tap is quick and in one place", () => {
  const first = { timeStamp: 1000, clientX: 100, clientY: 100 };
  assert.ok(isDoubleTap(first, { timeStamp: 1300, clientX: 110, clientY: 90 }));
  assert.ok(!isDoubleTap(first, { timeStamp: 1600, clientX: 100, clientY: 100 }));
  assert.ok(!isDoubleTap(first, { timeStamp: 1100, clientX: 100, clientY: 150 }));
});

/** Rows of a picture, as the cells marked #. */
const cells = (...rows) => rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [[x, y]] : [])));
const sorted = (points) => points.map(String).sort();

test("a carried ship keeps its grip, and stops at the edge", () => {
  const [ship, board] = [cells("###"), area(0, 0, 4, 4)];
  assert.deepEqual(carried(ship, [1, 0], [2, 1], board), cells("", ".###"));
  assert.deepEqual(carried(ship, [0, 0], [3, 2], board), cells("", "", ".###"));
});

test("a ship turns clockwise about its grip, and is never mirrored", () => {
  assert.deepEqual(sorted(turned(cells(".#.", ".#.", ".##"), [1, 1])), sorted(cells("", "###", "#..")));
});

test("a ship turns into the nearest place that it may have", () => {
  const ship = cells("", "###");
  const [far, near] = [cells("...#", "...#", "...#"), cells("#", "#", "#")];
  assert.deepEqual(nearestTurn(ship, [ship, far, near]), near);
  assert.equal(nearestTurn(ship, [ship, cells("###")]), undefined);
});

test("a ship that is pulled by an end follows the finger round a corner, however far that jumps", () => {
  const ship = tailFirst(cells("####"), [3, 0]);
  assert.deepEqual(pulled(ship, [3, 2], 4), cells("..##", "...#", "...#"));
  assert.deepEqual(sorted(pulled(ship, [4, 1], 4)), sorted(cells("..##", "...##")));
});

test("a ship's tail is its far end along the hull, though the ends lie close", () => {
  assert.deepEqual(tailFirst(cells("#.#", "###"), [0, 0])[0], [2, 0]);
});

test("going back along a ship branches off it", () => {
  const back = pulled(cells("###"), [1, 0], 4);
  assert.deepEqual(sorted(pulled(back, [1, 1], 4)), sorted(cells("###", ".#.")));
});

test("a tap adds a cell in place of the oldest, or rubs one out", () => {
  assert.deepEqual(tapped(cells("###"), [2, 1], 3), cells(".##", "..#"));
  assert.deepEqual(tapped(cells("###"), [1, 0], 3), cells("#.#"));
});
