-- Run from this folder, with lua5.1.

local new_profile = dofile("stand_in.lua")
local xml = assert(io.open("Mudlark.xml")):read("*a")
local tests = {}

local function room(num, exits, changes)
  local info = { num = num, name = "Room " .. num, area = "Port", environment = "city" }
  info.exits, info.details = exits, {}
  for key, value in pairs(changes or {}) do
    info[key] = value
  end
  return info
end

local function expect(list, wanted)
  local got = table.concat(list, " ")
  assert(got == wanted, ("wanted %s, got %s"):format(wanted, got))
end

function tests.rooms_lie_where_their_exits_point(mudlet)
  expect(mudlet.receive(room(0, { n = 1 })), "0 0 0")
  expect(mudlet.receive(room(1, { s = 0, se = 2 })), "0 1 0")
  expect(mudlet.receive(room(2, { u = 3 })), "1 0 0")
  expect(mudlet.receive(room(3, {})), "1 0 1")
end

function tests.a_stub_becomes_an_exit_once_it_is_walked(mudlet)
  local first = mudlet.receive(room(1, { n = 2, d = 3 }))
  assert(first.stubs.north and first.stubs.down)
  local second = mudlet.receive(room(2, { s = 1 }))
  assert(first.exits.north == second and second.exits.south == first)
  assert(first.stubs.down and not first.stubs.north)
end

function tests.a_room_behind_a_door_is_placed_by_its_way_back(mudlet)
  mudlet.receive(room(1, {}))
  expect(mudlet.receive(room(2, { w = 1 })), "1 0 0")
end

function tests.rooms_never_overlap(mudlet)
  for num, direction in ipairs({ "n", "e", "s", "w" }) do
    mudlet.receive(room(num, { [direction] = num + 1 }))
  end
  expect(mudlet.receive(room(5, {})), "-1 0 0")
  expect(mudlet.receive(room(99, {})), "10 0 0")
end

function tests.each_area_is_a_map_of_its_own(mudlet)
  local port = mudlet.receive(room(1, { e = 2 }))
  local marsh = mudlet.receive(room(2, { w = 1 }, { area = "Marsh" }))
  expect(marsh, "0 0 0")
  assert(marsh.area == mudlet.areas.Marsh and port.exits.east == marsh)
  assert(mudlet.receive(room(3, {}, { area = "" })).area == mudlet.areas.Elsewhere)
end

function tests.darkness_does_not_undo_what_was_seen(mudlet)
  mudlet.receive(room(1, { n = 2 }))
  local here = mudlet.receive(room(1, {}, { name = "Darkness", details = { "dark" } }))
  assert(here.name == "Room 1" and here.stubs.north)
end

function tests.shops_and_ground_are_marked(mudlet)
  local shop = mudlet.receive(room(1, {}, { details = { "shop" } }))
  local river = mudlet.receive(room(2, {}, { environment = "deep water" }))
  assert(shop.symbol == "$" and not river.symbol)
  assert(shop.environment ~= river.environment and #mudlet.colours[river.environment] == 4)
end

function tests.a_route_is_walked(mudlet)
  mudlet.walk({ "n", "up" })
  expect(mudlet.sent, "n up")
end

local failed = false
for name, test in pairs(tests) do
  local passed, problem = pcall(test, new_profile(xml))
  print(passed and "ok" or "FAILED", name, problem or "")
  failed = failed or not passed
end
os.exit(failed and 1 or 0)
