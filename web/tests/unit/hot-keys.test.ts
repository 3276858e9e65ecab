import assert from "node:assert/strict";
import { test } from "node:test";
import { isMenuOpen, keyAt, type Line, type Row } from "../../src/input/hot-keys";

/** In `marked`, a * goes before each hot letter. */
function lineOf(marked: string): Line {
  const hot = [...marked.matchAll(/\*/g)].map((star, before) => star.index - before);
  return { text: marked.replaceAll("*", ""), isHot: (at) => hot.includes(at) };
}

/** The tap is on the first letter of `word`. */
function tap(marked: string, word: string, where: Partial<Row> = {}): string | undefined {
  const row = { ...lineOf(marked), hasCursor: false, isLast: false, ...where };
  return keyAt(row, row.text.indexOf(word));
}

test("a door's menu is open only to the question that it belongs to", () => {
  const isOpenAt = (...below: string[]) =>
    isMenuOpen([" (*A) Arms", " (*C) Cups", " (*Q) Leave", "", ...below].map(lineOf), 0);
  assert.ok(isOpenAt("Which floor?"));
  assert.ok(isOpenAt("Health 9", "", "Hall [*A*C*Q*?]"));
  assert.ok(isOpenAt("You have 9.", "", "Buy which? [*A-*L, *Q]"));
  assert.ok(!isOpenAt("Hall [*A*C*Q*?] C", "", "Write a letter.", "> Dear"));
  assert.ok(!isOpenAt("Hall [*A*C*Q*?] C", "", "*Attack or *Run?"));
  assert.ok(!isOpenAt("Hall [*A*C*Q*?] C", "", "How much? [*0-*5*0, *All]"));
});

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

test("a second row of hints, and an offer of more, can be tapped", () => {
  const above = { isNextToLast: true };
  assert.equal(tap("*_ go to a store  *> stairs", "stairs", above), ">");
  assert.equal(tap("a rat bites you", "rat", above), undefined, "that is a message");
  assert.equal(tap(" ----- Space for more ----- ", "more"), " ");
  assert.equal(tap("More? [*Y/*n] ", "More", { hasCursor: true }), " ");
});

test("a tap on a map or on prose presses nothing", () => {
  assert.equal(tap("      #  #..@..#", "@"), undefined);
  assert.equal(tap("Maxima hits the ram (9) again", "again"), undefined);
});
