#200
The parrot picks up a phrase~
0 d 1
*~
if %actor.is_pc% && %speech.strlen% < 50
  set phrase %speech%
  global phrase
  wait 1 s
  emote puts its head on one side, and files that away.
end
~
#201
The parrot repeats it~
0 b 15
~
if %self.varexists(phrase)%
  say %phrase%
  unset phrase
end
~
#202
The thimblerigger takes a stake~
0 m 1
~
if %amount% != 5 || %actor.varexists(thimble_stake)%
  say Five coins, and one game at a time. I'm not a bank.
  give %amount% coins %actor%
  halt
end
set thimble_stake 1
remote thimble_stake %actor.id%
emote shows you the pea, covers it, and lets his hands go for a walk.
say POINT LEFT, MIDDLE or RIGHT.
~
#203
The thimblerigger lifts a thimble~
0 c 100
point~
if !%actor.varexists(thimble_stake)% || !(%arg% == left || %arg% == middle || %arg% == right)
  * Then it is only the ordinary gesture.
  return 0
  halt
end
rdelete thimble_stake %actor.id%
%echoaround% %actor% ~%actor% points at the %arg% thimble.
if %random.3% == 1
  %send% %actor% He lifts the %arg% thimble, and there is the pea. He pays you 12 coins.
  nop %actor.gold(12)%
  say That's not supposed to be there.
else
  %send% %actor% He lifts the %arg% thimble, and there is the barrel.
  say Ooh, so close. It's the near misses that keep me going.
end
~
#204
The bellman cries a name~
0 d 1
cry fame famous~
if !%actor.is_pc%
  halt
elseif %actor.questpoints% < 5
  say I cry anyone who has five quest points. Sid, the postmistress and Mrs Pell all want something done.
  halt
end
nop %actor.questpoints(-5)%
nop %actor.title(of whom the town has heard)%
emote lets go of the clapper at last.
%zoneecho% 200 A bell clangs in Gauge Square. 'Oyez! %actor.name% has been found useful! That is all!'
~
#205
The postmistress has a job~
0 g 100
~
if %actor.is_pc% && %actor.level% >= 5 && !%actor.questdone(200)%
  wait 1 s
  if %actor.room% == %self.room% && %actor.quest% != 200
    %send% %actor% Postmistress Frank looks at your boots, and then at one pigeonhole. (Type QUEST LIST.)
  end
end
~
#206
The postmistress hands over the letter~
0 c 100
q~
* Let the command go ahead, and then see what came of it.
return 0
wait 1
if %actor.quest% == 200 && !%actor.has_item(242)%
  %load% obj 242 %actor%
  %send% %actor% She blows the dust off a registered letter, and has you sign for it twice.
end
~
#207
Mrs Pell looks up~
0 g 100
~
if !%actor.is_pc%
  halt
end
wait 1 s
if %actor.varexists(seen_davy)%
  rdelete seen_davy %actor.id%
  %send% %actor% You give Mrs Pell the message. She looks down the river for some time.
  say More pepper. Sixty years, and more pepper. That's him, all right.
elseif %actor.level% >= 15 && !%actor.questdone(201)% && %actor.quest% != 201
  %send% %actor% Mrs Pell looks you up and down, and seems to think you might get there. (Type QUEST LIST.)
end
~
#208
Mrs Pell hands over the dinner~
0 c 100
q~
return 0
wait 1
if %actor.quest% == 201 && !%actor.has_item(243)%
  %load% obj 243 %actor%
  %send% %actor% She takes a pudding basin from under her shawl, and makes you use both hands.
end
~
#209
Mrs Pell takes no presents~
0 j 100
~
return 0
say That's kind, but I'm a married woman.
~
#210
The dinner is not for putting down~
1 h 100
~
return 0
%send% %actor% You think of having to tell Mrs Pell, and keep hold of the basin.
~
$~
