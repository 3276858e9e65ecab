#400
Finch reads his letter~
0 j 100
~
if %object.vnum% != 242 || %actor.quest% != 200
  return 0
  say I can't accept anything. I'm not the sort of person who should have things.
  halt
end
wait 2 s
emote reads it through, turns it over, and reads it again.
wait 2 s
say It's from the Conservators. They want the rowing boat back.
~
$~
