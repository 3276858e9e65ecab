// The language of formulas, as docs/rulesets.md gives it.

#include "formats/formula/formula.hpp"

#include <set>

#include <gmock/gmock.h>

#include "base/failure.hpp"

namespace mudlark::test {
namespace {

using formula::Formula;

Formula parsed(std::string_view text) {
  const auto input = [](std::string_view name) {
    return name == "level" ? 0 : throw Failure("unknown");
  };
  const auto table = [](std::string_view) {
    return std::make_shared<const std::vector<double>>(std::vector{10.0, 20.0, 30.0});
  };
  return {text, {input, table}};
}

TEST(Formula, FollowsTheRulesOfArithmetic) {
  const std::map<std::string_view, double> at_level_7{
      {"1 + 2 * 3", 7},
      {"(1 + 2) * 3", 9},
      {"10 - 4 - 3", 3},
      {"level / 2", 3.5},
      {"level // 2", 3},
      {"-level // 2", -3},
      {"level % 4", 3},
      {"level / 0", 0},
      {"min(level, 3) + max(level, 9)", 12},
      {"clamp(level, 10, 20)", 10},
      {"abs(-2) + floor(2.9)", 4},
      {"pow(2, level)", 128},
      {"log(8, 2)", 3},
      {"if(level >= 7, 1, 2)", 1},
      {"level != 7 or not level > 9 and 1 < 2", 1},
      {"half = level // 2; twice = 2 * half; half + twice", 9},
      {"steps(1)", 20},
      {"steps(level)", 30},
      {"steps(-1)", 10},
      {"3d1 + dice(level, 1) + roll(2, 2)", 12}};
  for (const auto& [text, expected] : at_level_7)
    EXPECT_DOUBLE_EQ(formula::evaluate_with(parsed(text), std::array{7.0}), expected) << text;
}

TEST(Formula, RollsEveryTotalOfItsDiceAndNoOther) {
  struct Rolling : formula::Inputs {
    double value(int) override { return 0; }
    Dice& dice() override { return own; }
    Dice own{1};
  } inputs;
  const Formula sum = parsed("2d3 + 1");
  std::set<double> seen;
  for (int i = 0; i < 500; ++i) seen.insert(sum.evaluate(inputs));
  EXPECT_THAT(seen, testing::ElementsAre(3, 4, 5, 6, 7));
}

TEST(Formula, SaysWhereAMistakeIs) {
  const std::map<std::string_view, std::size_t> offsets{
      {"1 + levle", 4}, {"1 +", 3}, {"(1 + 2", 6}, {"2 $ 3", 2}, {"", 0}};
  for (const auto& [text, offset] : offsets) {
    try {
      parsed(text);
      ADD_FAILURE() << text;
    } catch (const formula::SyntaxError& error) {
      EXPECT_EQ(error.offset, offset) << text;
    }
  }
}

TEST(Formula, IsBoundedInLengthDepthAndSize) {
  EXPECT_THROW(parsed(std::string(2000, '(') + "1" + std::string(2000, ')')), formula::SyntaxError);
  EXPECT_THROW(parsed(std::string(formula::max_formula_bytes, ' ') + "1"), formula::SyntaxError);
  EXPECT_EQ(formula::whole(formula::evaluate_with(parsed("pow(10, 300)"), {})), 1'000'000'000);
}

}  // namespace
}  // namespace mudlark::test
