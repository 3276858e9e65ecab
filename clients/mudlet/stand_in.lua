-- As much of Mudlet as the package uses, after Mudlet's manual. Returns a function that loads the
-- package into a fresh profile.

local ways = {}
for way in ("north east south west northeast northwest southeast southwest up down"):gmatch("%a+") do
  ways[way] = true
end

local function mapper(api, profile)
  local rooms, areas, area_count = profile.rooms, profile.areas, 0
  local function room(id) return assert(rooms[id], "no such room") end
  local function way(name) return assert(ways[name] and name, "no such direction") end

  function api.roomExists(id) return rooms[id] ~= nil end
  function api.addRoom(id)
    assert(id >= 1 and not rooms[id], "bad room id")
    rooms[id] = { area = -1, exits = {}, stubs = {}, 0, 0, 0 }
  end
  function api.getAreaTable() return areas end
  function api.addAreaName(name)
    assert(name ~= "" and not areas[name], "bad area name")
    area_count = area_count + 1
    areas[name] = area_count
    return area_count
  end
  function api.getRoomArea(id) return room(id).area end
  function api.setRoomArea(id, area) room(id).area = area end
  function api.getRoomCoordinates(id) return unpack(room(id), 1, 3) end
  function api.setRoomCoordinates(id, x, y, z) room(id)[1], room(id)[2], room(id)[3] = x, y, z end
  function api.getRoomsByPosition(area, x, y, z)
    local found, count = {}, 0 -- Mudlet counts these from 0.
    for id, at in pairs(rooms) do
      if at.area == area and at[1] == x and at[2] == y and at[3] == z then
        found[count], count = id, count + 1
      end
    end
    return found
  end
  function api.setRoomName(id, name) room(id).name = name end
  function api.setRoomChar(id, symbol) room(id).symbol = symbol end
  function api.setRoomEnv(id, environment) room(id).environment = environment end
  function api.setCustomEnvColor(environment, ...) profile.colours[environment] = { ... } end
  function api.setExit(from, to, name) room(from).exits[way(name)] = room(to) end
  function api.setExitStub(id, name, on) room(id).stubs[way(name)] = on or nil end
  function api.centerview(id) profile.here = room(id) end
end

return function(xml)
  local profile = { rooms = {}, areas = {}, colours = {}, sent = {} }
  local api = { pairs = pairs, ipairs = ipairs, next = next }
  mapper(api, profile)
  function api.send(command) table.insert(profile.sent, command) end
  setfenv(assert(loadstring(xml:match("<!%[CDATA%[(.-)%]%]>"))), api)()

  local handler = xml:find("<string>gmcp.Room.Info</string>") and api[xml:match("<name>(.-)</name>")]
  function profile.receive(info)
    api.gmcp = { Room = { Info = info } }
    handler("gmcp.Room.Info")
    return profile.here
  end
  function profile.walk(route)
    api.speedWalkDir = route
    api.doSpeedWalk()
  end
  return profile
end
