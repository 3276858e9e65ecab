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

TEST(DataFolder, OfFormatTwoOpensWhole) {
  const TempFolder data;
  data.copy(project("tests/data/format-2"));
  const LiveServer server(data.path(), {"--world", data / "world"});
  Stream ada = server.at_menu("Ada");
  EXPECT_THAT(ada.ask("realm", "Tall and damp."),
              HasSubstr("You had not finished your description"));
  EXPECT_THAT(ada.ask("/s\nscore\nreceive\nnorth\nwhoami", "You are Ada."),
              AllOf(HasSubstr("Gold 73   Bank 120"), HasSubstr("a letter from"),
                    HasSubstr("7 gold coins lie here."), HasSubstr("A sack is here."),
                    HasSubstr("A terrier called Pip arrives")));
}

}  // namespace
}  // namespace mudlark::test
