#include "base/line_diff.hpp"

#include <gtest/gtest.h>

#include "base/dice.hpp"

namespace mudlark::test {
namespace {

TEST(LineDiff, TurnsAnyTextIntoAnyOther) {
  Dice dice(7);
  const auto any_text = [&] {
    std::string text;
    for (int lines = dice.between(0, 12); lines > 0; --lines)
      text += std::to_string(dice.between(1, 4)) + '\n';
    return text;
  };
  for (int round = 0; round < 500; ++round) {
    const std::string before = any_text();
    const std::string after = any_text();
    std::vector<std::string_view> lines = lines_of(before);
    const std::vector<std::string_view> wanted = lines_of(after);
    for (const Hunk& hunk : diff_lines(lines_of(before), wanted)) {
      const auto at = lines.begin() + static_cast<std::ptrdiff_t>(hunk.to);
      const auto added = std::span(wanted).subspan(hunk.to, hunk.added);
      lines.insert(lines.erase(at, at + static_cast<std::ptrdiff_t>(hunk.removed)), added.begin(),
                   added.end());
    }
    ASSERT_EQ(lines, wanted) << before << "to\n" << after;
  }
}

TEST(LineDiff, MergesChangesToDifferentLines) {
  const std::string base = "a\nb\nc\n";
  EXPECT_EQ(merge_lines(base, "A\nb\nc\n", "a\nB\nc\n", Additions::clash), "A\nB\nc\n");
  EXPECT_EQ(merge_lines(base, "a\nc\n", "a\nb\nc\nd\n", Additions::clash), "a\nc\nd\n");
  EXPECT_EQ(merge_lines(base, "A\nb\nc\n", "A\nb\nc\n", Additions::clash), "A\nb\nc\n");
  EXPECT_EQ(merge_lines(base, "A\nb\nc\n", "Z\nb\nc\n", Additions::keep_both), std::nullopt);
  EXPECT_EQ(merge_lines(base, base + "d\n", base + "e\n", Additions::clash), std::nullopt);
  EXPECT_EQ(merge_lines(base, base + "d\n", base + "e\n", Additions::keep_both), base + "d\ne\n");
}

}  // namespace
}  // namespace mudlark::test
