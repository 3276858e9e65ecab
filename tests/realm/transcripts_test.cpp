#include <algorithm>
#include <filesystem>
#include <set>

#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "realm/audit.hpp"
#include "realm/magic/spells.hpp"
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

bool is_of_corpus(const std::string& world) { return world == "circle31" || world == "tbamud"; }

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

class Transcript : public testing::TestWithParam<std::string> {};

TEST_P(Transcript, Plays) {
  const std::string world = world_name(GetParam());
  if (is_of_corpus(world) && !has_corpus()) GTEST_SKIP() << "../shared/corpus is absent";
  tools::TranscriptRunner play(load_setting(world_path(world)), 1, [](std::string_view) {});
  const std::string script = read_file(GetParam());
  std::string_view rest = script;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_line(rest);
    const auto complaint = play.run_line(line);
    ASSERT_FALSE(complaint) << GetParam() << ":" << number << ": " << *complaint;
    if (is_of_corpus(world) || line.empty() || line[0] == '/' || line[0] == '#') continue;
    ASSERT_EQ(join(realm::audit(play.sandbox().realm()), "\n"), "") << GetParam() << ":" << number;
  }
  EXPECT_EQ(join(play.sandbox().errors(), "\n"), "");
  EXPECT_NE(script.find("/expect"), std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(Realm, Transcript, testing::ValuesIn(scripts()), [](const auto& test) {
  return world_name(test.param) + "_" + fs::path(test.param).stem().native();
});

TEST(Transcripts, TypeEveryCommand) {
  const std::string text = own_scripts();
  std::set<std::string_view> typed;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = take_line(rest);
    typed.insert(line.empty() || is_letter(line[0]) ? take_word(line) : line.substr(0, 1));
  }
  const realm::Lexicon lexicon({});
  for (const auto& entry : lexicon.entries()) EXPECT_TRUE(typed.contains(entry.name)) << entry.name;
}

TEST(Transcripts, CastEverySpell) {
  const std::string text = own_scripts();
  for (const realm::Spell* spell : realm::all_spells()) {
    EXPECT_NE(text.find(fmt::format("cast '{}'", spell->skill.name)), std::string::npos)
        << spell->skill.name;
  }
}

}  // namespace
}  // namespace mudlark::test
