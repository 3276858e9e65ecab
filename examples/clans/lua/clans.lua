-- Clans, with ranks, a channel and a bank. Copy this file to your world's lua folder, and `reload`.
--
-- Each clan is one of the world's variables, so that it can change while its members are away.

local FOUNDING_FEE = 1000
local MAX_MEMBERS = 200
local RANKS = { "recruit", "member", "officer", "leader" }
local RECRUIT, OFFICER, LEADER = 1, 3, 4

---@class Member
---@field name string
---@field rank integer

---@class Clan
---@field name string
---@field bank integer
---@field members table<string, Member> By player id.

---@param name string
---@return string
local function key_of(name)
  return "clan:" .. name:lower()
end

---@param clan Clan
local function save(clan)
  mud.set(key_of(clan.name), next(clan.members) and clan or nil)
end

---@param player Character
---@return Clan?, Member?
local function clan_of(player)
  local clan = mud.get(key_of(player:get("clan") or ""))
  local member = clan and clan.members[tostring(player.id)]
  if member then
    return clan, member
  end
  return nil, nil
end

---@param clan Clan
---@return Character[]
local function present(clan)
  local all = {}
  for _, player in ipairs(mud.players()) do
    if clan.members[tostring(player.id)] then
      all[#all + 1] = player
    end
  end
  return all
end

---@param clan Clan
---@param news string
local function announce(clan, news)
  for _, player in ipairs(present(clan)) do
    player:send(("[%s] %s"):format(clan.name, news), "channel")
  end
end

---@param clan Clan
---@param player Character
---@param rank integer
local function enrol(clan, player, rank)
  clan.members[tostring(player.id)] = { name = player.name, rank = rank }
  player:set("clan", clan.name)
  player:set("clan_invitation", nil)
  save(clan)
end

---If that was the last leader, the highest of the rest takes over.
---@param clan Clan
---@param id string
local function remove(clan, id)
  clan.members[id] = nil
  local heir ---@type Member?
  for _, member in pairs(clan.members) do
    if not heir or member.rank > heir.rank then
      heir = member
    end
  end
  if heir then
    heir.rank = LEADER
  end
  save(clan)
end

---Someone of a lower rank, by name. The actor is told if there is nobody.
---@param actor Character
---@param clan Clan
---@param name string
---@return Member?, string
local function junior(actor, clan, name)
  for id, member in pairs(clan.members) do
    if member.name:lower() == name:lower() and member.rank < clan.members[tostring(actor.id)].rank then
      return member, id
    end
  end
  actor:send("The clan has nobody of that name below your own rank.")
  return nil, ""
end

---@param actor Character
---@param words string
---@param most integer
---@return integer?
local function amount_in(actor, words, most)
  local amount = math.tointeger(tonumber(words))
  if amount and amount >= 1 and amount <= most then
    return amount
  end
  actor:send(most == 0 and "There is nothing to move." or ("Give an amount from 1 to %d."):format(most))
  return nil
end

---For those who are in no clan.
---@type table<string, fun(actor: Character, words: string)>
local outsiders = {}

function outsiders.found(actor, name)
  if not name:match("^%a%a%a+$") or #name > 20 then
    return actor:send("A clan's name is one word, of 3 to 20 letters.")
  elseif mud.get(key_of(name)) then
    return actor:send("There is a clan of that name already.")
  elseif actor.gold < FOUNDING_FEE then
    return actor:send(("Founding a clan costs %d coins."):format(FOUNDING_FEE))
  end
  actor.gold = actor.gold - FOUNDING_FEE
  enrol({ name = name, bank = 0, members = {} }, actor, LEADER)
  actor:send(("You are the leader of %s."):format(name), "good")
end

function outsiders.join(actor)
  local clan = mud.get(key_of(actor:get("clan_invitation") or "")) ---@type Clan?
  if not clan then
    return actor:send("Nobody has invited you.")
  end
  enrol(clan, actor, RECRUIT)
  announce(clan, actor.name .. " has joined.")
end

---@class Verb
---@field rank integer The least that may use it.
---@field run fun(actor: Character, clan: Clan, words: string)

---@type table<string, Verb>
local verbs = {}

verbs.list = {
  rank = RECRUIT,
  run = function(actor, clan)
    actor:send(("%s, with %d coins in the bank"):format(clan.name, clan.bank), "heading")
    for _, member in pairs(clan.members) do
      actor:send(("  %-20s %s"):format(member.name, RANKS[member.rank]))
    end
  end,
}

verbs.invite = {
  rank = OFFICER,
  run = function(actor, clan, name)
    local guest = actor:find(name)
    local size = 0
    for _ in pairs(clan.members) do
      size = size + 1
    end
    if not guest or not guest.is_player or clan_of(guest) then
      return actor:send("There is no player of that name here who is free to join.")
    elseif size >= MAX_MEMBERS then
      return actor:send("The clan is full.")
    end
    guest:set("clan_invitation", clan.name)
    actor:act({
      target = guest,
      text = clan.name,
      to_actor = "You invite $N.",
      to_target = "$n invites you into $T. Type 'clan join' to accept.",
    })
  end,
}

---@param step integer
---@return Verb
local function change_of_rank(step)
  return {
    rank = LEADER,
    run = function(actor, clan, name)
      local member = junior(actor, clan, name)
      if member then
        member.rank = math.max(member.rank + step, RECRUIT)
        save(clan)
        announce(clan, ("%s now has the rank of %s."):format(member.name, RANKS[member.rank]))
      end
    end,
  }
end

verbs.promote = change_of_rank(1)
verbs.demote = change_of_rank(-1)

verbs.expel = {
  rank = OFFICER,
  run = function(actor, clan, name)
    local member, id = junior(actor, clan, name)
    if member then
      announce(clan, member.name .. " has been expelled.")
      remove(clan, id)
    end
  end,
}

verbs.leave = {
  rank = RECRUIT,
  run = function(actor, clan)
    announce(clan, actor.name .. " has left.")
    remove(clan, tostring(actor.id))
    if not next(clan.members) then
      actor.gold = actor.gold + clan.bank
    end
  end,
}

---@param rank integer
---@param sign integer 1 for a deposit, and -1 for a withdrawal.
---@return Verb
local function banking(rank, sign)
  return {
    rank = rank,
    run = function(actor, clan, words)
      local amount = amount_in(actor, words, sign > 0 and actor.gold or clan.bank)
      if amount then
        actor.gold = actor.gold - sign * amount
        clan.bank = clan.bank + sign * amount
        save(clan)
        announce(clan, ("%s has %s %d."):format(actor.name, sign > 0 and "paid in" or "drawn", amount))
      end
    end,
  }
end

verbs.deposit = banking(RECRUIT, 1)
verbs.withdraw = banking(OFFICER, -1)

mud.command({
  name = "clan",
  usage = " | found NAME | join | leave | invite PLAYER | promote PLAYER | demote PLAYER | "
    .. "expel PLAYER | deposit AMOUNT | withdraw AMOUNT",
  help = "Shows your clan, or acts on it. Officers invite, expel and withdraw; leaders promote.",
  run = function(actor, words)
    local word, rest = words:match("^(%S*)%s*(.*)$")
    local clan, member = clan_of(actor)
    local verb = verbs[word == "" and "list" or word:lower()]
    if not clan or not member then
      local run = outsiders[word:lower()]
      if run then
        return run(actor, rest)
      end
      actor:send("You are in no clan. Type 'clan found NAME', or wait to be invited.")
    elseif not verb then
      actor:send("You are in a clan. Type 'help clan' for what you can do there.")
    elseif member.rank < verb.rank then
      actor:send(("That needs the rank of %s."):format(RANKS[verb.rank]))
    else
      verb.run(actor, clan, rest)
    end
  end,
})

mud.command({
  name = "ctell",
  usage = "TEXT",
  help = "Speaks to all of your clan who are in the world.",
  position = "sleeping",
  speaks = true,
  run = function(actor, words)
    local clan = clan_of(actor)
    if not clan or words == "" then
      return actor:send(clan and "Tell them what?" or "You are in no clan.")
    end
    for _, listener in ipairs(present(clan)) do
      listener:hear(actor, clan.name, words)
    end
  end,
})

-- A player may have been renamed.
mud.on("did_log_in", function(event)
  local clan, member = clan_of(event.actor)
  if clan and member then
    member.name = event.actor.name
    save(clan)
  end
end)

mud.on("did_delete_player", function(event)
  for _, key in ipairs(mud.names("clan:")) do
    local clan = mud.get(key) ---@type Clan
    if clan.members[tostring(event.id)] then
      remove(clan, tostring(event.id))
    end
  end
end)
