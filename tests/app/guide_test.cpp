#include <gmock/gmock.h>

#include "support/program.hpp"

namespace mudlark::test {
namespace {

// The guide gives each file as its name in backquotes, and then a fenced block.
TEST(BuildersGuide, MakesAZoneThatPassesItsOwnTest) {
  const std::string guide = read_file(project("docs/building.md"));
  const TempFolder folder;
  for (auto at = guide.find("\n`mill/"); at != std::string::npos;
       at = guide.find("\n`mill/", at + 1)) {
    const std::size_t name = at + 2;
    const std::size_t text = guide.find("```\n", name) + 4;
    folder.write(guide.substr(name, guide.find('`', name) - name),
                 guide.substr(text, guide.find("```", text) - text));
  }
  const RunResult check = run_mudlark({"check", folder / "mill", "--strict"});
  EXPECT_THAT(check.output, testing::HasSubstr("0 errors, 0 warnings, 0 notes"));
  const RunResult play =
      run_mudlark({"play", "--world", folder / "mill", "--script", folder / "mill/rat.play"});
  EXPECT_EQ(play.status, 0) << play.output;
}

TEST(Guide, AScriptPlaysTheSameHoweverItWasSaved) {
  const TempFolder folder;
  for (const char* script : {"/join Ada\r\r/wait 1m\r/expect a unicorn\r",
                             "\uFEFF/join Ada\r\n\r\n/wait\u00A01m\r\n/expect a unicorn"}) {
    folder.write("1.play", script);
    const RunResult play = run_mudlark({"play", "--script", folder / "1.play"});
    EXPECT_EQ(play.status, 1);
    EXPECT_THAT(play.output, testing::HasSubstr("--- 1 minute passes\n"));
    EXPECT_THAT(play.output, testing::HasSubstr("1.play:4: Ada should have seen `a unicorn`"));
  }
}

}  // namespace
}  // namespace mudlark::test
