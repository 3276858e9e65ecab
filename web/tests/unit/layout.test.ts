import assert from "node:assert/strict";
import { test } from "node:test";
import { compass, directions, type Exits } from "../../src/map/directions";
import { layOut, reach, type Layout } from "../../src/map/layout";

function laidOut(world: Record<number, Exits>, here: number): Layout {
  const rooms = Object.entries(world).map(([room, exits]) => [Number(room), { exits }] as const);
  return layOut(new Map(rooms), here);
}

function places({ cells }: Layout): Record<number, [number, number]> {
  return Object.fromEntries([...cells].map(([room, { x, y }]) => [room, [x, y]]));
}

function stubs({ passages }: Layout): string[] {
  return passages
    .filter(({ to }) => !to)
    .map((way) => `${way.from.x},${way.from.y} ${way.direction}`);
}

test("rooms lie where their exits point, seen or visited", () => {
  const layout = laidOut({ 1: { n: 2, sw: 4 }, 2: { s: 1, e: 3 } }, 1);
  assert.deepEqual(places(layout), { 1: [0, 0], 2: [0, -1], 3: [1, -1], 4: [-1, 1] });
  assert.deepEqual(stubs(layout), []);
});

test("only the player's floor is laid out", () => {
  const world = { 1: { u: 2, e: 3 }, 2: { d: 1, e: 4 }, 3: { w: 1 }, 4: { w: 2 } };
  assert.deepEqual(places(laidOut(world, 1)), { 1: [0, 0], 3: [1, 0] });
  assert.deepEqual(places(laidOut(world, 4)), { 4: [0, 0], 2: [-1, 0] });
});

test("a one-way exit does not hide where one came from", () => {
  assert.deepEqual(places(laidOut({ 1: { e: 2 }, 2: {} }, 2)), { 2: [0, 0], 1: [-1, 0] });
});

test("of two rooms that claim a cell, the nearer has it and the other is a stub", () => {
  const spiral = { 1: { n: 2 }, 2: { e: 3 }, 3: { s: 4 }, 4: { w: 5 }, 5: { e: 4 } };
  const layout = laidOut(spiral, 1);
  assert.deepEqual(places(layout), { 1: [0, 0], 2: [0, -1], 3: [1, -1], 4: [1, 0] });
  assert.deepEqual(stubs(layout), ["1,0 w"]);
  assert.deepEqual(places(laidOut(spiral, 4))[5], [-1, 0]);
});

test("an exit that leads back into its own room is a stub", () => {
  assert.deepEqual(stubs(laidOut({ 1: { n: 1 } }, 1)), ["0,0 n"]);
});

test("the short side of a loop is stretched", () => {
  const loop = { 1: { e: 2, w: 3 }, 2: { n: 4 }, 3: { n: 5 }, 4: { w: 5 }, 5: {} };
  const passage = laidOut(loop, 1).passages.find(({ from }) => from.x === 1 && from.y === -1);
  assert.deepEqual(passage?.to, { x: -1, y: -1 });
});

test("a long road is cut off at the reach", () => {
  const road = Array.from({ length: 100 }, (_, room) => ({ e: room + 1 }));
  assert.equal(laidOut(road, 0).cells.size, reach + 1);
});

test("in any tangle no rooms overlap, and each line runs the way its exit points", () => {
  let seed = 1;
  const below = (bound: number) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let round = 0; round < 200; round++) {
    const tangle = Array.from({ length: 40 }, () =>
      Object.fromEntries(directions.filter(() => below(3) === 0).map((way) => [way, below(50)])),
    );
    const layout = laidOut(tangle, 0);
    assert.equal(new Set(Object.values(places(layout)).map(String)).size, layout.cells.size);
    for (const { from, direction, to } of layout.passages) {
      if (!to) continue;
      const { x, y } = compass[direction];
      assert.deepEqual([Math.sign(to.x - from.x), Math.sign(to.y - from.y)], [x, y]);
    }
  }
});
