import assert from "node:assert/strict";
import { test } from "node:test";
import { pattern } from "../../main/page/worker/patterns.js";

test("a possessive repeat gives nothing back", () => {
  assert.deepEqual("'a 'b".match(pattern("[ ']*+\\p{L}")), ["'a", " 'b"]);
  assert.equal("''a".match(pattern("^[ ']*+'a")), null);
  assert.equal("123".match(pattern("\\d++3")), null);
});

test("scripts and code points are named as Java names them", () => {
  assert.deepEqual("ÉВb".match(pattern("\\p{IsLatin}")), ["É", "b"]);
  assert.deepEqual("a\u{E0041}".match(pattern("[\\x{E0000}-\\x{E0FFF}]")), ["\u{E0041}"]);
});

test("a lone brace is text, a count is a count, and a dot may cross lines", () => {
  assert.deepEqual("a}b".split(pattern("}")), ["a", "b"]);
  assert.deepEqual("🚢\n🚢".match(pattern("(?s)^.{2}")), ["🚢\n"]);
  assert.equal("🚢\n🚢".match(pattern("^.{2}")), null);
});
