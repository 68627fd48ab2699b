import assert from "node:assert/strict";
import { test } from "node:test";
import { keysFrom, load, save } from "../../main/page/core/storage.js";

/** Its entries are its own properties, as a browser's are. */
function storageFor(most) {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    removeItem(key) {
      delete this[key];
    },
    setItem(key, value) {
      if (!(key in this) && Object.keys(this).length >= most) throw new DOMException("", "QuotaExceededError");
      this[key] = value;
    },
  });
}

test("what a full storage refused lasts, and is saved once there is room", () => {
  globalThis.localStorage = storageFor(1);
  assert.deepEqual([save("game.old", 1), save("game.new", 2)], [true, false]);
  assert.equal(load("game.new", 0), 2);

  save("game.old", null);

  assert.deepEqual({ ...localStorage }, { "battleship.game.new": "2" });
});

test("other pages' entries and damaged ones are passed over", () => {
  globalThis.localStorage = Object.assign(storageFor(9), { "other-page.game.1": "1", "battleship.name": "{" });
  assert.deepEqual(keysFrom("game."), []);
  assert.equal(load("name", "Ada"), "Ada");
});

test("with no storage at all, a value is kept and deleted", () => {
  globalThis.localStorage = null;
  save("game.1", 1);
  assert.deepEqual(keysFrom("game."), ["game.1"]);
  save("game.1", null);
  assert.deepEqual(keysFrom("game."), []);
});
