-- The dredger's skills. ruleset.toml says who learns them, and has their help.

local ROUND = 2 -- seconds

---@param actor Character
---@param skill string
---@param bonus? integer
---@return boolean
local function succeeds(actor, skill, bonus)
  return mud.roll(1, 100) <= actor:skill(skill) + (bonus or 0)
end

---Whoever is named, or else the actor's opponent. The actor is told if there is nobody to attack.
---@param actor Character
---@param words string
---@return Character?
local function foe_of(actor, words)
  local foe = actor.opponent
  if words ~= "" then
    foe = actor:find(words)
  end
  if not foe then
    actor:send(words == "" and "At whom?" or "You see nobody of that name.")
  end
  return foe and actor:may_attack(foe) and foe or nil
end

mud.command({
  name = "sling",
  skill = "sling",
  usage = " | TARGET",
  position = "fighting",
  speaks = false,
  run = function(actor, words)
    local foe = foe_of(actor, words)
    if not foe then
      return
    elseif foe:is_under("sling") then
      return actor:act({ target = foe, to_actor = "$N has all the mud that $E can use." })
    end
    actor:lag(ROUND)
    if not succeeds(actor, "sling", 25) then
      foe.room:echo("A handful of mud sails past, and lands with a sound like a kiss.")
      actor:damage(foe, 0, "sling")
      return
    end
    foe:affect({ skill = "sling", hours = 2, stat = "hitroll", amount = -3 - actor.level // 6 })
    actor:act({
      target = foe,
      to_actor = "You fill $N's eyes with the best of the foreshore.",
      to_target = "$n fills your eyes with mud.",
      to_room = "$n gives $N a faceful of mud.",
    })
    actor:damage(foe, mud.dice(1, 3) + actor.level // 3, "sling")
  end,
})

mud.command({
  name = "gaff",
  skill = "gaff",
  usage = " | TARGET",
  position = "fighting",
  speaks = false,
  run = function(actor, words)
    local is_armed = false
    for _, item in ipairs(actor.equipment) do
      is_armed = is_armed or item.slot == "wield"
    end
    if not is_armed then
      return actor:send("You need a weapon to hook them with.")
    end
    local foe = foe_of(actor, words)
    if not foe then
      return
    end
    actor:lag(2 * ROUND)
    local is_blinded = foe:dispel("sling")
    if is_blinded or succeeds(actor, "gaff") then
      local hurt = (mud.dice(1, 4) + actor.level // 2) * (is_blinded and 2 or 1)
      actor:damage(foe, hurt, "gaff")
    else
      actor:act({ target = foe, to_actor = "You hook thin air, and $N has time to notice." })
      foe:strike(actor)
    end
  end,
})

mud.command({
  name = "slip",
  skill = "slip",
  usage = "DIRECTION",
  position = "fighting",
  speaks = false,
  run = function(actor, words)
    if not actor.opponent then
      return actor:send("There is nobody to slip away from. Walk, like other people.")
    end
    for _, way in ipairs(actor.room.exits) do
      if words ~= "" and way:sub(1, #words) == words:lower() then
        actor:lag(ROUND)
        if not succeeds(actor, "slip", 10) then
          return actor:send("You are not slippery enough.")
        end
        actor:act({ to_actor = "You go limp, and slide.", to_room = "$n slides away like an eel." })
        actor:stop_fighting()
        return actor:command(way)
      end
    end
    actor:send("Slip which way? " .. table.concat(actor.room.exits, ", ") .. ".")
  end,
})

local MUDDY_ZONES = { [3] = true, [4] = true }
local SECONDS_TO_SETTLE = 300

---Each is found when a roll of 1 to 100 is at most its `up_to`.
local FINDS = {
  { up_to = 2, vnum = 315 }, -- a pilgrim's badge
  { up_to = 12, vnum = 303 }, -- a bottle
  { up_to = 30, vnum = 300 }, -- a pipe
  { up_to = 50, vnum = 301 }, -- a pin
  { up_to = 65, vnum = 302 }, -- a shard
  { up_to = 80, vnum = 313 }, -- cockles
}

---@param actor Character
local function turn_something_up(actor)
  local roll = mud.roll(1, 100)
  for _, find in ipairs(FINDS) do
    if roll <= find.up_to then
      actor:act({
        item = actor.room:load_object(find.vnum),
        to_actor = "The mud gives up $p, with a belch.",
        to_room = "$n coaxes $p out of the mud.",
        style = "good",
      })
      return
    end
  end
  local coins = mud.dice(2, 4) + actor.level
  actor.gold = actor.gold + coins
  actor:send(("You thumb the mud off %d coins. Several have the wrong king."):format(coins), "good")
end

mud.command({
  name = "sift",
  skill = "sift",
  position = "standing",
  run = function(actor)
    local room = actor.room
    if not MUDDY_ZONES[room.zone] or room:has("indoors") then
      return actor:send("There is no mud here worth the name. Try the Foreshore, or the marsh.")
    elseif mud.time() < (room:get("settles_at") or 0) then
      return actor:send("This mud has been turned over lately. Try further along.")
    end
    actor:lag(2 * ROUND)
    room:set("settles_at", mud.time() + SECONDS_TO_SETTLE)
    if succeeds(actor, "sift", 20) then
      return turn_something_up(actor)
    end
    actor:act({
      to_actor = "You go in up to the elbow, and find more mud.",
      to_room = "$n goes in up to the elbow, and looks thoughtful.",
    })
  end,
})
