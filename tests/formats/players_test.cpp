#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/dice.hpp"
#include "base/failure.hpp"
#include "base/strings.hpp"
#include "support/old_games.hpp"

namespace mudlark::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using testing::ThrowsMessage;

/// "131[120 121] 100@17": contents in brackets, and the place of what is worn.
std::string shape_of(const std::vector<players::Item>& items) {
  std::vector<std::string> all;
  for (const players::Item& item : items) {
    std::string& one = all.emplace_back(std::to_string(item.vnum));
    if (item.place > 0) one += fmt::format("@{}", item.place);
    if (!item.contents.empty()) one += "[" + shape_of(item.contents) + "]";
  }
  return join(all, " ");
}

class CircleFiles : public testing::TestWithParam<bool> {
 protected:
  void give(std::string_view file, std::initializer_list<std::pair<int, int>> items) const {
    std::string bytes = circle_rent_header();
    for (const auto& [vnum, place] : items) bytes += circle_item(wide, vnum, place).bytes;
    lib.write(file, bytes);
  }

  /// Two letters, the later first. The earlier runs on into a block that lies before it.
  std::string mail() const {
    const auto block = [this] { return CStruct(wide, 100, 256); };
    const auto head = [&](int next, int time, std::string_view text) {
      return block()
          .number(0, 0, 0, -1)
          .number(4, 8, 0, next)
          .number(8, 16, 0, 7)
          .number(12, 24, 0, 8)
          .number(16, 32, 0, time)
          .text(20, 40, text)
          .bytes;
    };
    return head(-2, 2000, "Later.\r\n") + block().number(0, 0, 0, -2).text(4, 8, "end.\r\n").bytes +
           block().number(0, 0, 0, -3).text(20, 40, "Read already.").bytes +
           head(wide ? 256 : 100, 1000, "Start, ");
  }

  const bool wide = GetParam();
  TempFolder lib;
  CStruct wren = circle_character(wide, "Wren", 7);
};

