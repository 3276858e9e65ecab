#include <gmock/gmock.h>

#include "support/program.hpp"

// Each folder of tests/data was written by the server of its day, and is never written again.
namespace mudlark::test {
namespace {

using testing::HasSubstr;

TEST(DataFolder, OfFormatOneOpensWhole) {
  const TempFolder data;
  data.copy(project("tests/data/format-1"));
  const LiveServer server(data.path(), {"--world", data / "world"});
  Stream ada = server.log_in("Ada");
  const auto reply = [&](const std::string& lines) {
    return ada.ask(lines + "\nwhoami", "You are Ada.");
  };

  EXPECT_THAT(reply("score"), AllOf(HasSubstr("Ada the Bold"), HasSubstr("Level 2"),
                                    HasSubstr("Bank 120"), HasSubstr("armor")));
  EXPECT_THAT(
      reply("equipment\nlook in sack\nzz"),
      AllOf(HasSubstr("on the head     a hat"), HasSubstr("holds:\r\n  a hat"), HasSubstr("'hm'")));
  EXPECT_THAT(reply("read 1\nreceive\nread letter"),
              AllOf(HasSubstr("One boot."), HasSubstr("Come at low water.")));
  EXPECT_THAT(reply("north\nhouse"), AllOf(HasSubstr("A sack is here."), HasSubstr("Root")));
  EXPECT_THAT(server.log_in("Root").ask("ban\nwhoami", "You are Root."), HasSubstr("192.0.2.*"));

  EXPECT_THAT(ada.ask("quit\narena\nscore\nsay done", "You say"),
              AllOf(HasSubstr("STR 7   DEX 6   STA 5"), HasSubstr("Kit: axe"),
                    HasSubstr("Sponsored by Crassus")));
  EXPECT_THAT(ada.ask("score crassus\nsay done", "You say"), HasSubstr("Purse 220"))
      << "an open bet is refunded";
}

/// Its trail, staff log and deleted character expire, so nothing is expected of them.
class DataFolderOfFormatTwo : public testing::Test {
 protected:
  DataFolderOfFormatTwo() {
    data.copy(project("tests/data/format-2"));
    server.emplace(data.path(), Arguments{"--world", data / "world"});
  }

  TempFolder data;
  std::optional<LiveServer> server;
};

TEST_F(DataFolderOfFormatTwo, KeepsAPlayersDraftBelongingsAndPet) {
  Stream ada = server->at_menu("Ada");
  EXPECT_THAT(ada.ask("realm", "Tall and damp."),
              HasSubstr("You had not finished your description"));
  EXPECT_THAT(ada.ask("/s\nscore\nreceive\nnorth\nwhoami", "You are Ada."),
              AllOf(HasSubstr("Gold 73   Bank 120"), HasSubstr("a letter from"),
                    HasSubstr("7 gold coins lie here."), HasSubstr("A sack is here."),
                    HasSubstr("A terrier called Pip arrives")));
}

TEST_F(DataFolderOfFormatTwo, KeepsRolesSanctionsComplaintsAndVariables) {
  EXPECT_THAT(server->log_in("Bea").ask("ring\ninventory\nignore\nwhoami", "You are Bea."),
              AllOf(HasSubstr("Ring 3, and your 3."), HasSubstr("a hat"), HasSubstr("Cal")));
  const auto admin = [&](const std::string& action, const std::string& which) {
    return run_mudlark({"admin", action, which, "--data", data.path()}).output;
  };
  EXPECT_THAT(admin("show", "Bea"), HasSubstr("moderator"));
  EXPECT_THAT(admin("show", "Cal"), HasSubstr("humming"));
  EXPECT_THAT(admin("complaints", "1"), HasSubstr("He hums."));
}

TEST_F(DataFolderOfFormatTwo, KeepsAnOpenEditorAndTheHistory) {
  Stream root = server->at_menu("Root");
  root.ask("realm", "A Draughty Landing");
  root.ask("q\nn\nundo", "undid edit 1");
  EXPECT_THAT(read_file(data / "world/wld/1.wld"), HasSubstr("#100\nLanding~"));
}

TEST_F(DataFolderOfFormatTwo, KeepsTheOtherGames) {
  EXPECT_THAT(server->at_menu("Root").ask("arena\nstable\nsay done", "You say"),
              HasSubstr("Drusus, a hermit"));
  EXPECT_THAT(server->at_menu("Bea").ask("dungeon\nmorgue 1\nplay", "50 m >"),
              HasSubstr("Retired"));
  EXPECT_THAT(run_mudlark({"door", "callers", data / "asylum"}).output,
              testing::ContainsRegex("Plum.*Bea"));
}

}  // namespace
}  // namespace mudlark::test
