#include <algorithm>
#include <filesystem>
#include <set>

#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "support/test_realm.hpp"
#include "tools/transcript_runner.hpp"

// Runs each script in tests/transcripts/WORLD/, as `mudlark play` would.
namespace mudlark::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> scripts() {
  std::vector<std::string> all;
  for (const auto& entry : fs::recursive_directory_iterator(project("tests/transcripts"))) {
    if (entry.path().extension() == ".play") all.push_back(entry.path());
  }
  std::ranges::sort(all);
  return all;
}

std::string world_name(const fs::path& script) { return script.parent_path().filename(); }

bool is_of_corpus(const std::string& world) {
  return world == "circle31" || world == "tbamud" || world == "fork";
}

std::string world_path(const std::string& world) {
  if (is_of_corpus(world)) return corpus(world + "/lib");
  return project(world == "starter" ? "content/starter" : "tests/worlds/" + world);
}

/// All the scripts that run without the corpus.
std::string own_scripts() {
  std::string text;
  for (const std::string& script : scripts()) {
    if (!is_of_corpus(world_name(script))) text += read_file(script);
  }
  return text;
}

void play_through(const std::string& path, std::uint64_t seed) {
  SCOPED_TRACE(fmt::format("seed {}", seed));
  const std::string world = world_name(path);
  circle::ReadOptions options;
  if (world == "fork") options.ruleset = project("examples/deltamud/ruleset.toml");
  tools::TranscriptRunner play(load_world(world_path(world), options), seed,
                               [](std::string_view) {});
  const std::string script = read_file(path);
  std::string_view rest = script;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_line(rest);
    const auto complaint = play.run_line(line);
    ASSERT_FALSE(complaint) << path << ":" << number << ": " << *complaint;
    // The audit is slow, and the first seed gives it nearly all that there is to find.
    if (seed != 1 || is_of_corpus(world) || line.empty() || line[0] == '/' || line[0] == '#')
      continue;
    ASSERT_EQ(join(play.sandbox().realm().audit(), "\n"), "") << path << ":" << number;
  }
  EXPECT_EQ(join(play.sandbox().errors(), "\n"), "");
  EXPECT_NE(script.find("/expect"), std::string::npos);
}

class Transcript : public testing::TestWithParam<std::string> {};

TEST_P(Transcript, Plays) {
  if (is_of_corpus(world_name(GetParam())) && !has_corpus())
    GTEST_SKIP() << "../shared/corpus is absent";
  for (const std::uint64_t seed : {1, 3, 12}) play_through(GetParam(), seed);
}

INSTANTIATE_TEST_SUITE_P(Realm, Transcript, testing::ValuesIn(scripts()), [](const auto& test) {
  return world_name(test.param) + "_" + fs::path(test.param).stem().native();
});

/// The typed lines of which something is expected before the next is typed.
std::vector<std::string> checked_lines() {
  std::vector<std::string> checked;
  const std::string text = own_scripts();
  std::string_view typed;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (line.starts_with("/expect") && !typed.empty()) checked.emplace_back(typed);
    if (line.starts_with("/join")) typed = {};
    if (!line.empty() && line[0] != '/' && line[0] != '#') typed = line;
  }
  return checked;
}

TEST(Transcripts, ExpectSomethingOfEveryCommand) {
  // These show only blank lines or a prompt. See the tests of Screen and of passwords.
  std::set<std::string, std::less<>> tested{"clear", "cls", "password"};
  for (std::string_view line : checked_lines())
    tested.emplace(is_letter(line[0]) ? take_word(line) : line.substr(0, 1));
  TestRealm game(world_path("proving"));
  const auto names = game.realm().interpreter().commands.names(
      [](const realm::Command& command) { return !command.social; });
  for (const std::string_view name : names) EXPECT_TRUE(tested.contains(name)) << name;
}

TEST(Transcripts, ExpectSomethingOfEverySpell) {
  const std::string text = join(checked_lines(), "\n");
  for (const circle::Spell& spell : circle::stock_ruleset()->spells) {
    EXPECT_NE(text.find(fmt::format("cast '{}'", spell.name)), std::string::npos) << spell.name;
  }
}

}  // namespace
}  // namespace mudlark::test
