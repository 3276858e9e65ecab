mud.command({
  name = "ring",
  run = function(actor)
    mud.set("rings", (mud.get("rings") or 0) + 1)
    actor:set("rings", (actor:get("rings") or 0) + 1)
    actor:send(("Ring %d, and your %d."):format(mud.get("rings"), actor:get("rings")))
  end,
})
