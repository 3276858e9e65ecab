#include <gmock/gmock.h>

#include "support/program.hpp"

namespace mudlark::test {
namespace {

// The guide gives each file as its name in backquotes, and then a fenced block.
TEST(BuildersGuide, MakesAZoneThatPassesItsOwnTest) {
  const std::string guide = read_file(project("docs/building.md"));
  const Scratch folder;
  for (auto at = guide.find("\n`mill/"); at != std::string::npos;
       at = guide.find("\n`mill/", at + 1)) {
    const std::size_t name = at + 2;
    const std::size_t text = guide.find("```\n", name) + 4;
    folder.write(guide.substr(name, guide.find('`', name) - name),
                 guide.substr(text, guide.find("```", text) - text));
  }
  const Ran check = run_mudlark({"check", folder / "mill", "--strict"});
  EXPECT_THAT(check.output, testing::HasSubstr("0 errors, 0 warnings, 0 notes"));
  const Ran play =
      run_mudlark({"play", "--world", folder / "mill", "--script", folder / "mill/rat.play"});
  EXPECT_EQ(play.status, 0) << play.output;
}

}  // namespace
}  // namespace mudlark::test
