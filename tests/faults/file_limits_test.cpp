#include "faults/bounds.hpp"
#include "formats/circle/ruleset/ruleset.hpp"

// The limits on settings, rulesets, MOBprograms and files of Lua, as `check` meets them.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct FileLimit {
  std::string name;
  std::string file;
  /// The file's text, with so many of what is limited.
  std::function<std::string(std::size_t)> text;
  std::size_t bound;
  std::size_t flood;
  std::string refusal;
  std::string acceptance = "0 errors";
};

std::string padded(std::string text, std::size_t size) {
  text.resize(size, ' ');
  return text;
}

std::string extending(std::string_view text) { return fmt::format("extends = 'circle'\n{}", text); }

std::vector<FileLimit> toml_limits() {
  const auto key = [](std::size_t parts) { return "a" + repeated(".a", parts - 1); };
  const std::string unknown = "there is no setting";
  return {{"ATomlFile", "world.toml", [](auto n) { return padded("preset = 'none' #", n); }, mib,
           32 * mib, "over the limit of 1 MiB"},
          {"ATomlFileOfItemsWithALongKey", "world.toml",
           [](auto n) {
             return padded(std::string(n / 2, 'a') + "=[" + repeated("100000,", n / 15) + "]", n);
           },
           mib, 8 * mib, "over the limit of 1 MiB", unknown},
          {"TheDotsInAKey", "world.toml", [=](auto n) { return key(n) + " = 1.5 # .........."; },
           16, 100'000, "at most 16 parts", unknown},
          {"TheDotsInAHeading", "world.toml", [=](auto n) { return "[" + key(n) + "]"; }, 16,
           100'000, "at most 16 parts", unknown},
          {"TheDotsInKeysAmongStrings", "world.toml",
           [=](auto n) {
             return fmt::format(R"(b = ["\"{0}", '{0}\', """{0}"""", {1}1{2}])",
                                std::string(20, '.'), repeated("{" + key(n) + "=", 200),
                                std::string(200, '}'));
           },
           16, 1000, "at most 16 parts", unknown}};
}

std::vector<FileLimit> ruleset_limits() {
  const std::string file = "ruleset.toml";
  const std::string too_long = "a table may have 2,000 entries";
  const std::string too_large = "may have 100,000 values";
  const std::string not_whole = "unless it gives every rule itself";
  return {
      {"ARulesetsSpells", file,
       [](auto n) {
         return extending(numbered("[spells.s@]\n", n - circle::stock_ruleset()->spells.size()));
       },
       2000, 50'000, too_long},
      {"AnyTableOfARuleset", file,
       [](auto n) { return extending("[layout.room.defaults]\n" + numbered("a@ = 1\n", n)); }, 2000,
       50'000, too_long},
      {"ARulesetsClasses", file,
       [](auto n) { return extending(numbered("[classes.c@]\n", n - 4)); }, 200, 1900,
       "[classes] may have 200 entries"},
      {"ARulesetsRaces", file, [](auto n) { return extending(numbered("[races.r@]\n", n)); }, 200,
       1900, "[races] may have 200 entries"},
      // The file and the list are a value each.
      {"ARulesetsValues", file, [](auto n) { return "a = [" + repeated("1,", n - 2) + "]"; },
       100'000, 200'000, too_large, not_whole},
      // There are 1,000 values before the copies, and 1,000 in each.
      {"WhatARulesetCopies", file,
       [](auto n) {
         return "name = ''\n[spells.a]\nb = [" + repeated("1,", 996 - 1) + "]\n" +
                numbered("[spells.s@]\nlike = 'a'\n", n);
       },
       99, 1900, too_large, not_whole}};
}

std::vector<FileLimit> formula_limits() {
  const auto formula = [](const std::string& text) {
    return extending("[formulas]\nmine = '" + text + "'");
  };
  // Each is the sum of two of the one before, so the nth takes 2^(n + 2) - 3 steps.
  const auto doublings = [](std::size_t count) {
    std::string text = "[formulas]\nf0 = 1\n";
    for (std::size_t n = 1; n <= count; ++n)
      text += fmt::format("f{0} = 'f{1} + f{1}'\n", n, n - 1);
    return extending(text);
  };
  const std::string file = "ruleset.toml";
  return {{"AFormulasText", file, [=](auto n) { return formula("1 +" + padded("", n - 4) + "1"); },
           4096, 500'000, "longer than 4,096 bytes"},
          {"AFormulasNames", file, [=](auto n) { return formula(numbered("a@ = 1; ", n) + "1"); },
           8, 300, "names over 8 values"},
          {"AFormulasSteps", file, doublings, 11, 1500, "takes over 10,000 steps"},
          {"TheWordsOfALayout", file,
           [](auto n) {
             return extending("layout.room.sections = ['X" + numbered(" a@", n - 1) + "']");
           },
           32, 50'000, "from 1 to 32 words"}};
}

std::vector<FileLimit> script_file_limits() {
  return {{"AMobsPrograms", "world/mob/1.mob",
           [](auto n) { return mob(100) + repeated(">rand_prog 1~\nsmile\n~\n", n) + "|\n$\n"; },
           200, 100'000, "more than 200 programs"},
          {"AFileOfLua", "lua/1.lua", [](auto n) { return padded("local a = 1", n); }, mib,
           32 * mib, "over the limit of 1 MiB"},
          {"WhatLuaDeclares", "lua/1.lua",
           [](auto n) {
             return fmt::format(
                 "for i = 1, {} do mud.command({{ name = 'c' .. i, run = function() end }}) end",
                 n);
           },
           2000, 1'000'000'000, "may give 2,000 functions"}};
}

std::vector<FileLimit> file_limits() {
  std::vector<FileLimit> all;
  for (const auto more : {toml_limits, ruleset_limits, formula_limits, script_file_limits})
    std::ranges::move(more(), std::back_inserter(all));
  return all;
}

class BoundsOfFiles : public Bounds, public testing::WithParamInterface<FileLimit> {};

TEST_P(BoundsOfFiles, Hold) {
  const FileLimit& limit = GetParam();
  world.with("1.wld", room(100) + "$\n");
  world.folder().write(limit.file, limit.text(limit.bound));
  EXPECT_THAT(check(96 * mib).output,
              AllOf(HasSubstr(limit.acceptance), Not(HasSubstr(limit.refusal))));
  for (const std::size_t count : {limit.bound + 1, limit.flood}) {
    world.folder().write(limit.file, limit.text(count));
    const RunResult ran = check(96 * mib);
    EXPECT_EQ(ran.status, 1) << count;
    EXPECT_THAT(ran.output, HasSubstr(limit.refusal)) << count;
  }
}

INSTANTIATE_TEST_SUITE_P(Limits, BoundsOfFiles, testing::ValuesIn(file_limits()),
                         [](const auto& one) { return one.param.name; });

TEST_F(Bounds, TheFilesOfARuleset) {
  world.with("1.wld", room(100) + "$\n");
  const auto check_with = [&](std::size_t files) {
    // The stock one is five, and one more names the rest.
    for (std::size_t n = 1; n <= files - 6; ++n) world.folder().write(std::to_string(n), "");
    world.folder().write("ruleset.toml",
                         extending("include = [" + numbered("'@',", files - 6) + "]"));
    return check(64 * mib).output;
  };
  EXPECT_THAT(check_with(100), HasSubstr("0 errors"));
  EXPECT_THAT(check_with(101), HasSubstr("at most 100 files"));
}

}  // namespace
}  // namespace mudlark::test
