-- A way home for anyone, at the price of being tired when they get there.

local SECONDS_BETWEEN = 300

---@param actor Character
---@param home Room
---@return string? refusal
local function why_not(actor, home)
  local wait = (actor:get("recalled_at") or -SECONDS_BETWEEN) + SECONDS_BETWEEN - mud.time()
  if actor.room == home then
    return "You are as home as you are going to get."
  elseif not actor.room.allows_teleport then
    return "Something in this place holds you fast."
  elseif wait > 0 then
    return ("The river has only just put you back. Give it %d seconds."):format(wait)
  end
  return nil
end

mud.command({
  name = "recall",
  position = "standing",
  help = "Has the river carry you back to Gauge Square. It takes half of your moves, and works "
    .. "once in five minutes.",
  run = function(actor)
    local home = assert(mud.landmark("start"))
    local refusal = why_not(actor, home)
    if refusal then
      return actor:send(refusal)
    end
    actor:send("You think of Gauge Square. The river, which has done this before, obliges.")
    if actor:move_to(home, "$n goes out like the tide.", "$n is washed up here, blinking.") then
      actor.moves = actor.moves // 2
      actor:set("recalled_at", mud.time())
    end
  end,
})
