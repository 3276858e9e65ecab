import assert from "node:assert/strict";
import { test } from "node:test";
import { wrapped } from "../../src/output/plain";

test("a prompt is broken between its words, and its colours take no room", () => {
  assert.equal(wrapped("95% | lunge! 1 dodge > ", 10), "95% |\r\nlunge! 1\r\ndodge > ");
  assert.equal(wrapped("\x1b[1;32m95%\x1b[0m lunge! ", 10), "\x1b[1;32m95%\x1b[0m lunge! ");
  assert.equal(wrapped("one two\r\nthree four ", 10), "one two\r\nthree four ");
  assert.equal(wrapped("unbreakable", 5), "unbreakable");
});
