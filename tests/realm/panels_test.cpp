#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "realm/login/panel_reports.hpp"
#include "support/test_realm.hpp"

// The GMCP lists behind a client's panels, in the shapes that docs/clients.md gives.
namespace mudlark::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Keeps the messages that it is handed.
class PanelClient : public Client {
 public:
  const std::string& address() const override { return handed; }
  void write(const Text&) override {}
  void prompt(const Prompt&) override {}
  void event(std::string_view name, const boost::json::value& value) override {
    handed += fmt::format("{} {}\n", name, serialize(value));
  }
  Mark mark() const override { return 0; }
  void release(Mark) override {}
  void retract(Mark) override {}
  void discard() override {}
  void close() override {}

  std::string handed;
};

class Panels : public testing::Test {
 protected:
  std::string built_for_ada(TestRealm& game) {
    realm::report_panels(game.realm().world(), game.player("Ada"), client);
    return std::exchange(client.handed, {});
  }

  PanelClient client;
};

TEST_F(Panels, AreSentOnlyWhenTheyChange) {
  TestRealm game(project("tests/worlds/proving"));
  game.join("Ada", {.room = 127});
  EXPECT_EQ(built_for_ada(game), R"(Char.Items.List {"location":"inv","items":[]}
Char.Afflictions.List []
Char.Defences.List []
Group.Info {"leader":"","members":[]}
Char.Quest {"name":"","desc":"","progress":""}
)");
  game.type("Ada", "look");
  EXPECT_EQ(built_for_ada(game), "");
  game.type("Ada", "get sack");
  EXPECT_THAT(built_for_ada(game),
              AllOf(ContainsRegex(R"(\[\{"id":"[0-9]+","name":"a sack","attrib":"c"\}\])"),
                    Not(HasSubstr("Group.Info"))));
}

TEST_F(Panels, ListOnlyTheItemsThatCanBeSeen) {
  TestRealm game(project("tests/worlds/proving"));
  game.join("Ada");
  game.join("Root", {.level = 34, .room = 100});
  for (const char* vnum : {"100", "104", "106", "120", "154"})
    game.type("Root", std::string("load obj ") + vnum);
  game.type("Root", "give all ada");
  game.type_all("Ada", {"wield sword", "wear helmet"});
  ASSERT_EQ(game.player("Ada").belongings().size(), 5);
  EXPECT_THAT(built_for_ada(game),
              AllOf(HasSubstr(R"("name":"a sword","attrib":"l","slot":"wielded"})"),
                    HasSubstr(R"("name":"a helmet","attrib":"w","slot":")"),
                    HasSubstr(R"("name":"a clog","attrib":"W"})"),
                    HasSubstr(R"("name":"a bun","attrib":"e"})"), Not(HasSubstr("veil"))));
  game.type("Root", "teleport ada 104");
  EXPECT_THAT(built_for_ada(game), AllOf(HasSubstr(R"("name":"something","attrib":"l")"),
                                         Not(HasSubstr(R"("name":"a )"))));
}

TEST_F(Panels, TellAfflictionsFromDefences) {
  TestRealm game(project("tests/worlds/proving"));
  game.join("Ada");
  game.join("Root", {.level = 34, .room = 100});
  game.type("Root", "cast 'armor' ada");
  game.wait("Root", 2s);
  EXPECT_THAT(built_for_ada(game),
              HasSubstr("Char.Afflictions.List []\nChar.Defences.List "
                        R"([{"name":"armor","desc":"armour -20, for 25 hours"}])"));
  game.type_all("Root", {"load obj 121", "give toadstool ada", "set ada hunger 0"});
  game.type("Ada", "eat toadstool");
  EXPECT_THAT(built_for_ada(game), HasSubstr(R"(Char.Afflictions.List [{"name":"poison",)"));
}

TEST_F(Panels, FollowTheGroupsHealth) {
  TestRealm game(project("tests/worlds/proving"));
  game.join("Ada");
  game.join("Root", {.level = 34, .room = 100});
  game.type("Ada", "follow root");
  game.type_all("Root", {"group ada", "set ada maxhit 30", "set ada hit 30"});
  EXPECT_THAT(built_for_ada(game), AllOf(HasSubstr(R"(Group.Info {"leader":"Root","members":[{)"),
                                         HasSubstr(R"({"name":"Ada","hp":30,"maxhp":30}])")));
  game.type("Root", "set ada hit 7");
  EXPECT_THAT(built_for_ada(game), HasSubstr(R"("hp":7,)"));
  game.type("Root", "invis");
  EXPECT_THAT(built_for_ada(game), AllOf(HasSubstr("someone"), Not(HasSubstr("Root"))));
}

TEST_F(Panels, FollowTheQuest) {
  TestRealm game(project("content/starter"));
  game.join("Ada", {.level = 10, .room = 313});
  game.type("Ada", "quest join 1");
  EXPECT_THAT(built_for_ada(game),
              ContainsRegex(
                  R"(Char.Quest \{"name":"A Toe for a Toe","desc":".+","progress":"3 of 3 to go)"));
  game.type("Ada", "quest leave");
  EXPECT_THAT(built_for_ada(game), HasSubstr(R"(Char.Quest {"name":"",)"));
}

}  // namespace
}  // namespace mudlark::test
