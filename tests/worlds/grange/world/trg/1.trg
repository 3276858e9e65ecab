#100
The password~
0 d 1
turnip~
say Quite right.
set knows 1
remote knows %actor.id%
~
#101
A chill~
2 d 1
brr~
%echo% The walls shiver.
~
#102
The bonus~
0 d 1
bonus~
say It is %happyhour.exp% for %happyhour.time%.
~
$
