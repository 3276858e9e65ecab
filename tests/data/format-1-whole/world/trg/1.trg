#100
The landing has a memory~
2 d 100
remember~
if %actor.varexists(colour)%
  %send% %actor% Your colour is %actor.colour%.
else
  set colour teal
  remote colour %actor.id%
  %load% obj 111 %actor%
  nop %lastloaded.oset(shortdesc a medal for dusting)%
end
~
$
