#100
The abbot blesses~
0 d 1
bless~
if %actor.is_pc%
  set blessed 1
  remote blessed %actor.id%
  say Bless you, %actor.name%.
end
~
#101
An echo~
2 d 1
*~
%echo% The walls say: %speech%
nop %actor.height%
~
$
