import assert from "node:assert/strict";
import { test } from "node:test";
import { Atlas, mostRooms } from "../../src/map/atlas";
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
  const atlas = new Atlas();
  for (const sight of [quay, { ...quay, exits: { n: 2 } }, darkness]) atlas.visit(sight);
  assert.deepEqual(atlas.rooms.get(1), quay);
});

test("a light shows what a dark room is", () => {
  const atlas = new Atlas();
  for (const sight of [darkness, quay]) atlas.visit(sight);
  assert.deepEqual(atlas.rooms.get(1), quay);
});

test("what is saved comes back, and damage is left out", () => {
  const atlas = new Atlas();
  atlas.visit(quay);
  assert.deepEqual(new Atlas(atlas.save()).rooms, atlas.rooms);
  assert.deepEqual(new Atlas(JSON.stringify([null, 7, { num: 2 }, quay])).rooms, atlas.rooms);
  for (const damaged of ["", "[{", "{}", "null"]) assert.equal(new Atlas(damaged).rooms.size, 0);
});

test("past the limit, the room longest unvisited is forgotten", () => {
  const atlas = new Atlas();
  for (let num = 0; num < mostRooms; num++) atlas.visit({ ...quay, num });
  atlas.visit({ ...quay, num: 0 });
  atlas.visit({ ...quay, num: mostRooms });
  assert.equal(atlas.rooms.size, mostRooms);
  assert.deepEqual([atlas.rooms.has(0), atlas.rooms.has(1)], [true, false]);
});
