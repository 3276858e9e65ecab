import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Exits } from "../../src/map/directions";
import { labelLines } from "../../src/map/labels";
import { findRoute } from "../../src/map/route";
import { paceMs, Walker } from "../../src/map/walker";

const rooms = new Map<number, { exits: Exits }>([
  [1, { exits: { n: 2, u: 4 } }],
  [2, { exits: { e: 3, s: 1 } }],
  [3, { exits: { e: 5 } }],
  [4, { exits: { w: 5 } }],
]);

test("a route is the shortest, takes stairs, and never goes back by a one-way exit", () => {
  const ways = (from: number, to: number) => findRoute(rooms, from, to)?.map((s) => s.direction);
  assert.deepEqual(ways(1, 5), ["u", "w"]);
  assert.deepEqual(ways(1, 1), []);
  assert.equal(ways(3, 1), undefined);
});

test("a walk goes on only from the room that it expected", async () => {
  for (const [reached, expected] of [
    [2, ["n", "e"]],
    [4, ["n"]],
  ] as const) {
    const sent: string[] = [];
    const walker = new Walker(
      (way) => sent.push(way),
      () => undefined,
    );
    walker.start(findRoute(rooms, 1, 3) ?? []);
    walker.onMove(reached);
    await sleep(2 * paceMs);
    walker.stop();
    assert.deepEqual(sent, expected);
  }
});

test("a label drops the article, and is cut to two lines", () => {
  assert.deepEqual(labelLines("The Hook Room"), ["Hook Room"]);
  assert.deepEqual(labelLines("Theatre Steps"), ["Theatre", "Steps"]);
  assert.deepEqual(labelLines("A Bend in the Long Northern Road"), ["Bend in the", "Long Northe…"]);
});
