import assert from "node:assert/strict";
import { test } from "node:test";
import { Echo } from "../../src/input/echo";
import { History, maxHistory } from "../../src/input/history";
import { maxWords, Completer } from "../../src/input/completer";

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
  const lines = Array.from({ length: maxHistory + 1 }, (_, number) => String(number));
  assert.equal(walk(lines, "", "^".repeat(lines.length)).at(-1), "1");
});

test("a first word completes to a command, and a later one to what was last seen", () => {
  const completer = new Completer();
  completer.commands = ["look", "lock", "north"];
  completer.addWords("A LOCKER, a lobster, a café. The locker.");
  assert.deepEqual(completer.completions("lo"), ["look", "lock"]);
  assert.deepEqual(completer.completions("get 2.Lo"), ["get 2.Locker", "get 2.Lobster"]);
  assert.deepEqual(completer.completions("enter ca"), ["enter café"]);
  for (const typed of ["", "get ", "north"]) assert.deepEqual(completer.completions(typed), []);
});

test("the oldest word is forgotten past the limit", () => {
  const completer = new Completer();
  completer.addWords("apple apricot");
  for (let more = 1; more < maxWords; more++) completer.addWords("zzz" + "z".repeat(more));
  assert.deepEqual(completer.completions("eat ap"), ["eat apricot"]);
});

function typist(): [Echo, string[]] {
  const shown: string[] = [];
  const echo = new Echo((line) => shown.push(line));
  echo.onPrompt(false);
  return [echo, shown];
}

test("a line is shown at once at a plain prompt, and one typed ahead when it is taken", () => {
  const [echo, shown] = typist();
  const [north, east] = [echo.type("n"), echo.type("e")];
  assert.deepEqual(shown, ["n"]);
  echo.onReceipt(north, false);
  echo.onReceipt(east, false);
  assert.deepEqual(shown, ["n", "e"]);
});

test("a prompt that comes unasked does not make a password look like a command", () => {
  const [echo, shown] = typist();
  const command = echo.type("password");
  echo.onPrompt(false);
  const secret = echo.type("hush");
  echo.onReceipt(command, false);
  echo.onReceipt(secret, true);
  assert.deepEqual(shown, ["password"]);
});

test("a password that is sent once too often is not shown", () => {
  const [echo, shown] = typist();
  const ids = ["Ada", "hush", "hush"].map((line) => echo.type(line));
  ids.forEach((id, at) => echo.onReceipt(id, at === 1));
  assert.deepEqual(shown, ["Ada"]);
});

test("a line that is turned away is never shown, and holds up no other", () => {
  const [echo, shown] = typist();
  echo.awaitReceipt("north");
  echo.onReceipt(echo.type("Dear Bea"), false);
  echo.type("Hello");
  assert.deepEqual(shown, ["Dear Bea", "Hello"]);
});

test("on a new connection nothing is shown before its first prompt", () => {
  const [echo, shown] = typist();
  echo.reset();
  echo.type("hush");
  assert.deepEqual(shown, []);
});
