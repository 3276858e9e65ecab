#include "session/text.hpp"

#include <gmock/gmock.h>

namespace mudlark::test {
namespace {

constexpr std::string_view paragraphs =
    "   The river has gone out to sea for the afternoon, and has left its\n"
    "things all over the floor.\n"
    "   Mind the eels.\n";

TEST(Prose, KeepsItsLinesWhereTheyFit) {
  EXPECT_EQ(wrapped(Text().prose(paragraphs), 80).str(), paragraphs);
}

TEST(Prose, FillsANarrowWindowAfresh) {
  EXPECT_EQ(wrapped(Text().line("Shore").add(Text().prose(paragraphs)), 50).str(),
            "Shore\n"
            "   The river has gone out to sea for the\n"
            "afternoon, and has left its things all over the\n"
            "floor.\n"
            "   Mind the eels.\n");
}

TEST(Text, WhatSpillsFromARowHangsUnderIt) {
  EXPECT_EQ(
      wrapped(Text().line("  flee    leave a fight that is going badly, at once if you can"), 30)
          .str(),
      "  flee    leave a fight that\n      is going badly, at once\n      if you can\n");
  EXPECT_EQ(wrapped(Text().line("  An indented paragraph does not hang."), 30).str(),
            "  An indented paragraph does\nnot hang.\n");
}

TEST(Text, APictureThatIsTooWideGivesWayToItsWords) {
  const Text table =
      Text().line("For sale").add_picture(Text().line("Item    Price    In stock"), "Nothing.\n");
  EXPECT_EQ(wrapped(table, 25).str(), table.str());
  EXPECT_EQ(wrapped(table, 24).str(), "For sale\nNothing.\n");
}

TEST(Text, IsWrappedByColumnsNotBytes) {
  EXPECT_EQ(wrapped(Text().line("żółw 龜龜 ab"), 9).str(), "żółw 龜龜\nab\n");
}

}  // namespace
}  // namespace mudlark::test
