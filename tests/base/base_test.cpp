#include <climits>
#include <set>

#include <gmock/gmock.h>

#include "base/diagnostics.hpp"
#include "base/dice.hpp"
#include "base/entity_list.hpp"
#include "base/ranking.hpp"
#include "base/shared_text.hpp"
#include "base/strings.hpp"
#include "base/timers.hpp"
#include "base/unicode.hpp"

namespace mudlark {
namespace {

TEST(SharedText, RepeatsShareBytesThatOutliveTheirMaker) {
  SharedText first;
  SharedText second;
  {
    StringInterner interner;
    first = interner(std::string("A muddy lane"));
    second = interner(std::string("A muddy lane"));
    EXPECT_TRUE(interner("").empty());
    // More than it can remember, so that some take the place of others.
    for (int i = 0; i < 10'000; ++i)
      ASSERT_EQ(interner(std::to_string(i)).str(), std::to_string(i));
  }
  EXPECT_EQ(first.view().data(), second.view().data());
  first = "A dry lane";
  EXPECT_EQ(fmt::format("{}|{:>13}", first, second), "A dry lane| A muddy lane");
}

struct Newt {
  Id<Newt> id;
};

TEST(Pool, AnIdGoesStaleEvenIfItsSlotIsReused) {
  Pool<Newt> pool;
  Newt& first = pool.create();
  const Id<Newt> id = first.id;
  pool.destroy(first);
  EXPECT_FALSE(id);
  pool.sweep();
  const Newt& second = pool.create();
  EXPECT_EQ(&second, &first);
  EXPECT_FALSE(id);
  EXPECT_TRUE(second.id);
}

TEST(EntityList, ReadsNewestFirstAndSkipsTheDestroyed) {
  Pool<Newt> pool;
  EntityList<Newt> roster;
  std::vector<Newt*> made;
  for (int i = 0; i < 3; ++i) roster.add(*made.emplace_back(&pool.create()));
  pool.destroy(*made[1]);
  std::vector<Newt*> read;
  for (Newt& newt : roster) read.push_back(&newt);
  EXPECT_EQ(read, (std::vector{made[2], made[0]}));
}

TEST(Dice, FollowSplitMix64) {
  // The published first output for seed 0 is 0xE220A8397B1DCDAF.
  EXPECT_EQ(Dice(0).between(0, 0xFFFF), 0xCDAF);
}

TEST(Dice, CoverTheirRangeAndNoMore) {
  Dice dice(7);
  std::set<int> totals;
  for (int i = 0; i < 2000; ++i) totals.insert(dice.roll({2, 4, -3}));
  EXPECT_EQ(totals, (std::set{-1, 0, 1, 2, 3, 4, 5}));
  EXPECT_EQ(dice.roll({0, 6, 4}), 4);
  EXPECT_EQ(dice.roll({INT_MAX, INT_MAX, INT_MAX}), 1'000'000'000);
}

TEST(Timers, RunInOrderAtTheirOwnTime) {
  Timers timers(from_millis(0));
  std::string order;
  timers.after(2s, [&] { order += "b" + std::to_string(to_millis(timers.now())); });
  timers.after(1s, [&] { order += "a"; });
  timers.cancel(timers.after(1s, [&] { order += "x"; }));
  timers.after(9s, [&] { order += "z"; });
  while (const auto task = timers.take_next(from_millis(5000))) task();
  EXPECT_EQ(order, "ab2000");
  EXPECT_EQ(timers.now(), from_millis(5000));
}

TEST(Time, IsReadAndDescribed) {
  EXPECT_EQ(parse_duration("90s"), 90s);
  EXPECT_EQ(parse_duration("2 H"), 2h);
  EXPECT_FALSE(parse_duration("90"));
  EXPECT_FALSE(parse_duration("-1s"));
  EXPECT_EQ(describe(26h + 5min), "1 day 2 hours");
  EXPECT_EQ(describe(from_millis(951'827'640'000)), "2000-02-29 12:34 UTC");
}

TEST(Strings, SuggestOnlyNearMisses) {
  const std::vector<std::string_view> words{"inventory", "look", "n"};
  EXPECT_EQ(closest_match("invnetory", words), "inventory");
  EXPECT_EQ(closest_match("LOKO", words), "look");
  EXPECT_FALSE(closest_match("x", words));
  EXPECT_FALSE(closest_match("banana", words));
  EXPECT_EQ(with_commas(-1234567), "-1,234,567");
}

TEST(Unicode, PrintableKeepsTextAndDropsControls) {
  EXPECT_EQ(printable("café 日本語"), "café 日本語");
  EXPECT_EQ(printable("a\x1b[31mb\a\tc\u009b"), "a[31mb c");
  EXPECT_EQ(printable("caf\xe9"), "caf\uFFFD");
  EXPECT_EQ(printable(std::string{'a', '\xe2', '\x80', '\xae', 'b'}), "ab");  // Right-to-left.
  EXPECT_EQ(display_width("a日本"), 5);
}

TEST(Unicode, DecodesADeclaredEncoding) {
  EXPECT_EQ(decode("caf\xe9", "latin1").text, "café");
  EXPECT_EQ(decode("\uFEFFplain", "UTF-8").text, "plain");
  const Decoded wrong = decode("one\ncaf\xe9!", "UTF-8");
  EXPECT_EQ(wrong.text, "one\ncaf\uFFFD!");
  EXPECT_EQ(wrong.first_bad_line, 2);
}

TEST(Unicode, EndsAtItsLastCharacter) {
  EXPECT_EQ(decode("\xf4\x8f\xbf\xbf", "UTF-8").text, "\U0010FFFF");
  for (const std::string beyond :
       {"\xf4\x90\x80\x80", "\xf5\x91\x90\x8f", "\xf8\x88\x80\x80\x80"}) {
    const Decoded wrong = decode("é\n" + beyond + "\n\xe9", "UTF-8");
    EXPECT_THAT(wrong.text, testing::MatchesRegex("é\n(\uFFFD)+\n\uFFFD"));
    EXPECT_EQ(wrong.bad_bytes, beyond.size() + 1);
    EXPECT_EQ(wrong.first_bad_line, 2);
  }
}

TEST(Diagnostics, StopAtTheLimitForOneFile) {
  Diagnostics diagnostics;
  for (int line = 1; line <= 2 * Diagnostics::max_per_file; ++line)
    diagnostics.report({"x"}, {"f", line}, "wrong");
  EXPECT_EQ(diagnostics.count(Severity::error), Diagnostics::max_per_file);
  EXPECT_EQ(diagnostics.sorted().back().code.name, "too-many");
}

TEST(Strings, AWholeNameBeatsAnEarlierOneThatItAbbreviates) {
  constexpr std::array<std::string_view, 3> names{"rest", "readme", "read"};
  EXPECT_EQ(find_abbreviation("RE", names), 0);
  EXPECT_EQ(find_abbreviation("read", names), 2);
  EXPECT_EQ(find_abbreviation("rests", names), std::nullopt);
  EXPECT_EQ(find_abbreviation("", names), std::nullopt);
}

TEST(Strings, AnAmountMayBeTypedAsItIsShown) {
  EXPECT_EQ(parse_with_commas("1,250,000"), 1'250'000);
  EXPECT_EQ(parse_with_commas("75"), 75);
  EXPECT_EQ(parse_with_commas(","), std::nullopt);
  EXPECT_EQ(parse_with_commas("1.250"), std::nullopt);
}

TEST(Ranking, KeepsTheBestWithEqualsInTheirOrder) {
  std::vector<std::string> names{"Al", "Cleo", "Bea", "Dora", "Eve"};
  rank_by(names, [](const std::string& name) { return name.size(); }, 3);
  EXPECT_EQ(join(names, " "), "Cleo Dora Bea");
}

}  // namespace
}  // namespace mudlark
