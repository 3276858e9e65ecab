import assert from "node:assert/strict";
import { test } from "node:test";
import { keyAt, type Row } from "../../src/input/hot-keys";

/** In `marked`, a * goes before each hot letter. The tap is on the first letter of `word`. */
function tap(marked: string, word: string, where: Partial<Row> = {}): string | undefined {
  const text = marked.replaceAll("*", "");
  const hot = [...marked.matchAll(/\*/g)].map((star, before) => star.index - before);
  const row = { text, isHot: (at: number) => hot.includes(at), hasCursor: false, isLast: false };
  return keyAt({ ...row, ...where }, text.indexOf(word));
}

test("a tap on a menu presses the key of that entry", () => {
  const columns = " (*F) Find something to fight      (*V) View your file";
  assert.equal(tap(columns, "fight"), "F");
  assert.equal(tap(columns, "file"), "V");
  assert.equal(tap("   > *a  General store     9 north", "north"), "a");
  assert.equal(tap("     *-  Sell", "Sell"), "-");
});

test("a tap on a prompt presses the key in that word", () => {
  const atCursor = { hasCursor: true };
  assert.equal(tap("*Attack or *Run? ", "un?", atCursor), "R");
  assert.equal(tap("*Attack or *Run? ", "or", atCursor), undefined);
  assert.equal(tap("Go in? [*y/*N] ", "N", atCursor), "N");
  assert.equal(tap("[Press a key] ", "key", atCursor), " ");
  assert.equal(tap("*Attack or *Run? A", "Run"), undefined, "that one has been answered");
});

test("a tap on a hint at the foot presses its key", () => {
  const atFoot = { isLast: true };
  assert.equal(tap("Tab explore  > stairs  i pack", "explore", atFoot), "\t");
  assert.equal(tap("Tab explore  > stairs  i pack", "stairs", atFoot), ">");
  assert.equal(tap("A key chooses.  Esc goes back.", "key", atFoot), undefined);
  assert.equal(tap("A key chooses.  Esc goes back.", "back", atFoot), "\x1b");
});

test("a tap on a map or on prose presses nothing", () => {
  assert.equal(tap("      #  #..@..#", "@"), undefined);
  assert.equal(tap("Maxima hits the ram (9) again", "again"), undefined);
});
