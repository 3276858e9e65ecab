// Statements, fields and commands, and the limits on them.

#include "base/strings.hpp"
#include "realm/dg/fields.hpp"
#include "realm/dg/script_call.hpp"
#include "realm/laboratory.hpp"
#include "support/paths.hpp"

namespace mudlark::test {
namespace {

using namespace realm;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Language : public Laboratory {
 protected:
  /// Each pair is some text, and what it must come to after `setup` has run.
  void expect_values(std::string_view setup,
                     const std::vector<std::pair<std::string, std::string>>& cases) {
    std::string body(setup);
    for (const auto& [text, value] : cases) body += fmt::format("\n%echo% [{}]", text);
    const std::string seen = run(body);
    std::string_view rest = std::string_view(seen).substr(seen.find('['));
    for (const auto& [text, value] : cases) EXPECT_EQ(take_line(rest), "[" + value + "]") << text;
    EXPECT_THAT(errors(), IsEmpty());
  }
};

std::string repeated(std::string_view line, int times) {
  std::string text;
  for (; times > 0; --times) text += line;
  return text;
}

TEST_F(Language, Choices) {
  EXPECT_EQ(run("if 0\n%echo% a\nelseif 1\nif 0\n%echo% b\nelse\n%echo% c\nend\nelseif 1\n%echo% "
                "d\nelse\n%echo% e\nend\n%echo% f"),
            "C\nF\n");
  EXPECT_EQ(run("if 0\nelse if 0\n%echo% taken\nend"), "Taken\n");
  EXPECT_EQ(run("switch 1 + 1\ncase 1\n%echo% a\ncase 02\n%echo% b\ncase 3\n%echo% "
                "c\nbreak\ndefault\n%echo% d\ndone\n%echo% e"),
            "B\nC\nE\n");
  EXPECT_EQ(run("set x 1\nswitch 1\ncase %x%\n%echo% a\nbreak\ndefault\n%echo% literal\ndone"),
            "Literal\n");
  EXPECT_EQ(run("end\n%echo% on\nif 0\n%echo% never"), "On\n");
  EXPECT_THAT(errors(),
              ElementsAre("100:5: this `end` has no `if`", "100:7: this `if` has no `end`"));
}

TEST_F(Language, LoopsPauseAfterThirtyTurnsAndStopAfterAHundred) {
  EXPECT_EQ(run("while 1\neval i %i% + 1\nif %i% == 3\nbreak\nend\ndone\n%echo% %i%"), "3\n");
  EXPECT_EQ(run("while %i% != 31\neval i %i% + 1\ndone\n%echo% %i%"), "");
  EXPECT_EQ(wait(100ms), "31\n");
  run("while %i% != 100\neval i %i% + 1\ndone\n%echo% %i%");
  EXPECT_EQ(wait(1s), "100\n");
  run("while 1\ndone\n%echo% never");
  EXPECT_EQ(wait(1s), "");
  EXPECT_THAT(errors(), ElementsAre("100:5: it was stopped after 100 turns of its loops"));
}

TEST_F(Language, ConditionsSplitFirstAndEvalSubstitutesFirst) {
  EXPECT_EQ(run("set x 1 - 1\nif %x%\n%echo% text\nend\neval y %x%\n%echo% %y%"), "Text\n0\n");
  EXPECT_EQ(run("set f level\neval y %%actor.%f%%%\n%echo% %y% 5%% [%nothing%]"), "10 5% []\n");
  EXPECT_EQ(run("if 1 || %actor.gold(3)%\nend\n%echo% %actor.gold%"), "3\n");
}

TEST_F(Language, Statements) {
  expect_values(
      "extract w 2 red green blue\ndg_letter l 2 né!\nmakeuid a %actor.id%\nmakeuid m mob "
      "newt\nmakeuid o obj pebble\nmakeuid r room\nset gone 1\nunset gone",
      {{"%w% %l%", "green é"},
       {"%a.name% %m.vnum% %o.shortdesc% %r.vnum%", "Ada 100 a pebble 100"},
       {"%gone%", ""}});
  EXPECT_THAT(run("return 0\n%echo% on\nhalt\n%echo% never"),
              AllOf(HasSubstr("On\nThere is no such command"), Not(HasSubstr("Never"))));
}

TEST_F(Language, Waits) {
  EXPECT_EQ(run("wait 5\n%echo% a\nwait 2 sec\n%echo% b\nwait 1s\n%echo% c\nwait 1 t\n%echo% "
                "d\nwait until 12:30\n%echo% %time.hour%"),
            "");
  for (const auto& [length, line] : {std::pair{500ms, "A\n"},
                                     {2000ms, "B\n"},
                                     {1000ms, "C\n"},
                                     {75'000ms, "D\n"},
                                     {109'000ms, "12\n"}}) {
    EXPECT_THAT(wait(length - 1ms), Not(HasSubstr(line)));
    EXPECT_THAT(wait(1ms), HasSubstr(line));
  }
}

TEST_F(Language, LastingVariablesAndContexts) {
  EXPECT_EQ(run("eval n %n% + 1\nglobal n\n%echo% %n% %self.n%"), "1 1\n");
  EXPECT_EQ(type("try"), "2 2\n");
  EXPECT_EQ(run("context 7\nset x a\nglobal x\n%echo% [%x%]\ncontext 8\n%echo% [%x%]\ncontext "
                "7\nunset x\n%echo% [%x%]"),
            "[a]\n[]\n[]\n");
  EXPECT_EQ(run("set x 5\nremote x %global%\nmakeuid m mob newt\nremote x %m.id%\n%echo% "
                "%global.x% %m.varexists(x)%"),
            "5 0\n");
}

TEST_F(Language, VariablesOnPlayersSurviveACrash) {
  const std::string body =
      "if %actor.varexists(seal)%\n%echo% %actor.seal%\nrdelete seal %actor.id%\nelse\nset seal "
      "wax\nremote seal %actor.id%\n%echo% stored\nend";
  EXPECT_EQ(run(body), "Stored\n");
  game->crash();
  EXPECT_EQ(type("try"), "Wax\n");
  game->crash();
  EXPECT_EQ(type("try"), "Stored\n");
}

TEST_F(Language, TextAndBuiltInNames) {
  expect_values(
      "set t one two three\nset c ki",
      {{"%t.car%/%t.cdr%/%t.cdr.car%", "one/two three/two"},
       {"%t.strlen% %t.charat(5)% %t.toupper% %t.trim%", "13 t One two three one two three"},
       {"%t.contains(TWO)% %t.contains(four)% %c.mudcommand%", "1 0 kill"},
       {"%time.hour% %time.day% %time.month% %time.year%", "10 1 1 1000"},
       {"%random.1% %random.0%", "1 0"},
       {"%people.100% %findmob.100(100)% %findobj.100(pebble)% %findobj.101(100)%", "2 1 1 0"}});
  EXPECT_THAT(run("%echo% %random.dir% %random.char.level%"),
              testing::MatchesRegex("(North|East) 10?\n"));
}

TEST_F(Language, CharacterFields) {
  expect_values(
      "%load% obj 102 %actor% head\n%load% obj 101 %actor%\nset sack %lastloaded%\n%load% obj 103 "
      "%sack%\nset n newt\ndg_affect %actor% sanct on 2\nnop %actor.skillset(magic missile 40)%",
      {{"%actor.name% %actor.alias% %actor.vnum% %actor.is_pc% %actor.class% %actor.sex%",
        "Ada Ada -1 1 Magic User female"},
       {"%actor.heshe% %actor.himher% %actor.hisher% %n.heshe%", "she her her it"},
       {"%n.name% %n.vnum(100)% %n.is_pc% %n.npcflag(sentinel)% %n.npcflag(aggr)%",
        "a newt 1 0 1 0"},
       {"%actor.room.vnum% %actor.next_in_room.name% "
        "/%actor.fighting%%actor.master%%actor.follower%",
        "100 a newt /"},
       {"%actor.eq(head).vnum% %actor.eq(6).vnum% %actor.eq(*)% /%actor.eq(wield)%", "102 102 1 /"},
       {"%actor.inventory.vnum% /%actor.inventory(103)% %actor.has_item(103)% "
        "%actor.has_item(pebble)%",
        "101 / 1 0"},
       {"%actor.gold(7)% %actor.gold(-9)% %actor.questpoints(4)% %n.hitp(-2)% %n.maxhitp(4)%",
        "7 0 4 4 10"},
       {"%n.exp(5000)% %n.str(2)% %n.cha(99)% %n.hitroll(3)% %n.saving_spell(-1)% %n.mana(1)% "
        "%n.move%",
        "1030 13 25 3 -1 11 50"},
       {"%actor.align(-2000)% %actor.thirst(3)% %actor.hunger% %actor.drunk(99)% "
        "%n.level(4)%%n.level%",
        "-1000 3 24 24 4"},
       {"%n.pos(sitting)% %actor.title(the Bold)% %n.armor% %n.weight% %actor.canbeseen%",
        "Sitting the Bold 90 200 1"},
       {"%actor.pref(AUTOEX)% %actor.pref(SUMN)% %actor.affect(sanct)% %actor.affect(bless)%",
        "1 0 1 0"},
       {"%actor.is_thief(on)% %actor.is_thief(off)% %actor.is_killer% %actor.skill(magic missile)%",
        "1 0 0 40"},
       {"%actor.quest% %actor.questdone(1)% %self.hasattached(100)% %n.hasattached(100)%",
        "0 0 1 0"}});
}

TEST_F(Language, ObjectAndRoomFields) {
  expect_values(
      "%load% obj 101\nset s %lastloaded%\n%load% obj 103 sack\n%load% obj 103 sack\n%load% obj "
      "102 %actor% head\nset h %lastloaded%\nset p %self.contents(100)%\n%door% 100 north flags "
      "abc",
      {{"%p.name% %p.shortdesc% %p.type% %p.is_pc% %p.val0%%p.val1%%p.val2%%p.val3% %p.timer%",
        "pebble a pebble OTHER -1 1234 0"},
       {"%p.cost(5)% %p.cost_per_day% %p.weight(2)% %s.weight%", "25 3 3 3"},
       {"%s.contents.vnum% %s.count(bun)% %s.has_in(102)% %p.next_in_list.vnum% %s.is_inroom.vnum%",
        "103 2 0 101 100"},
       {"%h.worn_by.name% /%h.carried_by% %h.room.vnum% %h.wearflag(head)% %h.extra(glow)% "
        "%h.affects(blind)%",
        "Ada / 100 1 1 0"},
       {"%p.oset(shortdesc a gem)% %p.shortdesc% %p.vnum% %h.oset(apply hitroll 2)% "
        "%actor.hitroll%",
        "1 a gem 100 1 2"},
       {"%self.name% %self.sector% %self.roomflag(dark)% %self.zonenumber% %self.zonename% "
        "%self.weather%",
        "Room 100 Inside 0 1 One sunny"},
       {"%self.people.name% %self.north% %self.east(bits)% /%self.south%",
        "Ada DOOR CLOSED LOCKED NOBITS /"},
       {"%self.north(vnum)% %self.north(key)% %self.east(room).name%", "101 -1 Room 102"}});
}

TEST_F(Language, AnAlteredItemStaysAltered) {
  run("%load% obj 100 %actor%\nnop %lastloaded.oset(shortdesc a gem)% %lastloaded.cost(5)%");
  game->crash();
  EXPECT_THAT(type("inventory"), HasSubstr("a gem"));
  EXPECT_EQ(ada().inventory.newest()->record->cost, 25);
}

TEST_F(Language, MessagesAreWordedForEachReader) {
  run("%echo% ~%actor% drops ^%actor% `pebble on |newt foot. *** \\~newt\n%echoaround% %actor% "
      "around\n%send% %actor% sent\n%asound% next door\n%zoneecho% 150 zone\n%recho% 101 101 "
      "range");
  game->join("Bea");
  game->join("Cal", {.room = 101});
  EXPECT_EQ(type("try"), "You drops your a pebble on a newt's foot. *** ~newt\nSent\nZone\n");
  EXPECT_EQ(game->seen("Bea"),
            "Ada drops her a pebble on a newt's foot. *** ~newt\nAround\nZone\n");
  EXPECT_EQ(game->seen("Cal"), "Next door\nZone\nRange\n");
}

TEST_F(Language, MovingMakingAndUnmaking) {
  EXPECT_THAT(run("%load% mob 101 102\n%at% 102 %load% obj 103\n%move% pebble 102\n%teleport% all "
                  "102\n%force% %actor% look"),
              AllOf(HasSubstr("Room 102"), HasSubstr("A toad"), HasSubstr("A newt"),
                    HasSubstr("A bun"), HasSubstr("A pebble")));
  EXPECT_THAT(run("%purge% %actor%\n%purge% newt\n%force% all look"),
              AllOf(HasSubstr("A pebble"), Not(HasSubstr("newt"))));
  EXPECT_THAT(run("%purge%\n%force% ada look"),
              AllOf(HasSubstr("Room 100"), Not(HasSubstr("is here"))));
}

TEST_F(Language, WhatAScriptMovesOffAPlayerSurvivesACrash) {
  resets = "O 0 102 1 100\n";
  on_object(102, "c 7", "%move% 102", "doff");
  type("get hat\ndoff");
  game->crash();
  EXPECT_THAT(type("east"), HasSubstr("A hat is here."));
}

TEST_F(Language, Doors) {
  run("%door% 100 up room 102\n%door% 100 up flags ab\n%door% 100 up name hatch\n%door% 100 up "
      "description A hatch.\n%door% 100 east purge\n%door% 100 n key 100\n%door% 100 n flags 7");
  EXPECT_THAT(type("look\nlook up"),
              AllOf(HasSubstr("[ Exits: (n) (u) ]"), HasSubstr("A hatch.\nThe hatch is closed.")));
  EXPECT_THAT(type("get pebble\nunlock door\nopen hatch\nup"),
              AllOf(HasSubstr("You unlock the door"), HasSubstr("Room 102")));
}

TEST_F(Language, DamageIsDirectAndCanKill) {
  EXPECT_EQ(run("set n newt\ndg_affect newt sanct on 1\n%damage% newt 4\n%echo% %n.hitp%\n%damage% "
                "newt -50\n%echo% %n.hitp%/%n.fighting%"),
            "2\n6/\n");
  EXPECT_THAT(run("%damage% newt 99999999999\n%damage% %actor% 9999"),
              AllOf(HasSubstr("A newt is dead"), HasSubstr("draw breath again")));
}

TEST_F(Language, SpellsAndAffects) {
  EXPECT_THAT(run("dg_cast 'armor' %actor%\ndg_affect %actor% maxhit 50 2"),
              HasSubstr("The air hardens"));
  EXPECT_THAT(type("affects"), AllOf(HasSubstr("armor"), HasSubstr("(health +50), for 2 hours")));
  EXPECT_EQ(realm().world().characters().size(), 2) << "the stand-in has gone";
  EXPECT_EQ(
      run("dg_affect %actor% blind on 5\ndg_affect %actor% str off\n%echo% %actor.affect(blind)%"),
      "0\n");
}

TEST_F(Language, WhatOnlyMobsDo) {
  on_mob("c 100",
         "%load% obj 103\n%load% obj 102\nmjunk bun\ngive hat %actor%\nmfollow %actor%\n%at% 102 "
         "drop all\n%transform% 101\nsay %self.name% %self.vnum% %self.hitp% "
         "%self.inventory%\n%transform% -101\nsay %self.hitp%",
         "a");
  on_mob("c 100", "mfollow self\nmgoto 101\nmhunt %actor%", "b");
  EXPECT_THAT(type("a"), AllOf(HasSubstr("gives you a hat"),
                               HasSubstr("A toad says, 'a toad 100 6'"), HasSubstr("'500'")));
  EXPECT_THAT(type("east"), HasSubstr("A toad arrives"));
  type("b");
  EXPECT_THAT(wait(10s), Not(HasSubstr("toad")));
  EXPECT_THAT(wait(10s), HasSubstr("A toad arrives from the west"));
  EXPECT_TRUE(ada().opponent);
}

TEST_F(Language, WhatOnlyObjectsDo) {
  on_object(100, "c 7",
            "otimer 2\noset 0 9\n%echo% %self.val0% %self.timer%\n%transform% 102\n%move% 101",
            "rub");
  EXPECT_EQ(type("rub"), "9 2\n");
  EXPECT_THAT(type("north"), HasSubstr("A hat is here."));
}

TEST_F(Language, AttachAndDetach) {
  on_room(100, "c 100", "attach 101 %self.id%\ndetach 100 %self.id%\n%echo% first", "try");
  on_room(101, "c 100", "%echo% second\ndetach all %self.id%", "try");
  EXPECT_THAT(type("try\ntry\ntry"),
              testing::StartsWith("First\nSecond\nThere is no such command"));
}

TEST_F(Language, ErrorsAreCountedAndTheRunGoesOn) {
  EXPECT_EQ(run("%echoround% x\nnop %actor.nmae%\n%load% obj 999\n%door% 100 sideways\n%echo% on"),
            "On\n");
  type("try");
  EXPECT_THAT(
      errors(),
      ElementsAre("100:5: `x` is not a command", "100:6: Ada has no field or variable `nmae`",
                  "100:7: there is no object `999`", HasSubstr("100:8: `door` must be")));
  EXPECT_EQ(realm().scripts().error_count(), 8);
}

TEST_F(Language, WhatPlayersTypeIsOnlyText) {
  settings = "rules.colour_in_speech = false";

  on_room(100, "d 1", "eval said %speech%\n%echo% %said%", "*");
  EXPECT_THAT(type("say %actor.gold(9)% @Rred"), HasSubstr("\n%actor.gold(9)% @Rred\n"));
  EXPECT_EQ(ada().gold, 0);
}

TEST_F(Language, ScriptsHaveNoStaffPowers) {
  run("nop %actor.level(34)%\n%force% %actor% load mob 101\n%force% %actor% delete\n%force% newt "
      "load mob 101\n%damage% %actor% 1");
  EXPECT_EQ(ada().level, 30);
  game->join("Root", {.level = 34});
  game->type("Root", "nohassle off");
  EXPECT_EQ(game->type("Root", "try"), "A script tried to use your 'load', and was refused.\n");
  EXPECT_EQ(realm().world().mob_count(101), 0);
}

TEST_F(Language, StepsAreBounded) {
  const auto lines = [](int count) { return repeated("case 1\n", count) + "wait 1\n%echo% done"; };
  run(lines(100'000 - 1));
  EXPECT_EQ(wait(1s), "Done\n");
  run(lines(100'000));
  EXPECT_EQ(wait(1s), "");
  EXPECT_THAT(errors(), ElementsAre("100:100005: it was stopped after 100,000 steps"));
}

TEST_F(Language, TextIsBoundedAndCutBetweenCharacters) {
  run("set x é\n" + repeated("set x %x%%x%\n", 40) + "set x y%x%\nremote x %actor.id%");
  EXPECT_THAT(errors(), Contains(HasSubstr("cut short at 4,096 bytes")));
  game->crash();
  EXPECT_EQ(ada().player->variables.find("x")->value, "y" + repeated("é", 2044));
}

TEST_F(Language, ThingsMadeAreBounded) {
  run(repeated("%load% obj 103\n", script_limit::things_made + 1));
  EXPECT_EQ(realm().world().object_count(103), script_limit::things_made);
  EXPECT_THAT(errors(), ElementsAre(HasSubstr("100:255: nothing was loaded")));
}

TEST_F(Language, AMobThatBreedsIsBounded) {
  on_mob("n 100", "wait 1\n%load% mob 100 102\n%load% mob 100 102");
  wait(5s);
  EXPECT_EQ(realm().world().mob_count(100), script_limit::mob_copies);
}

TEST_F(Language, NestingIsBounded) {
  on_mob("n 100", "%load% mob 100");
  EXPECT_EQ(realm().world().mob_count(100), 1 + 10);
  EXPECT_THAT(errors(), ElementsAre(HasSubstr("100:5: it did not fire")));
  run(repeated("%at% 100 ", 50) + "%echo% deep");
  EXPECT_THAT(errors(), ElementsAre(HasSubstr("more than 10 commands")));
}

TEST_F(Language, AWorldMaySetItsOwnLimits) {
  settings = "[limits]\nscript_steps = 5000\ntrigger_nesting = 30\n";
  on_mob("n 100", "%load% mob 100");
  EXPECT_EQ(realm().world().mob_count(100), 1 + 30);
  run(repeated("case 1\n", 5001));
  EXPECT_THAT(errors(), Contains(HasSubstr("stopped after 5,000 steps")));
}

TEST_F(Language, TheDeepestNestingThatCanBeSetIsStoredWhole) {
  settings = "[limits]\ncontainer_nesting = 50\n";
  run("%load% obj 101 %actor%\nset last %lastloaded%\n" +
      repeated("%load% obj 101 %last%\nset last %lastloaded%\n", 51));
  const auto depth = [&] {
    int levels = 0;
    for (const Object* in = ada().inventory.newest(); !in->contents.empty();
         in = in->contents.newest())
      ++levels;
    return levels;
  };
  EXPECT_EQ(depth(), 50);
  game->crash();
  EXPECT_EQ(depth(), 50);
}

TEST_F(Language, MobsThatAnswerEachOtherFallSilent) {
  resets = repeated("M 0 100 9 100\n", 9);
  on_mob("e 1", "emote nods.", "nods");
  type("emote nods.");
  EXPECT_THAT(errors(), Not(IsEmpty()));
  EXPECT_EQ(wait(5s), "");
}

TEST_F(Language, VariablesTriggersAndAffectsAreBounded) {
  run(repeated("eval i %i% + 1\nset v%i% 1\nremote v%i% %actor.id%\nunset v%i%\n", 1001) +
      repeated("attach 100 %self.id%\ndg_affect %actor% str 1 9\n", 101));
  EXPECT_EQ(ada().player->variables.all.size(), script_limit::variables);
  EXPECT_EQ(ada().affects.size(), script_limit::attachments);
  EXPECT_EQ(ada().room->script->triggers.size(), script_limit::attachments);
}

TEST(ScriptManual, NamesEveryCommandAndField) {
  const std::string manual = read_file(project("docs/scripts.md"));
  std::set<std::string> words{""};
  std::string word;
  for (const char c : manual) {
    if (is_letter(c) || is_digit(c) || c == '_') {
      word += c;
    } else {
      words.insert(std::exchange(word, {}));
    }
  }
  const auto expect_all = [&](auto table) {
    for (const auto& row : table) {
      const std::string name(row.name);
      EXPECT_TRUE(words.contains(name) || words.contains("m" + name) || words.contains("o" + name))
          << name;
    }
  };
  for (const auto table : {script_statements(), script_magic_commands(), script_message_commands(),
                           script_character_commands(), script_entity_commands()})
    expect_all(table);
  expect_all(character_fields());
  expect_all(object_fields());
  expect_all(room_fields());
}

}  // namespace
}  // namespace mudlark::test
