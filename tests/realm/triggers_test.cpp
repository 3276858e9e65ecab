// What fires each type of trigger, what it is told, and what it can stop.

#include "realm/laboratory.hpp"
#include "realm/model/colour.hpp"

namespace mudlark::test {
namespace {

using namespace realm;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

using Triggers = Laboratory;

TEST_F(Triggers, AStepFiresThemInOrder) {
  resets += "M 0 100 2 101\n";
  on_mob("q 100", "%send% %actor% mob leave %direction%");
  on_mob("g 100", "%send% %actor% greet %direction%");
  on_mob("h 100", "%send% %actor% greet all");
  on_room(100, "q 100", "%send% %actor% room leave");
  on_object(100, "q 100", "%send% %actor% object leave");
  on_room(101, "g 100", "%send% %actor% enter %direction%");
  EXPECT_THAT(type("north"),
              AllOf(StartsWith("Mob leave north\nRoom leave\nObject leave\nEnter south\nRoom 101"),
                    testing::EndsWith("Greet south\nGreet all\n")));
  edit(ada())->innate.set(AffectFlag::invisible);
  EXPECT_THAT(type("south"), AllOf(Not(HasSubstr("Mob leave")), Not(HasSubstr("Greet north")),
                                   HasSubstr("Greet all")));
}

TEST_F(Triggers, EachPartOfAStepCanBeVetoed) {
  const std::string veto = "return 0";
  resets += "M 0 100 2 101\n";
  on_mob("q 100",
         "if %direction% == east && %self.room.vnum% == 100 && !%seen%\nset seen 1\nglobal "
         "seen\nreturn 0\nend");
  on_room(102, "g 100", veto);
  on_mob("g 100", veto);
  EXPECT_EQ(type("east\neast"), "");
  EXPECT_THAT(type("north"), AllOf(HasSubstr("Room 101"), HasSubstr("Room 100")));
  EXPECT_EQ(ada().room->vnum(), 100);
}

TEST_F(Triggers, EntryAndMemory) {
  on_mob("c 100", "mremember %actor%\nnorth\neast", "go");
  on_mob("i 100", "if %self.room.vnum% == 101\nreturn 0\nend");
  on_mob("o 100", "say I know you, %actor.name%.");
  type("go");
  EXPECT_THAT(type("east"), HasSubstr("I know you, Ada."));
  EXPECT_THAT(type("west\neast"), Not(HasSubstr("I know you")));
}

TEST_F(Triggers, CommandsGoToTheRoomThenMobsThenObjects) {
  const auto body = [](std::string_view who) {
    return fmt::format("%echo% {} %cmd% %arg%\nreturn 0", who);
  };
  on_object(100, "c 100", body("floor"), "lo");
  on_object(100, "c 2", "%echo% carried", "*");
  on_mob("c 100", body("mob"), "l");
  on_room(100, "c 100", body("room"), "look");
  EXPECT_THAT(type("look at it"),
              StartsWith("Room look at it\nMob look at it\nFloor look at it\nYou see nothing"));
  EXPECT_THAT(type("l"), StartsWith("Mob l\nRoom 100"));
  EXPECT_THAT(type("get pebble\nscore"), testing::EndsWith("Carried\n"));
  game->join("Root", {.level = 34});
  EXPECT_THAT(game->type("Root", "look"), StartsWith("Room 100"));
}

TEST_F(Triggers, SpeechMatchesWholeWords) {
  on_mob("d 0", "say phrase: %speech%", "open sesame");
  on_room(100, "d 100", "if %actor.is_pc%\n%echo% list\nend", "cat \"big dog\"");
  EXPECT_THAT(type("say Well, OPEN SESAME!"), HasSubstr("phrase: Well, OPEN SESAME!"));
  EXPECT_THAT(type("say open\nsay catch a dog"),
              AllOf(Not(HasSubstr("phrase")), Not(HasSubstr("List"))));
  EXPECT_THAT(type("say a big dog"), HasSubstr("List"));
}

TEST_F(Triggers, ActHearsActionsButNotSpeech) {
  on_mob("e 0", "say %actor.name% / %object.vnum% / %arg%", "gets a pebble");
  EXPECT_THAT(type("say she gets a pebble"), Not(HasSubstr("newt")));
  EXPECT_THAT(type("get pebble"), HasSubstr("'Ada / 100 / Ada gets a pebble.'"));
}

TEST_F(Triggers, ThingsCanRefuseToBeHandled) {
  resets += "O 0 101 1 100\nO 0 102 1 100\nO 0 103 1 100\n";
  const std::string once =
      "if !%done%\nset done 1\nglobal done\n%send% %actor% no %victim.name%%command%\nreturn "
      "0\nelse\nunset done\nend";
  on_object(100, "ghi 100", once);
  on_object(102, "jl 0", once);
  on_object(103, "s 0", once);
  type("get sack\nget hat\nget bun");
  edit_player(ada())->fullness = 0;
  const std::vector<std::array<std::string, 3>> cases{
      {"get pebble", "No\n", "You get"},      {"put pebble sack", "No\n", "You put"},
      {"get pebble sack", "No\n", "You get"}, {"drop pebble", "No\n", "You drop"},
      {"get pebble", "No\n", "You get"},      {"give pebble newt", "No a newt\n", "You give"},
      {"wear hat", "No\n", "You settle"},     {"remove hat", "No\n", "You remove"},
      {"eat bun", "No eat\n", "You eat"}};
  for (const auto& [line, refusal, success] : cases) {
    EXPECT_EQ(type(line), refusal) << line;
    EXPECT_THAT(type(line), StartsWith(success));
  }
}

TEST_F(Triggers, ARoomCanRefuseWhatIsDropped) {
  on_room(100, "h 100", "%echo% not %object.shortdesc%\nreturn 0");
  edit(ada())->gold += 5;
  EXPECT_THAT(type("get pebble\ndrop pebble\ndrop 5 coins"),
              HasSubstr("Not a pebble\nNot 5 gold coins"));
  EXPECT_EQ(ada().gold, 5);
  EXPECT_EQ(ada().inventory.size(), 1);
  EXPECT_THAT(type("junk pebble"), StartsWith("You throw away"));  // It never touches the floor.
}

TEST_F(Triggers, ReceiveAndBribe) {
  on_mob("j 100", "say %object.shortdesc% from %actor.name%\n%purge% %object%");
  on_mob("m 5", "say %amount% will do");
  edit(ada())->gold += 9;
  EXPECT_EQ(type("get pebble\ngive pebble newt"),
            "You get a pebble.\nA newt says, 'a pebble from Ada'\n");
  EXPECT_THAT(type("give 4 coins newt"), Not(HasSubstr("will do")));
  EXPECT_THAT(type("give 5 coins newt"), HasSubstr("5 will do"));
}

TEST_F(Triggers, DoorsAndSpells) {
  on_mob("r 100", "say %cmd% %direction%\n%door% 100 up room 102");
  on_room(100, "r 100", "if %cmd% == open\nreturn 0\nend");
  on_room(100, "c 100", "dg_cast 'invisibility' %arg%", "zap");
  on_mob("p 100", "say %spell% %spellname%\nreturn 0");
  on_object(100, "p 100", "%echo% pebble\nreturn 0");
  on_room(100, "p 100", "%echo% at %victim.name%%object.name%");
  EXPECT_THAT(type("close door"), HasSubstr("'close north'\nYou close the door."));
  EXPECT_THAT(type("open door"), Not(HasSubstr("You open")));
  EXPECT_EQ(type("zap newt\nzap pebble"),
            "At a newt\nA newt says, '29 invisibility'\nAt pebble\nPebble\n");
}

TEST_F(Triggers, AFightFromFirstBlowToDeath) {
  on_mob("u 100", "if %self.hitp% > 3\nreturn 3\nelse\nreturn 100\nend");
  on_mob("l 50", "say down to %self.hitp%");
  on_mob("k 100", "say take that, %actor.name%");
  on_mob("f 100", "say %actor.name% got me\n%load% obj 103\n%damage% %self% 5");
  const std::string fight = type("kill newt");
  EXPECT_THAT(fight + wait(3s),
              AllOf(HasSubstr("down to 3"), HasSubstr("take that, Ada"), HasSubstr("Ada got me")));
  EXPECT_THAT(type("look in corpse"), HasSubstr("a bun"));
}

TEST_F(Triggers, AnOwnerMayVanishAtAnyPoint) {
  resets += "M 0 100 3 100\nM 0 100 3 100\n";
  on_mob("fu 100", "%purge% %self%\n%echo% never");
  on_mob("j 100", "%purge% %self%");
  on_object(100, "h 100", "%purge% %self%");
  EXPECT_THAT(type("get pebble\ngive pebble newt\ndrop pebble\nkill newt") + wait(5s),
              Not(HasSubstr("Never")));
  EXPECT_EQ(realm().world().mob_count(100), 1);
  EXPECT_EQ(realm().world().object_count(100), 0);
}

TEST_F(Triggers, AWaitingRunOutlivesItsActorButNotItsOwner) {
  on_mob("d 1", "wait 2 s\n%send% %actor% psst\n%teleport% %actor% 101\nsay [%actor.name%]", "*");
  on_room(100, "c 100", "%purge% newt", "zap");
  realm();
  game->join("Bea");
  game->type("Bea", "say bye");
  game->type("Bea", "quit");
  type("say it cannot fire while it waits");
  EXPECT_EQ(wait(5s), "A newt says, '[]'\n");
  type("say again\nzap");
  EXPECT_EQ(wait(5s), "");
  EXPECT_THAT(errors(), IsEmpty());
}

TEST_F(Triggers, RandomAndTimeRestInAnEmptyZoneUnlessGlobal) {
  const std::string count = "eval n %n% + 1\nglobal n";
  on_mob("b 100", count);
  on_room(101, "ab 100", count);
  on_object(100, "b 100", count);
  on_room(100, "t 11", "%echo% it is %time%");
  const auto counts = [&] {
    std::vector<std::string> all;
    for (const Entity owner : game->realm().world().scripted()) {
      if (const Variable* n = owner.variables()->find("n")) all.push_back(n->value);
    }
    return all;
  };
  type("quit");
  game->sandbox().wait(27s);
  EXPECT_THAT(counts(), ElementsAre("2", "2"));
  wait(13s);
  EXPECT_THAT(counts(), ElementsAre("3", "1", "3"));
  EXPECT_THAT(wait(40s), HasSubstr("It is 11"));
  EXPECT_THAT(wait(80s), Not(HasSubstr("It is 1")));
}

TEST_F(Triggers, LoadResetLoginAndTimer) {
  resets +=
      "M 0 101 1 100\nT 1 0 100 100\nV 1 0 0 100 mood quite cross\nE 1 102 1 6\nT 1 0 101 100\n";
  on_mob("c 100", "say %mood%", "prod");
  on_mob("n 100", "sit");
  on_object(102, "j 100", "return 0");
  on_object(100, "n 100", "otimer 2");
  on_object(100, "f 0", "%echo% bang");
  on_room(100, "f 100", "%load% obj 103");
  on_room(100, "s 100", "%send% %actor% welcome");
  realm();
  EXPECT_THAT(game->seen("Ada"), AllOf(HasSubstr("A newt is sitting"), HasSubstr("A bun is here"),
                                       HasSubstr("Welcome\n")));
  EXPECT_EQ(type("prod"), "A toad says, 'quite cross'\n");
  EXPECT_THAT(type("look toad"), Not(HasSubstr("hat")));
  EXPECT_THAT(wait(game_hour), Not(HasSubstr("Bang")));
  EXPECT_THAT(wait(game_hour), HasSubstr("Bang"));
}

TEST_F(Triggers, ACharmedMobIsSilent) {
  on_mob("d 1", "say heard", "*");
  on_room(100, "c 100", "dg_affect newt charm on 5", "charm");
  EXPECT_THAT(type("say one"), HasSubstr("heard"));
  EXPECT_THAT(type("charm\nsay two"), Not(HasSubstr("heard")));
}

TEST_F(Triggers, AReloadChangesScriptsButLetsAWaitingRunFinish) {
  on_mob("c 100", "%door% 100 up room 102\n%door% 100 up flags abc\nwait 2 s\nsay old", "try");
  type("try");
  on_room(100, "c 100", "%echo% added", "more");
  write();
  world.with("100.trg", "#100\nA test~\n0 c 100\ntry~\nsay new\n~\n$\n");
  game->sandbox().hub().turn(nullptr, [&] { realm().reload(); });
  EXPECT_THAT(wait(3s), HasSubstr("'old'"));
  EXPECT_EQ(type("try\nmore"), "A newt says, 'new'\nAdded\n");
  EXPECT_EQ(type("open up"), "The door is locked.\n");
}

/// "red:text|text".
std::string runs_of(std::string_view coded, std::string_view leads) {
  constexpr Names<8> colours{"", "red", "green", "yellow", "blue", "magenta", "cyan", "white"};
  std::string all;
  apply_colour(Text().add(with_colour_markup(coded, {std::string(leads)})).add("!"))
      .each_run([&](Style style, std::string_view run) {
        all += fmt::format("{}{}{}:{}|", style.bold ? "bright " : "",
                           colours.at(ordinal(style.colour)),
                           style.shade == 0 ? "" : fmt::format("#{:X}", style.shade), run);
      });
  return all;
}

TEST(Ink, CodesBecomeStyles) {
  EXPECT_EQ(runs_of("a @rred @Ggreen@n one", "@"), ":a |red:red |bright green:green|: one!|");
  EXPECT_EQ(runs_of("@bleft on", "@"), "blue:left on|:!|");
  EXPECT_EQ(runs_of("@[F510]rgb@[B005]@_@+bold", "@"), "red#FF5F01:rgb|bright red#FF5F01:bold|:!|");
  EXPECT_EQ(runs_of("a@*b @@ @z@(go@)@<send>.&r", "@"), ":a@b @@ go.&r!|");
  EXPECT_EQ(runs_of("&Rup&n & down && @r", "&"), "bright red:up|: & down && @r!|");
}

TEST_F(Triggers, ColouredNamesAreRaisedAndShownWithoutTheirCodes) {
  settings = "colour_codes = 'both'\nrules.colour_in_speech = false";
  on_room(
      100, "c 100",
      "%echo% @Rred&n\nset p pebble\nnop %p.oset(shortdesc @ga gem@n)%\n%force% %actor% eat pebble",
      "try");
  EXPECT_EQ(type("try"), "Red\nYou are carrying no pebble.\n");
  EXPECT_EQ(type("get pebble\neat pebble\nsay @Rno"),
            "You get a gem.\nA gem is not food.\nYou say, '@Rno'\n");
}

}  // namespace
}  // namespace mudlark::test
