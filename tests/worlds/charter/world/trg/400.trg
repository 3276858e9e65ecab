#40000
A hiccup~
0 c 100
whistle~
%echo% %self.name% hiccups.
~
$~
