#300
Sid has a job~
0 g 100
~
if %actor.is_pc% && %actor.level% <= 10 && !%actor.questdone(300)% && %actor.quest% != 300
  wait 1 s
  if %actor.room% == %self.room% && %actor.quest% != 300
    %send% %actor% Sid shows you a bandaged toe, meaningly. (Type QUEST LIST.)
  end
end
~
$~
