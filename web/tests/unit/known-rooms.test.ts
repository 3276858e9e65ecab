import assert from "node:assert/strict";
import { test } from "node:test";
import { KnownRooms, maxRooms } from "../../src/map/known-rooms";
import type { RoomInfo } from "../../src/protocol";

const quay: RoomInfo = {
  num: 1,
  name: "The Quay",
  area: "Port",
  environment: "city",
  exits: { n: 2, e: 3 },
  details: [],
};
const darkness = { ...quay, name: "Darkness", exits: {}, details: ["dark"] };

test("a shut door and darkness leave the room as it was known", () => {
  const atlas = new KnownRooms();
  for (const sight of [quay, { ...quay, exits: { n: 2 } }, darkness]) atlas.visit(sight);
  assert.deepEqual(atlas.rooms.get(1), quay);
});

test("a light shows what a dark room is", () => {
  const atlas = new KnownRooms();
  for (const sight of [darkness, quay]) atlas.visit(sight);
  assert.deepEqual(atlas.rooms.get(1), quay);
});

test("what is saved comes back, and damage is left out", () => {
  const atlas = new KnownRooms();
  atlas.visit(quay);
  assert.deepEqual(new KnownRooms(atlas.save()).rooms, atlas.rooms);
  assert.deepEqual(new KnownRooms(JSON.stringify([null, 7, { num: 2 }, quay])).rooms, atlas.rooms);
  for (const damaged of ["", "[{", "{}", "null"])
    assert.equal(new KnownRooms(damaged).rooms.size, 0);
});

test("past the limit, the room longest unvisited is forgotten", () => {
  const atlas = new KnownRooms();
  for (let num = 0; num < maxRooms; num++) atlas.visit({ ...quay, num });
  atlas.visit({ ...quay, num: 0 });
  atlas.visit({ ...quay, num: maxRooms });
  assert.equal(atlas.rooms.size, maxRooms);
  assert.deepEqual([atlas.rooms.has(0), atlas.rooms.has(1)], [true, false]);
});
