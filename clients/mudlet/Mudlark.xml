<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE MudletPackage>
<MudletPackage version="1.001">
  <ScriptPackage>
    <Script isActive="yes" isFolder="no">
      <name>mudlarkMapRoom</name>
      <packageName></packageName>
      <script><![CDATA[
-- Builds Mudlet's map from the Room.Info that a Mudlark server sends.

mudlet = mudlet or {}
mudlet.mapper_script = true

-- By the server's name for a direction: Mudlet's name, the way back, and the step on the map.
local compass = {
  n = { name = "north", back = "s", 0, 1, 0 },
  e = { name = "east", back = "w", 1, 0, 0 },
  s = { name = "south", back = "n", 0, -1, 0 },
  w = { name = "west", back = "e", -1, 0, 0 },
  ne = { name = "northeast", back = "sw", 1, 1, 0 },
  nw = { name = "northwest", back = "se", -1, 1, 0 },
  se = { name = "southeast", back = "nw", 1, -1, 0 },
  sw = { name = "southwest", back = "ne", -1, -1, 0 },
  u = { name = "up", back = "d", 0, 0, 1 },
  d = { name = "down", back = "u", 0, 0, -1 },
}

-- Mudlet has colours of its own for environments up to 272.
local grounds = {
  inside = { id = 301, 243, 234, 210 },
  city = { id = 302, 211, 161, 126 },
  field = { id = 303, 188, 193, 124 },
  forest = { id = 304, 127, 159, 108 },
  hills = { id = 305, 191, 162, 100 },
  mountain = { id = 306, 160, 150, 140 },
  shallows = { id = 307, 156, 196, 189 },
  ["deep water"] = { id = 308, 106, 157, 180 },
  underwater = { id = 309, 79, 120, 152 },
  air = { id = 310, 221, 233, 236 },
}

local previous -- The last Room.Info.

-- A world may have a room 0, but Mudlet's rooms start at 1.
local function idOf(number)
  return number + 1
end

local function has(info, detail)
  for _, given in ipairs(info.details) do
    if given == detail then return true end
  end
  return false
end

-- A mapped room of this area that the new one adjoins, and the step from there to it.
local function anchor(info, area)
  for direction, to in pairs(previous and previous.exits or {}) do
    local from = idOf(previous.num)
    if to == info.num and roomExists(from) and getRoomArea(from) == area then
      return from, compass[direction]
    end
  end
  for direction, to in pairs(info.exits) do
    if roomExists(idOf(to)) and getRoomArea(idOf(to)) == area then
      return idOf(to), compass[compass[direction].back]
    end
  end
end

-- If the place is taken, the room goes further the same way, so that no two overlap.
local function freePlace(info, area)
  local from, step = anchor(info, area)
  local x, y, z = -10, 0, 0
  if from then
    x, y, z = getRoomCoordinates(from)
  else
    step = { 10, 0, 0 }
  end
  repeat
    x, y, z = x + step[1], y + step[2], z + step[3]
  until next(getRoomsByPosition(area, x, y, z) or {}) == nil
  return x, y, z
end

local function create(info)
  local id = idOf(info.num)
  local name = info.area ~= "" and info.area or "Elsewhere"
  local area = getAreaTable()[name] or addAreaName(name)
  local x, y, z = freePlace(info, area)
  addRoom(id)
  setRoomCoordinates(id, x, y, z)
  setRoomArea(id, area)
  setRoomName(id, info.name)
end

local function describe(info)
  local id, ground = idOf(info.num), grounds[info.environment] or grounds.inside
  setRoomName(id, info.name)
  setCustomEnvColor(ground.id, ground[1], ground[2], ground[3], 255)
  setRoomEnv(id, ground.id)
  if has(info, "shop") then setRoomChar(id, "$") end
end

-- Exits are only ever added: one that is missing now is most likely a shut door.
local function link(info)
  local id = idOf(info.num)
  for direction, to in pairs(info.exits) do
    local way, known = compass[direction].name, roomExists(idOf(to))
    setExitStub(id, way, not known)
    if known then setExit(id, idOf(to), way) end
  end
end

-- Mudlet calls the function that has the script's name for each of the script's events.
function mudlarkMapRoom()
  local info = gmcp.Room.Info
  if not roomExists(idOf(info.num)) then create(info) end
  if not has(info, "dark") then describe(info) end
  link(info)
  if previous and roomExists(idOf(previous.num)) then link(previous) end
  previous = info
  centerview(idOf(info.num))
end

-- Mudlet calls this with a route when a room on the map is double-clicked.
function doSpeedWalk()
  for _, direction in ipairs(speedWalkDir) do
    send(direction)
  end
end
]]></script>
      <eventHandlerList>
        <string>gmcp.Room.Info</string>
      </eventHandlerList>
    </Script>
  </ScriptPackage>
</MudletPackage>
