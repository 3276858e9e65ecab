#100
Nan keeps soup for the half dead~
0 g 100
~
* The dead wake upstairs with 1 health, and would otherwise sit for minutes.
eval fifth %actor.maxhitp% / 5
if %actor.is_pc% && %actor.level% <= 10 && %actor.hitp% <= %fifth%
  eval helping %actor.hitp% - %actor.maxhitp% * 2 / 3
  %damage% %actor% %helping%
  %send% %actor% Old Nan takes one look at you and ladles something out of the pot. It is mostly eel, and it works.
  %echoaround% %actor% Old Nan gets some soup into ~%actor%.
end
~
$~
