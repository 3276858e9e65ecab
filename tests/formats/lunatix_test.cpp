#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/failure.hpp"
#include "formats/basic.hpp"
#include "formats/lunatix/colours.hpp"
#include "formats/lunatix/link_to.hpp"
#include "formats/lunatix/lists.hpp"
#include "formats/lunatix/player.hpp"
#include "formats/lunatix/settings.hpp"

namespace mudlark::lunatix {
namespace {

using namespace std::chrono;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Field by field, with the widths of the structures document.
std::string sample_record() {
  return "Mr. Rogers     "s + "1234    " + "99999999" + "M" + "0110" +  //
         "+#+ +4" + "12 " + "32" + "++++" + "7  " + " |" +              //
         "C" + "L" + "48      " + "5000    " + "12" + "05/22/95" + "9 " + "2" + "101" +
         "Big Norman" + "250     " + std::string(132, ' ');
}

std::string with(std::size_t offset, std::string_view bytes) {
  return sample_record().replace(offset, bytes.size(), bytes);
}

TEST(LunatixRecord, HasEveryFieldWhereTheDocumentPutsIt) {
  const Player expected{.alias = "Mr. Rogers",
                        .money = 1234,
                        .stash = 99'999'999,
                        .sex = "M",
                        .code = "0110",
                        .tried_escape = true,
                        .life = Life::reviving,
                        .did_crazy = true,
                        .advantage = true,
                        .flirted = true,
                        .next_flirt = 4,
                        .notches = 12,
                        .idle_days = 3,
                        .escapes = 2,
                        .pranked = true,
                        .awake = true,
                        .was_nuisance = true,
                        .saw_map = true,
                        .codes_guessed = 7,
                        .weapon = {3},
                        .defence = {12},
                        .hit_points = 48,
                        .experience = 5000,
                        .level = 12,
                        .last_played = 1995y / 5 / 22,
                        .closet_fights = 9,
                        .player_fights = 2,
                        .kills = 101,
                        .guard = "Big Norman",
                        .guard_pay = 250};
  ASSERT_EQ(sample_record().size(), 240);
  EXPECT_EQ(read_player(sample_record()), expected);
  EXPECT_EQ(write_player(expected), sample_record());
  EXPECT_EQ(damage_in(sample_record()), std::nullopt);
}

TEST(LunatixRecord, EachFlagHasItsOwnByteOfNotAgain) {
  const std::map<std::size_t, bool Player::*> bytes{
      {0, &Player::tried_escape},  {2, &Player::did_crazy}, {3, &Player::advantage},
      {4, &Player::flirted},       {11, &Player::pranked},  {12, &Player::awake},
      {13, &Player::was_nuisance}, {14, &Player::saw_map}};
  for (const auto& [byte, flag] : bytes) {
    Player expected = read_player(sample_record());
    expected.*flag = false;
    EXPECT_EQ(read_player(with(36 + byte, byte == 3 ? "X" : " ")), expected) << byte;
  }
}

TEST(LunatixRecord, ReadsWhatBasicWrites) {
  for (const std::string& money : {" 1200   "s, "    1200"s, "00001200"s, "1200\0\0\0\0"s,
                                   " 1.2E+03"s, "12D2    "s, "1 2 0 0 "s, "1200abc "s, "1200.75 "s})
    EXPECT_EQ(read_player(with(15, money)).money, 1200) << money;
  EXPECT_EQ(read_player(with(15, "        ")).money, 0);
  EXPECT_EQ(read_player(with(58, "-5      ")).hit_points, -5);
  EXPECT_EQ(read_player(with(37, "?")).life, Life::dead);
  EXPECT_EQ(read_player(with(37, "\0"s)).life, Life::alive);
  EXPECT_EQ(read_player(with(56, "M")).weapon.grade, 0);
  EXPECT_EQ(read_player(with(76, "01/02/79")).last_played, Date(2079y / 1 / 2));
  EXPECT_EQ(read_player(with(76, "01-02-80")).last_played, Date(1980y / 1 / 2));
  EXPECT_EQ(basic::val(" 1.234568E+07 "), 12'345'680);
}

TEST(LunatixRecord, ClampsNumbersAndNeverCutsDigits) {
  const std::string record =
      write_player({.money = 123'456'789, .escapes = 10, .closet_fights = 120, .kills = 1000});
  EXPECT_EQ(record.substr(15, 8), "99999999");
  EXPECT_EQ(record.substr(46, 1), "9");
  EXPECT_EQ(record.substr(56, 2), "00");
  EXPECT_EQ(record.substr(84, 6), "990999");
}

TEST(LunatixRecord, AmendingKeepsEveryOtherByte) {
  EXPECT_TRUE(rc::check([] {
    const auto record = *rc::gen::container<std::string>(240, rc::gen::arbitrary<char>());
    const Player before = read_player(record);
    Player after = before;
    after.stash = before.stash == 77 ? 78 : 77;
    RC_ASSERT(write_changes(record, before, after) ==
              std::string(record).replace(23, 8, std::to_string(after.stash) + "      "));
  }));
}

TEST(LunatixRecord, KnowsDamageAndLaterVersions) {
  EXPECT_THAT(*damage_in(with(55, " ")), HasSubstr("no bar"));
  EXPECT_THAT(*damage_in(with(23, "lots")), HasSubstr("stash"));
  EXPECT_THAT(*damage_in(with(76, "13/45/95")), HasSubstr("last_played"));
  EXPECT_THAT(*damage_in(with(76, "05/22/95  2030  ")), HasSubstr("later version"));
  EXPECT_THAT(*damage_in(with(76, "05/22/20262030  ")), HasSubstr("later version"));
  EXPECT_EQ(damage_in(with(76, "05/22/202030  ")), std::nullopt);
  EXPECT_EQ(damage_in(with(200, "\x1a\xff")), std::nullopt);
  EXPECT_TRUE(is_vacant(with(0, "DELETED2       ")));
  EXPECT_TRUE(is_vacant(std::string(240, '\0')));
}

TEST(LunatixSettings, AreWrittenAsEightRecordsAndReadInThreeForms) {
  const std::vector<std::string> entries{"Happy Acres", "C:\\L\\NEWS.TXT", "C:\\L\\OLD.TXT", " 15",
                                         "2",           "C:\\L\\"};
  std::string records;
  for (const std::string& entry : entries) records += entry + std::string(80 - entry.size(), ' ');
  const std::string keys = std::string(80, '\n') + std::string(80, '\x1a');
  const std::string lines = basic::write_lines(entries);
  for (const std::string& file : {keys + records, records, records + "\r\n\x1a", lines,
                                  "\r\n\r\n" + lines + "\r\n", "\uFEFFkey\nkey\n" + lines}) {
    Settings settings = read_settings(file);
    settings.keys = {};
    EXPECT_EQ(settings, (Settings{{}, "Happy Acres", entries[1], entries[2], 15, 2, entries[5]}));
  }
  EXPECT_EQ(write_settings(read_settings(keys + records)), keys + records.replace(240, 3, "15 "));
  EXPECT_THAT([] { read_settings("one\ntwo\n"); }, ThrowsMessage<Failure>(HasSubstr("has 2")));
  EXPECT_THROW(write_settings({.clinic = std::string(81, 'x')}), Failure);
}

TEST(LunatixLists, NamesSplitAtTheFirstTilde) {
  EXPECT_EQ(read_name(" Fred Rogers  ~ Mr~R ")->real, "Fred Rogers");
  EXPECT_EQ(read_name(" Fred Rogers  ~ Mr~R ")->alias, "Mr~R");
  EXPECT_EQ(write_name({"Real Name", "Alias Name"}), "Real Name ~Alias Name");
  EXPECT_FALSE(read_name("Fred Rogers"));
}

TEST(LunatixLists, IgmsAreInPairsAmongCommentsAndBlankLines) {
  const auto igms = read_igms(basic::read_lines(
      ";mine\r\n`@My `0NEW `@IGM\r\n\r\n;its path\nC:\\MYNEW\\NEWIGM.EXE /N\x1aJunk\r\nMore"));
  ASSERT_EQ(igms.size(), 1);
  EXPECT_EQ(igms[0].title, "`@My `0NEW `@IGM");
  EXPECT_THAT(split_command(igms[0].command), ElementsAre("C:\\MYNEW\\NEWIGM.EXE", "/N"));
  EXPECT_THAT(split_command(R"("a b"  $HOME; "")"), ElementsAre("a b", "$HOME;", ""));
}

TEST(LunatixLists, TimeLeftIsMinutesThenSeconds) {
  EXPECT_EQ(write_time_left(754'900ms), "12\r\n34\r\n");
  EXPECT_EQ(read_time_left(" 12 \r\n 34 \r\n\x1a"), 754s);
  EXPECT_EQ(read_time_left("12\n34"), 754s);
  EXPECT_EQ(read_time_left("12\r34\r"), 754s);
  for (const char* nonsense : {"", "12", "soon\n0", "-1\n0"})
    EXPECT_FALSE(read_time_left(nonsense));
}

TEST(LunatixLists, MailMarkersNameWhomToAnswer) {
  const auto letters =
      read_mail("|B\r\nHi\r\n|C\r\n|A2   Mr. Rogers\r\nHo\r\n|A  42Santa Clause\r\n|Axx\r\nLast");
  ASSERT_EQ(letters.size(), 4);
  EXPECT_THAT(letters[0].lines, ElementsAre("Hi"));
  EXPECT_EQ(letters[0].reply_to, 2);
  EXPECT_EQ(letters[1].reply_to, 42);
  EXPECT_EQ(letters[1].sender, "Santa Clause");
  EXPECT_EQ(letters[2].reply_to, std::nullopt);
  EXPECT_THAT(write_letter({{"|A1   Forged", "\r\n|A1"}, 42, "Santa Clause"}),
              ElementsAre(" |A1   Forged", " |A1", "|A42  Santa Clause"));
  const std::string file =
      basic::write_lines(write_letter({{"\xEF\xBB\xBF|A1   Forged"}, 42, "Santa"}));
  EXPECT_EQ(read_mail(file).at(0).sender, "Santa");
}

TEST(LunatixColours, AreABacktickAndACharacter) {
  EXPECT_EQ(coloured("`1a`4b`7c`8d`0e`@f`%g"),
            "\x1b[0;34ma\x1b[0;31mb\x1b[0;37mc\x1b[1;30md\x1b[1;32me\x1b[1;31mf\x1b[1;37mg");
  EXPECT_EQ(coloured("`x\x1b[2J`"), "`x[2J`");
  EXPECT_TRUE(same_name("`@A`$da ", "ADA"));
}

/// So many blank lines, but for those given.
std::string file_of(std::size_t count, const std::map<std::size_t, std::string>& given,
                    std::string_view line_end = "\r\n") {
  std::string file;
  for (std::size_t line = 1; line <= count; ++line)
    file.append(given.contains(line) ? given.at(line) : "").append(line_end);
  return file;
}

drop::Caller dropped(std::string_view name, const std::string& file) {
  return drop::read(drop::format_of(name).value(), basic::read_lines(file));
}

TEST(DropFile, Door32AsEachHostWritesIt) {
  const auto synchronet =
      dropped("/sbbs/node3/DOOR32.SYS",
              "2\n17\n38400\nSynchronet 3.20\n1\nAda King\nCountess\n90\n45\n1\n3\n");
  EXPECT_EQ(synchronet.name, "Ada King");
  EXPECT_EQ(synchronet.alias, "Countess");
  EXPECT_EQ(synchronet.time_left, 45min);
  EXPECT_EQ(synchronet.socket, 17);
  EXPECT_EQ(synchronet.node, 3);

  const auto wwiv = dropped("door32.sys", "0\n9\n38400\nWWIV 5.9\n1\n\nCountess\n90\n2700\n0\n1\n");
  EXPECT_EQ(wwiv.time_left, 45min);
  EXPECT_EQ(wwiv.name, "Countess");
  EXPECT_EQ(wwiv.socket, std::nullopt);
  EXPECT_FALSE(wwiv.ansi);

  EXPECT_FALSE(dropped("door32.sys", file_of(11, {{1, "2"}, {2, "-1"}, {6, "Ada"}})).socket);
}

TEST(DropFile, DoorSysFallsBackFromTheAliasToTheName) {
  for (const std::size_t lines : {31, 52}) {
    const auto caller = dropped(
        "DOOR.SYS", file_of(lines, {{10, "Ada King"}, {18, "32767"}, {19, "600"}, {20, "GR"}}));
    EXPECT_EQ(caller.alias, "Ada King");
    EXPECT_EQ(caller.time_left, 600min);
    EXPECT_TRUE(caller.ansi);
  }
  EXPECT_FALSE(dropped("DOOR.SYS", file_of(31, {{20, "NG"}})).ansi);
}

TEST(DropFile, DoorSysLine39MeansAnsiUnlessWwivWroteIt) {
  EXPECT_TRUE(dropped("DOOR.SYS", file_of(52, {{1, "COM1:"}, {20, "NG"}, {39, "Y"}})).ansi);
  EXPECT_FALSE(dropped("DOOR.SYS", file_of(52, {{1, "COM1"}, {20, "NG"}, {39, "Y"}})).ansi);
  EXPECT_TRUE(dropped("DOOR.SYS", file_of(52, {{1, "COM1"}, {20, "GR"}, {39, "Y"}})).ansi);
}

TEST(DropFile, DorinfoHasTwoWaysWithAName) {
  const auto name = [](const char* file, const char* first, const char* last,
                       const char* graphics) {
    return dropped(file, file_of(12, {{7, first}, {8, last}, {10, graphics}})).name;
  };
  EXPECT_EQ(name("DORINFOA.DEF", "ADA", "KING", "1"), "ADA KING");
  EXPECT_EQ(name("dorinfo1.def", "Ada King", "", "1"), "Ada King");
  EXPECT_EQ(name("DORINFO1.DEF", "LI", "LI", "1"), "LI LI");
}

TEST(DropFile, EnigmasDorinfoCannotTellCallersApart) {
  for (const char* graphics : {"1", "2"}) {
    const std::string file =
        file_of(13, {{2, "Op"}, {3, "Op"}, {7, "Ada"}, {8, "Ada"}, {10, graphics}});
    EXPECT_THAT([&] { dropped("DORINFO0.DEF", file); },
                ThrowsMessage<Failure>(HasSubstr("DOOR32.SYS")));
  }
}

TEST(DropFile, ChainCountsSecondsAndCallinfoMinutes) {
  const auto chain =
      dropped("chain.txt", file_of(30, {{2, "Countess"}, {14, "1"}, {16, "   2700.00"}}));
  EXPECT_EQ(chain.name, "Countess");
  EXPECT_EQ(chain.time_left, 45min);
  const auto callinfo =
      dropped("CALLINFO.BBS", file_of(31, {{1, "Ada"}, {5, "45"}, {6, "MONO"}}, "\n"));
  EXPECT_EQ(callinfo.name, "Ada");
  EXPECT_EQ(callinfo.time_left, 45min);
  EXPECT_FALSE(callinfo.ansi);
  EXPECT_THAT([] { dropped("CHAIN.TXT", "1\nAda\n"); },
              ThrowsMessage<Failure>(HasSubstr("2 lines")));
}

TEST(DropFile, IsWrittenOnTheLinesThatDoorsRead) {
  const drop::Caller ada{"Ada King", "Countess", 45min, true, 3};
  EXPECT_EQ(write(drop::Format::door32, ada),
            "0\r\n-1\r\n38400\r\nMudlark\r\n1\r\nAda King\r\nCountess\r\n10\r\n45\r\n1\r\n3\r\n");
  const auto door = basic::read_lines(write(drop::Format::door_sys, ada, 1));
  ASSERT_EQ(door.size(), 52);
  EXPECT_THAT(
      (std::array{door[0], door[3], door[9], door[13], door[17], door[18], door[19], door[35]}),
      ElementsAre("COM1:", "3", "Ada King", "", "2700", "45", "GR", "Countess"));
  const auto info = basic::read_lines(write(drop::Format::dorinfo, ada));
  EXPECT_THAT((std::array{info[3], info[6], info[7], info[9], info[11]}),
              ElementsAre("COM0", "Ada", "King", "1", "45"));
}

TEST(LinkToBbs, DescribesAnyDropFile) {
  const LinkTo link = read_link_to(
      "C:\\BBS\\WHO.DAT\r\n02 06 08\r\n00 00 0\r\n01 03 02\r\n03 01 03 YES\r\n00 00 00\r\nN81\r\n");
  const drop::Caller caller = read_caller(link, "T=25\r\nUser=Ada King and more\r\nyes\r\n");
  EXPECT_EQ(caller.name, "Ada King");
  EXPECT_EQ(caller.time_left, 25min);
  EXPECT_TRUE(caller.ansi);
  EXPECT_THAT([&] { read_caller(link, "T=25\r\n"); }, ThrowsMessage<Failure>(HasSubstr("line 2")));
  EXPECT_EQ(write_link_to({}),
            "DOOR.SYS\r\n10 01 25\r\n01 04 02\r\n19 01 06\r\n20 01 02 GR\r\n02 01 07\r\n"
            "N81\r\n0\r\n2\r\n1\r\n");
}

TEST(LinkToBbs, TakesTheAuthorsPresets) {
  const LinkTo dorinfo =
      read_link_to("DORINFO1.DEF\n07 01 25\n04 04 02\n12 01 06\n10 01 01 1\n05 01 07\n");
  EXPECT_EQ(read_caller(dorinfo, file_of(12, {{7, "ADA"}, {8, "KING"}})).name, "ADA KING");
  const LinkTo chain =
      read_link_to("CHAIN.TXT\n02 01 25\n21 01 2\n00 00 0\n14 01 01 1\n20 01 07\n");
  EXPECT_EQ(read_caller(chain, file_of(30, {{2, "Ada"}, {16, "120"}})).time_left, 2min);
}

}  // namespace
}  // namespace mudlark::lunatix
