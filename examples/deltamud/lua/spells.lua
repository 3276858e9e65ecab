-- The spells of DeltaMUD that data alone cannot describe, and that have been written so far.

mud.spell("fear", function(cast)
  for _ = 1, math.max(cast.level // 10, 1) do
    if cast.victim.exists then
      cast.victim:command("flee")
    end
  end
end)
