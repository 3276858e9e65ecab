# Writes a world in tbaMUD's form, with zones of about the size of its stock ones. Each has a few
# mistakes, so that `check` has findings to show. Its folders must be there already:
#   awk -v zones=189 -v into=FOLDER -f bench/world.awk
BEGIN {
  split("the a old grey narrow stone path wall door river runs leans past under towards lamp", words)
  side = 8; rooms = side * side; mobs = 20; objects = 25; triggers = 8
  for (zone = 1; zone <= zones; zone++) {
    first = zone * 100
    write_rooms(into "/wld/" zone ".wld")
    write_mobs(into "/mob/" zone ".mob")
    write_objects(into "/obj/" zone ".obj")
    write_triggers(into "/trg/" zone ".trg")
    write_shop(into "/shp/" zone ".shp")
    write_zone(into "/zon/" zone ".zon")
  }
}

# Not rand(), which differs from one awk to another.
function roll(sides) {
  seed = (seed * 75 + 74) % 65537
  return seed % sides
}

function phrase(count,   text) {
  for (text = words[1 + roll(16)]; --count > 0;) text = text " " words[1 + roll(16)]
  return text
}

function lines(count,   text) {
  while (count-- > 0) text = text phrase(13) ".\n"
  return text
}

function finish(file) {
  print "$~" > file
  close(file)
}

function way(file, direction, to, door) {
  printf "D%d\n~\n%s~\n%d -1 %d\n", direction, door ? "door" : "", door, to > file
}

# A grid, with stairs to the zones before and after. The door on the way up has only one side.
function write_rooms(file,   i) {
  for (i = 0; i < rooms; i++) {
    printf "#%d\n%s~\n%s~\n%d 0 0 0 0 2\n", first + i, phrase(4), lines(4), zone > file
    if (i >= side) way(file, 0, first + i - side, 0)
    if (i % side < side - 1) way(file, 1, first + i + 1, i == 0)
    if (i < rooms - side) way(file, 2, first + i + side, 0)
    if (i % side > 0) way(file, 3, first + i - 1, i == 1)
    if (i == 0 && zone < zones) way(file, 4, first + 100, 1)
    if (i == 0 && zone > 1) way(file, 5, first - 100, 0)
    if (i % 8 == 0) printf "E\n%s~\n%s~\n", phrase(2), lines(2) > file
    print "S" > file
  }
  finish(file)
}

function write_mobs(file,   i) {
  for (i = 0; i < mobs; i++) {
    printf "#%d\n%s~\n%s~\n%s~\n%s~\n", first + i, phrase(3), phrase(3), lines(1), lines(2) > file
    print "72 0 0 0 0 0 0 0 0 E\n5 19 7 1d1+50 1d2+0\n50 2500\n8 8 1\nBareHandAttack: 4\nE" > file
    if (i < triggers) print "T " first + i > file
  }
  finish(file)
}

function write_objects(file,   i) {
  for (i = 0; i < objects; i++) {
    printf "#%d\n%s~\n%s~\n%s.~\n~\n", first + i, phrase(3), phrase(3), phrase(8) > file
    print "5 0 0 0 0 an 0 0 0 0 0 0 0\n0 2 4 3\n5 100 0 0 0" > file
    if (i % 3 == 0) printf "E\n%s~\n%s~\nA\n18 1\n", phrase(2), lines(2) > file
  }
  finish(file)
}

function write_triggers(file,   i, part) {
  for (i = 0; i < triggers; i++) {
    printf "#%d\n%s~\n0 g 100\n~\n", first + i, phrase(4) > file
    for (part = 0; part < 3; part++) {
      print "if %actor.is_pc% && %actor.level% < 10\n  wait 2 s" > file
      print "  say %actor.name%, " phrase(8) ".\n  %load% obj " first + roll(objects) "\nend" > file
    }
    print (i == 0 ? "%teleport% %actor% " first + 99 "\n" : "") "~" > file
  }
  finish(file)
}

function write_shop(file,   i) {
  print "v3.0~\n#" first "~\n" first "\n-1\n1.2\n0.8\n5\n-1" > file
  for (i = 0; i < 7; i++) print "%s " phrase(6) ".~" > file
  print "0\n0\n" first "\n0\n" first "\n-1\n0\n28\n0\n0" > file
  finish(file)
}

function write_zone(file,   i) {
  printf "#%d\nNobody~\n%s~\n%d %d 30 2 d 0 0 0 1 30\n", zone, phrase(3), first, first + 99 > file
  for (i = 0; i < 2 * mobs; i++) {
    printf "M 0 %d 2 %d \t(%s)\n", first + i % mobs, first + roll(rooms), phrase(3) > file
    printf "G 1 %d 99 -1 \t(%s)\n", first + i % objects, phrase(3) > file
    if (i % 2) printf "E 1 %d 99 %d \t(%s)\n", first + i % objects, i == 1 ? 5 : 16, phrase(3) > file
  }
  printf "D 0 %d 1 1\nD 0 %d 3 1\nS\n", first, first + 1 > file
  finish(file)
}
