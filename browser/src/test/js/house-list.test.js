import assert from "node:assert/strict";
import { test } from "node:test";
import { add, linkTo, receive, remove, rulesIn } from "../../main/page/pages/house-list.js";

const HARBOUR = { name: "Гавань 🚢 #1?", columns: 8, ship: [{ name: "Hook", shape: "#.\n##" }] };
const hashOf = (rules) => new URL(linkTo("https://example.org/game/", rules)).hash;

test("rules of the same name are kept beside each other", () => {
  const first = add({}, HARBOUR);
  const second = add(first.list, { ...HARBOUR, columns: 9 });

  assert.deepEqual(second.list[first.id], HARBOUR);
  assert.equal(second.list[second.id].name, `${HARBOUR.name} 2`);
  assert.deepEqual(remove(second.list, second.id), first.list);
});

test("a copy of the longest name is not too long", () => {
  const long = { ...HARBOUR, name: "x".repeat(40) };
  const { id, list } = add(add({}, long).list, long);
  assert.ok(list[id].name.length <= 40);
});

test("a link that is opened twice adds its rules once", () => {
  const once = receive(add({}, { ...HARBOUR, columns: 9 }).list, HARBOUR);
  assert.equal(Object.keys(once.list).length, 2);
  assert.deepEqual(receive(once.list, HARBOUR), once);
});

test("a link carries any script, in characters that survive a chat", () => {
  assert.match(hashOf(HARBOUR), /^#rules=[\w-]+$/);
  assert.deepEqual(rulesIn(hashOf(HARBOUR)), HARBOUR);
});

test("a damaged link is told from no link", () => {
  const huge = { ...HARBOUR, ship: Array(3000).fill(HARBOUR.ship[0]) };
  for (const hash of [hashOf(HARBOUR).slice(0, -9), "#rules=%", "#rules=", hashOf(null), hashOf([]), hashOf(huge)])
    assert.equal(rulesIn(hash), null);
  assert.equal(rulesIn("#/games"), undefined);
});
