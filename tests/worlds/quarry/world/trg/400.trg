#40000
Takes stock, and does as it is told~
2 d 0
*~
switch %speech.car%
  case floor
    set it %self.contents%
    break
  case inside
    set it %self.contents%
    set it %it.contents%
    break
  case pockets
    set it %actor.inventory%
    break
  case fields
    set hat %actor.inventory%
    nop %actor.qp(3)%
    %echo% Points %actor.qpnts% flags %hat.extra%
    %echo% Worn %hat.wearflag(head)%
    %echo% Finger %hat.wearflag(rfinger)%
    %echo% Set [%actor.level(4)%]
    %echo% Level %actor.level%
    nop %actor.skillset("pick lock" 40)%
    %echo% Skill %actor.skill(pick lock)%
    %echo% Wait %actor.wait(1)%
    halt
  case dress
    %load% obj 40003 %actor% head
    %load% obj 40003 %actor% feet
    set spare %actor.inventory%
    %echo% Carried %spare.vnum% head [%actor.eq(head)%]
    halt
  case sweep
    %purge%
    halt
  case rockfall
    %damage% mason 100
    halt
  default
    halt
done
set names :
while %it%
  set keywords %it.name%
  set names %names% %keywords.car%
  set it %it.next_in_list%
done
%echo% Stock%names%.
~
#40001
Notes arrivals~
2 g 100
~
%echo% The lodge admits %actor.name% from %direction%.
~
#40002
Sends people on~
2 g 100
~
%teleport% %actor% 40003
~
#40003
Refuses litter~
2 h 100
~
%echo% No litter.
return 0
~
#40004
Tells of a ghost~
2 d 1
room aside~
if %speech% == room
  %echo% A ghost appears.
else
  %echoaround% %actor% A ghost appears.
end
~
#40010
Listens for key words~
0 e 1
arrives appears~
say I noticed that.
~
#40011
Greets~
0 g 100
~
say Greetings, %actor.name%, from %direction%.
~
#40012
Leaves~
0 d 1
resign~
%purge% %self%
~
#40013
Takes a ticket~
0 j 100
~
%teleport% %actor% 40003
~
#40014
Passes a command on~
0 c 100
squawk~
say First thoughts.
return 0
~
#40015
Takes a command~
0 c 100
squawk~
say Second thoughts.
~
#40016
Stops everyone~
0 q 100
~
say Halt.
return 0
~
#40017
Stops nobody~
0 q 100
~
say Off you go.
~
#40018
Last words~
0 f 100
~
%echo% The mason blames %actor.name%.
%purge% %self%
~
#40019
Gives orders~
0 d 1
sing move~
if %speech% == sing
  %force% all say La la.
else
  %teleport% all 40003
end
~
#40020
Reports blows~
0 u 100
~
if %self.fighting%
  %echo% %self.name% is struck in reply.
else
  %echo% %self.name% is struck first.
end
return 0
~
#40021
Stops spells~
0 p 100
~
say Not spell %spell%.
return 0
~
#40030
Comes off~
1 l 100
~
%echo% The helmet comes off %actor.name%.
~
#40031
Cannot be given away~
1 i 100
~
%echo% The ledger stays with %actor.name%.
return 0
~
#40032
Moves its taker~
1 g 100
~
%teleport% %actor% 40003
~
#40033
Moves its eater~
1 s 100
~
%teleport% %actor% 40001
~
#40034
Moves its wearer~
1 j 100
~
%teleport% %actor% 40003
~
#40035
Announces itself~
1 n 100
~
%echo% A lamp is made.
~
$~
