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
#601
A caller is put on file~
2 g 100
~
* Keys stay with a corpse, and the doors lock themselves again. See trigger 602.
if %actor.is_pc%
  set filed_%self.vnum% 1
  remote filed_%self.vnum% %actor.id%
end
~
#602
A locked door admits whoever is on file~
2 g 100
~
switch %self.vnum%
  case 527
    set way east
    set back west
    set bits %self.east(bits)%
    set beyond 600
    break
  case 610
    set way down
    set back up
    set bits %self.down(bits)%
    set beyond 616
    break
  default
    set way south
    set back north
    set bits %self.south(bits)%
    set beyond 629
    break
done
set file filed_%beyond%
if %actor.is_pc% && %actor.varexists(%file%)% && %bits% /= LOCKED
  %door% %self.vnum% %way% flags abd
  %door% %beyond% %back% flags abd
  wait 1
  %send% %actor% Somewhere a card index is consulted. You are on file, and the way %way% unlocks.
end
~
$~
