#include "support/paths.hpp"
#include "tools/checking.hpp"

namespace mudlark::test {
namespace {

TestWorld& scripted(TestWorld& world, int owner, std::string_view body) {
  return world.with("1.trg", trigger(100, owner, body) + "$\n");
}

TEST(CheckScripts, Blocks) {
  TestWorld world;
  scripted(world, 2, "if 1\nelse if 2\nwhile 1\n" + std::string(5000, 'x'));
  EXPECT_THAT(found(world, "unbalanced-if"),
              ElementsAre("1.trg:5: in trigger 100, this `if` has no `end`"));
  EXPECT_THAT(found(world, "else-if"), ElementsAre(StartsWith("1.trg:6:")));
  EXPECT_THAT(found(world, "unbalanced-done"), ElementsAre(StartsWith("1.trg:7:")));
  EXPECT_THAT(found(world, "long-line"), ElementsAre(StartsWith("1.trg:8:")));
  EXPECT_EQ(check_path(world.folder().path()).status, tools::ExitStatus::ok);
}

TEST(CheckScripts, CommandsDependOnTheOwner) {
  TestWorld world;
  const std::string body =
      "say hello\nsmile\npull lever\nmecho x\n%echoround% x\n%at% 100 frobnicate\nset act "
      "grin\n%act%\n%echo% x";
  EXPECT_THAT(found(scripted(world, 0, body), "unknown-command"),
              ElementsAre(HasSubstr("9: in trigger 100, `%echoround%`"),
                          HasSubstr("10: in trigger 100, `frobnicate`")));
  EXPECT_THAT(found(scripted(world, 2, body), "unknown-command"), testing::SizeIs(6));
}

TEST(CheckScripts, FieldsMayBeVariablesThatSomeScriptSets) {
  TestWorld world;
  scripted(world, 2,
           "set seal 1\nif %actor.seal% && %random.6% && %actor.eq(%actor.nmae%).val0%\nend");
  EXPECT_THAT(found(world, "unknown-field"), ElementsAre(HasSubstr("6: in trigger 100, `nmae`")));
}

TEST(CheckScripts, Vnums) {
  TestWorld world;
  scripted(world, 2,
           "%load% obj 7\n%teleport% all 100\n%at% 8 %load% mob 9\n%door% 100 n room 10\nattach 11 "
           "%self.id%\n%load% obj %arg%");
  EXPECT_THAT(found(world, "dangling-vnum"),
              ElementsAre(HasSubstr("object 7"), HasSubstr("room 8"), HasSubstr("mob 9"),
                          HasSubstr("room 10"), HasSubstr("trigger 11")));
}

TEST(CheckScripts, Quests) {
  TestWorld world;
  world.with("1.qst", "#1\nQ~\nq~\n~\n~\n~\n5 -1 0 7 8 -1 9\n0 0 1 30 -1 10 1\n0 0 65535\nS\n$\n");
  EXPECT_THAT(found(world, "dangling-vnum"),
              testing::UnorderedElementsAre(HasSubstr("object 7"), HasSubstr("quest 8"),
                                            HasSubstr("object 9"), HasSubstr("mob 10")));
}

std::set<int> stock_triggers_with(std::string_view code) {
  std::set<int> triggers;
  for (const std::string& finding : found(corpus("tbamud/lib"), code))
    triggers.insert(std::stoi(finding.substr(finding.find("trigger ") + 8)));
  return triggers;
}

// The first two lists are of the triggers whose counts of opening and closing lines differ.
TEST(CheckScripts, FindsTheStockWorldsMistakes) {
  NEEDS_CORPUS();
  EXPECT_THAT(stock_triggers_with("unbalanced-if"),
              ElementsAre(1324, 1338, 1385, 1939, 2737, 4601, 8315, 21101, 55513));
  EXPECT_THAT(stock_triggers_with("unbalanced-done"), ElementsAre(1292, 1959, 13005, 21101, 34302));
  EXPECT_THAT(stock_triggers_with("else-if"), testing::IsSupersetOf({21107, 23606, 25603}));
  EXPECT_THAT(found(corpus("tbamud/lib"), "unknown-command"),
              testing::Contains(HasSubstr("`%echoround%`")));
}

}  // namespace
}  // namespace mudlark::test
