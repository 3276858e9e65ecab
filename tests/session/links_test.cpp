#include "session/links.hpp"

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "session/table.hpp"

namespace mudlark::test {
namespace {

using testing::ElementsAre;

/// Each link as "its words=its offers".
std::vector<std::string> links_in(const Text& text) {
  std::vector<std::string> all;
  for (const Text::Link& link : text.links())
    all.push_back(text.str().substr(link.begin, link.end - link.begin) + "=" +
                  join(link.offers, "|"));
  return all;
}

bool is_get_or_help(std::string_view word) { return word == "get" || word == "help"; }

TEST(Links, FollowTheirWordsOntoTheNextLine) {
  Text text;
  text.add("You see ").add_link(style::thing, "a mud hook", {"get hook"}).line(" here.");
  EXPECT_THAT(links_in(wrapped(text, 14)), ElementsAre("a mud=get hook", "hook=get hook"));
  EXPECT_THAT(links_in(Text().add("First. ").add(text)), ElementsAre("a mud hook=get hook"));
}

TEST(Links, OfATableAreKeptWhereItIsTooWideAndIsToldInWords) {
  const Table table{{{"Item"}, {"Price"}}, {{"An eel pie with gravy", "4"}}, {{"buy #1"}}};
  EXPECT_THAT(links_in(lay_out(table)), ElementsAre("An eel pie with gravy  4=buy #1"));
  EXPECT_THAT(links_in(lay_out(table).spoken()),
              ElementsAre("Item: An eel pie with gravy, Price: 4=buy #1"));
}

TEST(Links, AreMadeOfCommandsInCapitalsButNotOfSigns) {
  const Text text = Text().line("Type GET\nHOOK, or HELP. GET OUT. The GETAWAY is NORTH. GET Ada.");
  EXPECT_THAT(links_in(with_capitals_linked(text, is_get_or_help)),
              ElementsAre("GET\nHOOK=get hook", "HELP=help", "GET=get"));
}

TEST(Links, AreMadeOfQuotedCommandsAndLeaveABlankToFill) {
  const Text text = Text().line("Ada's tip: 'help newcomer', not 'run', and 'get THING from it'.");
  EXPECT_THAT(links_in(with_quotes_linked(text, is_get_or_help)),
              ElementsAre("help newcomer=help newcomer", "get THING from it=get "));
}

TEST(Prose, IsSpokenWithoutBreaksInItsSentences) {
  const Text text = Text().prose(
      "The river has gone out to sea for the afternoon, and has left its\nthings behind.\n");
  EXPECT_EQ(text.spoken().str(),
            "The river has gone out to sea for the afternoon, and has left its things behind.\n");
}

}  // namespace
}  // namespace mudlark::test
