import assert from "node:assert/strict";
import { test } from "node:test";
import { History, mostHistory } from "../../src/input/history";
import { TypeAhead } from "../../src/input/type-ahead";
import { mostWords, Vocabulary } from "../../src/input/vocabulary";

/** What the line shows after each of the moves: ^ for older, v for newer. */
function walk(lines: string[], draft: string, moves: string): string[] {
  const history = new History();
  for (const line of lines) history.add(line);
  let shown = draft;
  return Array.from(moves, (move) => (shown = history[move === "^" ? "older" : "newer"](shown)));
}

test("history stops at either end", () => {
  assert.deepEqual(walk(["a", "b"], "", "^^^vvv"), ["b", "a", "a", "b", "", ""]);
  assert.deepEqual(walk([], "new", "^v"), ["new", "new"]);
});

test("history visits lines that begin like the draft, and gives the draft back", () => {
  assert.deepEqual(walk(["get a", "n", "get b", "s"], "g", "^^vv"), [
    "get b",
    "get a",
    "get b",
    "g",
  ]);
});

test("history keeps no blank line, and a repeated line once", () => {
  assert.deepEqual(walk(["a", "b", " ", "a"], "", "^^^"), ["a", "b", "b"]);
});

test("history forgets the oldest line past its limit", () => {
  const lines = Array.from({ length: mostHistory + 1 }, (_, number) => String(number));
  assert.equal(walk(lines, "", "^".repeat(lines.length)).at(-1), "1");
});

test("a first word completes to a command, and a later one to what was last seen", () => {
  const vocabulary = new Vocabulary();
  vocabulary.commands = ["look", "lock", "north"];
  vocabulary.notice("A LOCKER, a lobster, a café. The locker.");
  assert.deepEqual(vocabulary.completions("lo"), ["look", "lock"]);
  assert.deepEqual(vocabulary.completions("get 2.Lo"), ["get 2.Locker", "get 2.Lobster"]);
  assert.deepEqual(vocabulary.completions("enter ca"), ["enter café"]);
  for (const typed of ["", "get ", "north"]) assert.deepEqual(vocabulary.completions(typed), []);
});

test("the oldest word is forgotten past the limit", () => {
  const vocabulary = new Vocabulary();
  vocabulary.notice("apple apricot");
  for (let more = 1; more < mostWords; more++) vocabulary.notice("zzz" + "z".repeat(more));
  assert.deepEqual(vocabulary.completions("eat ap"), ["eat apricot"]);
});

function typist(): [TypeAhead, string[]] {
  const sent: string[] = [];
  return [new TypeAhead((line, secret) => sent.push(secret ? `secret ${line}` : line)), sent];
}

test("a password typed ahead of its prompt is still a secret", () => {
  const [ahead, sent] = typist();
  ahead.onPrompt(false);
  ahead.type("Ada");
  ahead.type("hush");
  assert.deepEqual(sent, ["Ada"]);
  ahead.onPrompt(true);
  assert.deepEqual(sent, ["Ada", "secret hush"]);
});

test("in play, lines do not wait", () => {
  const [ahead, sent] = typist();
  ahead.onLogin();
  ahead.type("n");
  ahead.type("e");
  assert.deepEqual(sent, ["n", "e"]);
});

test("a waiting password does not become the next connection's name", () => {
  const [ahead, sent] = typist();
  ahead.type("hush");
  ahead.reset();
  ahead.onPrompt(false);
  assert.deepEqual(sent, []);
});