TEST_P(CircleFiles, EachFieldIsWhereTheServerPutIt) {
  wren.text(21, 21, "Small.\r\nQuick.\r\n").text(261, 261, "the Brief").text(1256, 1576, "host");
  wren.number(342, 342, 1, 2).number(352, 360, 4, 90).number(356, 364, 1, 200);
  wren.number(357, 365, 1, 150).number(372, 384, 4, -400).number(380, 400, 0, 0b101);
  wren.number(384, 408, 0, 1 << 10).number(396, 424, 2, -3).number(531, 563, 1, 60);
  wren.number(608, 640, 4, 12).number(614, 646, 2, 31).number(616, 648, 2, 3054);
  wren.number(620, 656, 0, 1 << 21).number(625, 665, 3, 0x030201).number(636, 676, 4, 4);
  wren.number(700, 760, 7, 0x0F0E0D0C0B3212).number(708, 768, 2, 5).number(710, 770, 2, 20);
  wren.number(716, 776, 2, 70).number(718, 778, 2, 80).number(720, 780, 2, -50);
  wren.number(724, 784, 4, 70'000).number(728, 788, 4, 80'000).number(732, 792, 4, 90'000);
  // The last of the 32 affects.
  wren.number(1236, 1544, 2, 33).number(1238, 1546, 2, -1).number(1240, 1548, 1, -2);
  wren.number(1241, 1549, 1, 1).number(1244, 1552, 0, 1 << 11);
  lib.write("etc/players", wren.bytes);
  lib.write("plralias/U-Z/wren.alias", "1\nk\n7\nkill $*\n1\n");

  const players::PlayerData all = read_players(lib.path());
  EXPECT_EQ(all.kind, wide ? "64-bit CircleMUD 3.1" : "32-bit CircleMUD 3.1");
  const players::Character& who = all.characters.at(0);
  EXPECT_EQ(std::tie(who.name, who.description, who.title, who.host, who.password),
            std::tuple("Wren", "Small.\nQuick.\n", "the Brief", "host", "WrG9jpIDWy"));
  EXPECT_EQ(
      std::tie(who.id, who.sex, who.character_class, who.level, who.weight, who.height, who.played),
      std::tuple(7, 2, 2, 5, 200, 150, 90s));
  EXPECT_EQ(std::tie(who.alignment, who.saves[4], who.wimpy, who.invisibility, who.load_room),
            std::tuple(-400, -3, 12, 31, 3054));
  EXPECT_EQ(std::tie(who.flags, who.affected, who.preferences), std::tuple(5, 1 << 11, 1 << 21));
  EXPECT_EQ(std::tie(who.drunkenness, who.fullness, who.thirst, who.practices),
            std::tuple(1, 2, 3, 4));
  EXPECT_EQ(std::tie(who.strength, who.percentile, who.intelligence, who.wisdom, who.dexterity,
                     who.constitution, who.charisma),
            std::tuple(18, 50, 11, 12, 13, 14, 15));
  EXPECT_EQ(std::tie(who.mana.now, who.mana.max, who.health.now, who.health.max, who.moves.now,
                     who.moves.max, who.armour),
            std::tuple(5, 100, 30, 40, 70, 80, 100));
  EXPECT_EQ(std::tie(who.gold, who.bank, who.experience), std::tuple(70'000, 80'000, 90'000));
  EXPECT_THAT(who.skills, ElementsAre(Pair(131, 60)));
  EXPECT_THAT(who.aliases, ElementsAre(Pair("k", "kill $*")));
  const players::Affect& poison = who.affects.at(0);
  EXPECT_EQ(std::tie(poison.spell, poison.hours, poison.modifier.apply, poison.modifier.amount,
                     poison.flags),
            std::tuple(33, -1, 1, -2, 1 << 12));
}

TEST_P(CircleFiles, PlacesAreTrustedOnlyIfEveryFileMakesSense) {
  lib.write("etc/players", wren.bytes + circle_character(wide, "Zed", 8).bytes);
  give("plrobjs/U-Z/wren.objs", {{100, 17}, {120, -2}, {131, -1}, {121, -1}, {132, 0}});
  const auto shape = [&] { return shape_of(read_players(lib.path()).characters.at(0).belongings); };
  EXPECT_EQ(shape(), "100@17 132[131[120] 121]");
  for (const int leftover : {19, -6, -1, -21984}) {
    give("plrobjs/U-Z/zed.objs", {{100, leftover}});
    EXPECT_EQ(shape(), "100 120 131 121 132") << leftover;
  }
}

TEST_P(CircleFiles, MailIsFollowedFromBlockToBlock) {
  lib.write("etc/players", wren.bytes);
  lib.write("etc/plrmail", mail());
  const auto letters = read_players(lib.path()).mail;
  ASSERT_EQ(letters.size(), 2);
  EXPECT_EQ(std::tie(letters[0].from, letters[0].to, letters[0].sent, letters[0].text),
            std::tuple(7, 8, from_millis(1'000'000), "Start, end.\n"));
  EXPECT_EQ(letters[1].text, "Later.\n");

  CStruct looped(wide, 0, 0);
  looped.bytes = mail();
  lib.write("etc/plrmail", looped.number(100, 256, 0, wide ? 256 : 100).bytes);
  EXPECT_THAT(read_players(lib.path()).faults, ElementsAre(HasSubstr("etc/plrmail: its blocks")));
}

TEST_P(CircleFiles, APostIsFromTheLastYearThatFitsItsWeekday) {
  lib.write("etc/players", wren.bytes);
  lib.write("etc/board.social", board_file(wide, {{"Sat Jan  1 (Wren)  :: A :: B", "Hello.\r\n"},
                                                  {"Sat Jan  1 1994 (Zed) :: Dated", ""},
                                                  {"Scrawl", ""}}));
  const auto posts = read_players(lib.path()).boards.at(3096);
  EXPECT_EQ(std::tie(posts.at(0).author, posts.at(0).subject, posts.at(0).text, posts.at(0).level),
            std::tuple("Wren", "A :: B", "Hello.\n", 9));
  EXPECT_EQ(describe(posts.at(0).day), "2000-01-01 00:00 UTC");
  EXPECT_EQ(describe(posts.at(1).day), "1994-01-01 00:00 UTC");
  EXPECT_EQ(posts.at(2).subject, "Scrawl");
}

TEST_P(CircleFiles, DamageCostsOnlyWhomItTouches) {
  const auto record = [&](std::string_view name) { return circle_character(wide, name, 8); };
  lib.write("etc/players", wren.bytes + record("Gone").number(380, 400, 0, 1 << 10).bytes +
                               record("../x").bytes + record("Zed").bytes + "cut");
  lib.write("plrobjs/U-Z/zed.objs", circle_rent_header() + "cut");
  const players::PlayerData all = read_players(lib.path());
  EXPECT_EQ(all.characters.size(), 1);
  EXPECT_THAT(all.deleted, ElementsAre("Gone"));
  EXPECT_THAT(all.faults, ElementsAre(HasSubstr("record 3 is damaged"), HasSubstr("U-Z/zed.objs"),
                                      HasSubstr("last record is cut off")));
}

TEST_P(CircleFiles, AForksLongerRecordsAreRefused) {
  const std::string longer = wren.bytes + std::string(40, '\0');
  lib.write("etc/players", longer + longer + longer);
  EXPECT_THAT([&] { read_players(lib.path()); }, ThrowsMessage<Failure>(HasSubstr("a fork")));
}

TEST_P(CircleFiles, NoDamageIsWorseThanAFailure) {
  const std::map<std::string, std::string> files{
      {"etc/players", wren.bytes + wren.bytes + wren.bytes},
      {"etc/plrmail", mail()},
      {"etc/board.mort", board_file(wide, {{"Sat Jan  1 (Wren) :: A", "B"}})},
      {"plrobjs/U-Z/wren.objs", circle_rent_header() + circle_item(wide, 100, -1).bytes},
      {"plralias/U-Z/wren.alias", "1\nk\n7\nkill $*\n1\n"}};
  Dice dice(9);
  int faults = 0;
  for (int round = 0; round < 200; ++round) {
    for (auto [name, bytes] : files) {
      const auto place = [&] {
        return static_cast<std::size_t>(dice.between(0, static_cast<int>(bytes.size()) - 1));
      };
      for (int i = 0; i < 4; ++i) bytes[place()] = static_cast<char>(dice.between(0, 255));
      lib.write(name, dice.between(0, 9) == 0 ? bytes.substr(0, place()) : bytes);
    }
    try {
      faults += read_players(lib.path()).faults.empty() ? 0 : 1;
    } catch (const Failure&) {
      ++faults;
    }
  }
  EXPECT_GT(faults, 50);
}

INSTANTIATE_TEST_SUITE_P(Widths, CircleFiles, testing::Bool(),
                         [](const auto& test) { return test.param ? "wide" : "narrow"; });

TEST(TbaFiles, AreReadHoweverTheyWereSaved) {
  TbaLib lib;
  lib.add("Wren",
          "Desc:\nSmall.\n~\nThr3: -4\nPref: aF b 0 0\nRoom: 65535\nSkil:\n1 30\n0 0\n"
          "Alis: 1\n k\n kill $*\n1\nVars: 1\nstage 12  half way\n",
          "#120\nLoc : -1\n\n#131\nLoc : 18\nVals: 1 2 3 4\n\n");
  for (const std::string_view ending : {"\n", "\r\n", "  \n"}) {
    const TempFolder copy;
    for (const char* file : {"plrfiles/index", "plrfiles/U-Z/wren.plr", "plrobjs/U-Z/wren.objs"}) {
      std::string text = "\xEF\xBB\xBF\n";
      for (const char next : read_file(lib / file))
        text += next == '\n' ? ending : std::string{next};
      copy.write(file, text);
    }
    const players::Character who = read_players(copy.path()).characters.at(0);
    EXPECT_EQ(std::tie(who.password, who.description, who.saves[2], who.load_room, who.preferences),
              std::tuple(wren_hash, "Small.\n", -4, -1, 0x2'8000'0001));
    EXPECT_THAT(who.skills, ElementsAre(Pair(1, 30)));
    EXPECT_THAT(who.aliases, ElementsAre(Pair("k", "kill $*")));
    EXPECT_EQ(std::tie(who.variables.at(0).context, who.variables.at(0).value),
              std::tuple(12, "half way"));
    EXPECT_EQ(shape_of(who.belongings), "131@18[120]");
  }
}

TEST(TbaFiles, OlderFormsAreRead) {
  TbaLib lib;
  lib.add("Wren", "Act : 5\nAffs:\n36 4 0 0 8\n0 0 0 0 0\nAlis: 1\nk\nkill\n0\n");
  lib.write("plrvars/U-Z/wren.mem", "stage 0 two\n");
  const players::Character who = read_players(lib.path()).characters.at(0);
  EXPECT_EQ(std::tie(who.flags, who.affects.at(0).flags), std::tuple(5, 1 << 8));
  EXPECT_THAT(who.aliases, ElementsAre(Pair("k", "kill")));
  EXPECT_EQ(who.variables.at(0).value, "two");
}

TEST(TbaFiles, ContentsWithNoContainerAreCarried) {
  TbaLib lib;
  lib.add("Wren", "", "#120\nLoc : -2\n\n#131\n\n#121\nLoc : -1\n\n");
  EXPECT_EQ(shape_of(read_players(lib.path()).characters.at(0).belongings), "120 131 121");
}

TEST(TbaFiles, AFaultNamesItsFileAndLine) {
  TbaLib lib;
  lib.add("Ada", "Gold: lots\n");
  lib.add("Bea", "Skil:\n1 30\n");
  lib.add("Cat", "", "#100\n");
  lib.write("plrobjs/A-E/cat.objs", "2 0 0 0 0 0\n#100\n");
  lib.add("Dot");
  lib.write("plrfiles/A-E/dot.plr", "Name: Dot\nLevl: 5\nHit : 9/9\n");
  lib.add("Eve", "Clan:\n1 2\n0 0\nGold: 5\n");
  lib.write("plrfiles/index",
            "9 ../etc 1 0 0\n8 gone 1 ac 0\n7 lost 1 0 0\n" + read_file(lib / "plrfiles/index"));
  const players::PlayerData all = read_players(lib.path());
  EXPECT_THAT(all.faults, ElementsAre(HasSubstr("plrfiles/index:1: the name is not all letters"),
                                      HasSubstr("plrfiles/K-O/lost.plr: No such file"),
                                      HasSubstr("plrfiles/A-E/ada.plr:20: a number is expected"),
                                      HasSubstr("plrfiles/A-E/bea.plr:21: the file is cut off"),
                                      HasSubstr("plrobjs/A-E/cat.objs:2: the file is cut off"),
                                      HasSubstr("dot.plr:3: it lacks Hit, or all of Cha")));
  EXPECT_THAT(all.deleted, ElementsAre("Gone"));
  EXPECT_EQ(all.characters.at(0).gold, 5);
  EXPECT_THAT(all.characters.at(0).foreign_tags, ElementsAre(testing::Key("Clan")));
}

TEST(TbaFiles, AnotherEncodingIsNoticed) {
  TbaLib lib;
  lib.add("Wren",
          "Titl: la f\xE9"
          "e\n");
  EXPECT_THAT(read_players(lib.path()).misencoded, ElementsAre("plrfiles/U-Z/wren.plr:20"));
  const players::PlayerData all = read_players(lib.path(), "latin1");
  EXPECT_THAT(all.misencoded, IsEmpty());
  EXPECT_EQ(all.characters.at(0).title, "la fée");
}

}  // namespace
}  // namespace mudlark::test
