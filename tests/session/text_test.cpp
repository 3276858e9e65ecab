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

TEST(Text, IsWrappedByColumnsNotBytes) {
  EXPECT_EQ(wrapped(Text().line("żółw 龜龜 ab"), 9).str(), "żółw 龜龜\nab\n");
}

}  // namespace
}  // namespace mudlark::test
