#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "realm/model/colour.hpp"
#include "support/test_realm.hpp"

// What transcripts cannot show of tbaMUD's commands: styles, prompts, and the table in the manual.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class TbaCommands : public testing::Test {
 protected:
  /// Whether that is the whole name of a command that a player of the level may use.
  bool is_open(std::string_view name, int level) {
    const std::string player = "Level" + std::string(1, static_cast<char>('a' + level % 10));
    if (!game.realm().world().player_named(player)) game.join(player, {.level = level});
    const auto* entry = game.realm().interpreter().find(name, game.player(player));
    return entry != nullptr && entry->name == name;
  }

  std::string prompt_of(const std::string& name) {
    return game.player(name).session()->top().prompt().text.str();
  }

  TestRealm game{project("tests/worlds/grange")};
};

/// The cells of a row of Markdown, without their backquotes and commas.
std::vector<std::string> cells_of(std::string_view row) {
  std::vector<std::string> cells;
  for (const char next : row) {
    if (next == '|') {
      cells.emplace_back();
    } else if (!cells.empty() && next != '`' && next != ',') {
      cells.back() += next;
    }
  }
  return cells;
}

// The table's names and levels are those of tbaMUD's own table of commands.
TEST_F(TbaCommands, EachIsWhereTheManualSays) {
  const std::string manual = read_file(project("docs/compatibility.md"));
  std::vector<std::string> listed;
  for (std::string_view rest = std::string_view(manual).substr(manual.find("| From level"));
       !rest.empty();) {
    const std::vector<std::string> cells = cells_of(take_line(rest));
    if (cells.size() < 3) break;
    const auto level = parse_int(trim(cells[0]));
    if (!level) continue;
    for (const std::string_view name : split_words(cells[1])) {
      EXPECT_TRUE(is_open(name, std::max(*level, 30))) << name;
      EXPECT_TRUE(*level == 1 || !is_open(name, *level - 1)) << name;
      listed.emplace_back(name);
    }
    for (const std::string_view name : split_words(cells[2])) {
      EXPECT_FALSE(is_open(name, 34)) << name;
      listed.emplace_back(name);
    }
  }
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(
                          split_words(circle::stock_ruleset(circle::Dialect::tba)->command_order)));
}

/// Each stretch of one colour, as "red:text|".
std::string colours_in(std::string_view typed) {
  constexpr circle::Names<8> colours{"",     "red",     "green", "yellow",
                                     "blue", "magenta", "cyan",  "white"};
  std::string all;
  realm::apply_colour(Text().add(realm::with_player_colour(typed)).add("!"))
      .each_run([&](Style style, std::string_view run) {
        all += fmt::format("{}:{}|", colours.at(ordinal(style.colour)), run);
      });
  return all;
}

TEST(PlayersColour, SetsTheColourAndEndsWithTheText) {
  EXPECT_EQ(colours_in("the @RRed@n one"), ":the |red:Red|: one!|");
  EXPECT_EQ(colours_in("@gleft on"), "green:left on|:!|");
  EXPECT_EQ(colours_in("@[F005]mixed"), "blue:mixed|:!|");
}

TEST(PlayersColour, DoesNothingElse) {
  for (const std::string text :
       {"@<send>x@</send>", "@(link@)", "@[B500]", "@_@-@=", "@[U10]", "@[F600]", "@[F50", "@"})
    EXPECT_EQ(colours_in(text), ":" + text + "!|");
  EXPECT_EQ(colours_in("a@@r"), ":a@r!|");
}

TEST_F(TbaCommands, ATriggerHearsTheWordsWithoutTheirColours) {
  game.join("Ada", {.room = 101});
  EXPECT_THAT(game.type("Ada", "say @Rtur@Gnip"), HasSubstr("Quite right."));
}

TEST_F(TbaCommands, AnAutoPromptShowsOnlyWhatIsBelowAQuarter) {
  game.join("Root", {.level = 34});
  game.join("Ada");
  game.type("Ada", "prompt auto");
  game.type("Root", "set ada mana 25");
  EXPECT_EQ(prompt_of("Ada"), "> ");
  game.type("Root", "set ada mana 24");
  EXPECT_EQ(prompt_of("Ada"), "24M > ");
  game.type("Ada", "afk");
  EXPECT_EQ(prompt_of("Ada"), "AFK 24M > ");
}

TEST_F(TbaCommands, HistoryKeepsAHundredLinesOfEachChannel) {
  game.join("Ada");
  game.type("Ada", "pagelength off");
  game.type("Ada", "gossip early");
  for (int line = 1; line <= 350; ++line)
    game.realm().interpreter().perform(game.player("Ada"), fmt::format("say <{}>", line));
  game.wait("Ada", 1s);
  EXPECT_THAT(game.type("Ada", "history say"),
              AllOf(HasSubstr("<251>"), HasSubstr("<350>"), Not(HasSubstr("<250>"))));
  EXPECT_THAT(game.type("Ada", "history gossip"), HasSubstr("early"));
}

TEST_F(TbaCommands, WhatTheyChangeOutlastsACrash) {
  game.join("Root", {.level = 34});
  game.join("Tam", {.level = 31, .room = 100});
  game.type("Root", "set tam olc 1");
  game.type("Root", "changelog Aired the dairy.");
  for (const char* line :
       {"autokey", "load obj 103", "oset cap shortdesc a bonnet", "oset cap apply int 2"})
    game.type("Tam", line);
  game.crash();
  game.join("Root");
  game.join("Tam");
  EXPECT_EQ(game.player("Tam").player->olc_zone, 1);
  EXPECT_TRUE(game.player("Tam").prefers(realm::Preference::auto_key));
  EXPECT_THAT(game.type("Tam", "stat cap"),
              AllOf(HasSubstr("A bonnet"), HasSubstr("intelligence by +2")));
  EXPECT_THAT(game.type("Root", "file changelog"), HasSubstr("Aired the dairy."));
}

}  // namespace
}  // namespace mudlark::test
