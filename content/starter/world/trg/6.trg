#600
Davy gets his dinner~
0 j 100
~
if %object.vnum% != 243 || %actor.quest% != 201
  return 0
  say Better not. He'd only put a duty on it.
  halt
end
set seen_davy 1
remote seen_davy %actor.id%
wait 2 s
emote eats it standing up, with his eyes shut.
wait 2 s
say Tell her it wanted more pepper. She'll think it's not me, else.
~
$~
