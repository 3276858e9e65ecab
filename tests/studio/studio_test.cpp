#include "studio/studio.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "lobby/saved_logins.hpp"
#include "support/test_realm.hpp"
#include "support/worlds.hpp"

// The studio's requests, with no browser.
namespace mudlark::test {
namespace {

using Json = boost::json::object;
using boost::json::value;
using testing::HasSubstr;
using testing::Not;

/// Keeps the messages that a page would be sent.
struct StudioTab : Client {
  const std::string& address() const override { return place; }
  void write(const Text&) override {}
  void prompt(const Prompt&) override {}
  void event(std::string_view name, const value& news) override {
    heard[std::string(name)].push_back(news);
  }
  Mark mark() const override { return 0; }
  void release(Mark) override {}
  void retract(Mark) override {}
  void discard() override {}
  void close() override {}

  std::string place = "192.0.2.1";
  std::map<std::string, std::vector<value>> heard;
  Id<Session> session;
};

class StudioRequests : public testing::Test {
 protected:
  void start(const std::string& world) {
    game.emplace(world);
    studio.emplace(game->sandbox().lobby(), game->realm(), simulator);
    game->join("Root", {.level = 34});
    sign_in("Root");
  }

  std::string sign_in(const std::string& name) {
    Hub& hub = game->sandbox().hub();
    std::string token;
    hub.turn(nullptr, [&] {
      token = lobby::save_login(game->sandbox().lobby().accounts, name,
                                {.is_for_studio = true, .until = Instant::max()});
    });
    tabs[name].takes_data = true;
    tabs[name].session = hub.connect(tabs[name], [&](Session& session) { studio->greet(session); });
    return ask(name, "sign_in", serialize(Json{{"token", token}}));
  }

  /// The reply, as JSON.
  std::string ask(const std::string& name, std::string_view method,
                  std::string_view params = "{}") {
    StudioTab& tab = tabs.at(name);
    tab.heard["Studio.Reply"].clear();
    tab.session.get()->receive_request(
        serialize(Json{{"method", method}, {"params", boost::json::parse(params)}}));
    simulator.finish();
    game->sandbox().wait(100ms);
    return tab.heard["Studio.Reply"].empty() ? "" : serialize(tab.heard["Studio.Reply"].back());
  }
  value result_of(std::string_view method, std::string_view params) {
    return boost::json::parse(ask("Root", method, params)).at("result");
  }

  std::map<std::string, StudioTab> tabs;
  ManualWorker simulator;
  std::optional<TestRealm> game;
  std::optional<studio::Studio> studio;
};

TEST_F(StudioRequests, AreEachAuthorised) {
  start(project("tests/worlds/grange"));
  game->join("Wilf", {.level = 31});
  game->join("Ann");
  EXPECT_THAT(sign_in("Ann"), HasSubstr("no such role"));
  EXPECT_THAT(ask("Ann", "world"), HasSubstr("Sign in first"));
  sign_in("Wilf");
  ask("Root", "record.save",
      R"({"type": "room", "key": "200", "changes": [{"do": "set", "field": "name", "value": "Root's"}]})");

  for (const auto& [method, params] : std::vector<std::pair<std::string, std::string>>{
           {"record.save", R"({"type": "mob", "key": "new", "zone": 2})"},
           {"record.delete", R"({"type": "mob", "key": "200"})"},
           {"record.renumber", R"({"type": "mob", "key": "101", "to": 250})"},
           {"exit.dig", R"({"room": 100, "direction": "up", "to": 200})"},
           {"zone.reset", R"({"zone": 2})"},
           {"history.undo", R"({"number": 1})"},
           {"trace", R"({"trigger": 200})"}})
    EXPECT_THAT(ask("Wilf", method, params), HasSubstr("Zone 2 is not yours")) << method;
  for (const std::string method : {"record", "record.check", "record.save", "record.delete"})
    EXPECT_THAT(ask("Wilf", method, R"({"type": "file", "key": "world.toml"})"),
                HasSubstr("`rules` permission"))
        << method;
  for (const std::string method : {"vitals", "backup", "restart", "character", "character.trail",
                                   "character.reimburse", "staff"})
    EXPECT_THAT(ask("Wilf", method, R"({"name": "Ann", "action": "mute", "target": "Ann"})"),
                HasSubstr("needs the permission"))
        << method;
  EXPECT_THAT(ask("Wilf", "zone.new"), HasSubstr("Only staff of level 33"));
  EXPECT_THAT(
      ask("Wilf", "record.save",
          R"({"type": "room", "key": "100", "original": "#200\nMine~\n~\n2 0 0 0 0 0\nS\n"})"),
      HasSubstr("another record"));
  EXPECT_EQ(game->realm().editing().history.next_number(), 2);

  for (const std::string key : {"../x.lua", "lua/../../x.lua", "/etc/hostname", "world/wld/1.wld"})
    EXPECT_THAT(ask("Root", "record", serialize(Json{{"type", "file"}, {"key", key}})),
                HasSubstr("not a file of the rules"));
  EXPECT_THAT(ask("Root", "record", R"({"type": "text", "key": "../world.toml"})"),
              HasSubstr("The texts are"));
  EXPECT_THAT(ask("Root", "record", R"({"type": 7})"), HasSubstr("wrong type"));

  ask("Root", "staff", R"({"action": "mute", "target": "Wilf"})");
  game->sandbox().wait(1s);
  EXPECT_FALSE(tabs["Wilf"].session);
}

TEST_F(StudioRequests, RenumberARecordWithAllThatRefersToIt) {
  TestWorld world;
  world.with("1.wld", room(100, "D0\n~\ndoor~\n1 100 101\n") + room(101) + "$\n")
      .with("1.mob", mob(100) + "$\n")
      .with("1.obj", object(100) + "$\n")
      .with("1.shp", shop(100, 100, 100))
      .with("1.trg",
            "#100\nGift~\n0 g 100\n~\n%load% obj 100\n%load% mob 100\nif %self.vnum% == "
            "100\nend\n~\n$~\n")
      .resets("M 0 100 100 100\nG 1 100 100\n");
  start(world.folder().path());
  EXPECT_THAT(ask("Root", "record.renumber", R"({"type": "object", "key": "100", "to": 150})"),
              HasSubstr("if %self.vnum% == 100"));
  const circle::Lib& lib = game->realm().world().lib();
  EXPECT_FALSE(lib.objects.contains(100));
  EXPECT_EQ(lib.rooms.find(100)->exits[0].key, 150);
  EXPECT_EQ(lib.shops[0].products[0], 150);
  EXPECT_THAT(lib.triggers.find(100)->body,
              testing::StartsWith("%load% obj 150\n%load% mob 100\n"));
  EXPECT_EQ(lib.zones[0].commands[0].action,
            circle::reset::Action(circle::reset::LoadMob{100, 100, 100}));
  EXPECT_EQ(lib.zones[0].commands[1].action, circle::reset::Action(circle::reset::Give{150, 100}));
}

TEST_F(StudioRequests, GiveTheOddsOfEachResetAndWhyOneFails) {
  TestWorld world;
  world.with("1.mob", mob(100) + "$\n")
      .with("1.obj", object(100) + "$\n")
      .with("world.toml", "dialect = \"darkover\"\n")
      .with("1.zon",
            "#1\nOne~\n199 4 2 0\nM 0 100 1 100\nR 1 25\nG 1 100 9\n* Only one.\nM 0 100 1 100\nC "
            "0 0 3\nO 1 100 9 100\nS\n#99999\n$~\n");
  start(world.folder().path());
  const boost::json::array resets =
      result_of("zone.resets", R"({"zone": 1})").at("resets").as_array();
  EXPECT_NEAR(resets.at(2).at("odds").as_double(), 0.25, 0.04);
  EXPECT_EQ(resets.at(2).at("depth"), 1);
  EXPECT_EQ(resets.at(3).at("reason"), "the world has 1 of mob 100, and the limit is 1");
  EXPECT_NEAR(resets.at(5).at("odds").as_double(), 4.0 / 17, 0.001);
}

TEST_F(StudioRequests, GiveTheOddsAfterRoomsAreDeleted) {
  TestWorld world;
  std::string rooms;
  for (int vnum = 100; vnum < 110; ++vnum) rooms += room(vnum);
  world.with("1.wld", rooms + "$\n").with("1.mob", mob(100) + "$\n").resets("M 0 100 1 109\n");
  start(world.folder().path());
  // The first edit moves the world, which loads it afresh.
  for (const std::string key : {"101", "102", "103"})
    EXPECT_THAT(ask("Root", "record.delete", serialize(Json{{"type", "room"}, {"key", key}})),
                HasSubstr("deleted room"));
  EXPECT_EQ(result_of("zone.resets", R"({"zone": 1})").at("resets").at(0).at("odds"), 1.0);
}

TEST_F(StudioRequests, GiveANewResetLikelyValuesUnlessTheyAreSet) {
  TestWorld world;
  // A helmet: take and head are the flags a and e.
  world.with("1.mob", mob(100) + "$\n")
      .with("1.obj", object(100, "9 0 ae") + "$\n")
      .resets("M 0 100 1 100\n");
  start(world.folder().path());
  const auto equip = [&](std::string_view more) {
    ask("Root", "record.save",
        fmt::format(R"({{"type": "zone", "key": "1", "changes": [
        {{"do": "add", "list": "resets", "index": 1, "letter": "E"}}, {}
        {{"do": "set", "list": "resets", "index": 1, "field": "object", "value": "100"}}]}})",
                    more));
    return result_of("zone.resets", R"({"zone": 1})").at("resets").at(1).at("values");
  };
  EXPECT_EQ(equip(""), value(Json{{"if", "yes"}, {"max", "100"}, {"slot", "head"}}));
  EXPECT_EQ(
      equip(R"({"do": "set", "list": "resets", "index": 1, "field": "slot", "value": "hold"},)")
          .at("slot"),
      "hold");
}

TEST_F(StudioRequests, LetABuilderWriteHelpOnceItIsGranted) {
  start(project("tests/worlds/grange"));
  game->join("Wilf", {.level = 31});
  sign_in("Wilf");
  EXPECT_THAT(ask("Wilf", "record.save", R"({"type": "help", "key": "HAY"})"),
              HasSubstr("set Wilf olc hedit"));
  game->type("Root", "set Wilf olc hedit");
  EXPECT_THAT(ask("Wilf", "record.save", R"({"type": "help", "key": "HAY"})"),
              HasSubstr("made help HAY"));
  EXPECT_THAT(ask("Wilf", "record.save", R"({"type": "social", "key": "hum"})"),
              HasSubstr("not yours"));
}

TEST_F(StudioRequests, WeighAZoneByRealFights) {
  TestWorld world;
  world
      .with("1.mob", mob(100) +
                         "#101\nogre~\nan ogre~\nAn ogre.\n~\n~\nb 0 0 S\n30 0 -10 1d1+5000 "
                         "10d10+50\n0 30\n8 8 0\n$\n")
      .with("1.obj", object(100) + "$\n")
      .resets("M 0 100 1 100\nG 1 100 1\nM 0 101 1 100\n");
  start(world.folder().path());
  const value mobs = result_of("zone.balance", R"({"zone": 1, "level": 20})").at("mobs");
  EXPECT_EQ(mobs.at(0).at("goods"), 1);
  for (std::size_t calling = 0; calling < 4; ++calling) {
    EXPECT_EQ(mobs.at(0).at("results").at(calling).at("wins"), 10);
    EXPECT_EQ(mobs.at(1).at("results").at(calling).at("losses"), 10);
  }
}

TEST_F(StudioRequests, CheckLuaAndRulesAsTheyAreTypedAndMakeThemLive) {
  start(project("content/starter"));
  const auto with_text = [](std::string_view key, std::string_view text) {
    return serialize(Json{
        {"type", "file"},
        {"key", key},
        {"changes", boost::json::array{Json{{"do", "set"}, {"field", "text"}, {"value", text}}}}});
  };
  const value finding =
      result_of("record.check", with_text("ruleset.toml", "extends = \"circle\" # é\nclases = 1\n"))
          .at("findings")
          .at(0);
  EXPECT_THAT(serialize(finding), HasSubstr("did you mean `classes`"));
  EXPECT_EQ(finding.at("from"), 23);
  EXPECT_THAT(ask("Root", "record.save", with_text("lua/hello.lua", "mud.command({")),
              HasSubstr("would not load"));
  ask("Root", "record.save",
      with_text("lua/hello.lua",
                R"(mud.command({ name = "hullo", run = function(actor) actor:send("Hi.") end }))"));
  EXPECT_EQ(game->type("Root", "hullo"), "Hi.\n");
  ask("Root", "history.undo", R"({"number": 1})");
  EXPECT_THAT(game->type("Root", "hullo"), Not(HasSubstr("Hi.")));
}

TEST_F(StudioRequests, TraceATrigger) {
  TestWorld world;
  world.with("1.wld", room(100) + "T 100\n$\n")
      .with("1.trg", "#100\nEcho~\n2 d 100\n*~\n* First.\nwecho %speech%!\n~\n$~\n");
  start(world.folder().path());
  ask("Root", "trace", R"({"trigger": 100})");
  game->type("Root", "say boo");
  EXPECT_EQ(serialize(tabs["Root"].heard["Studio.Trace"].back()),
            R"({"line":2,"text":"wecho boo!"})");
}

TEST_F(StudioRequests, ReimburseSomeoneWhoIsAwayOnceAndLogIt) {
  start(project("content/starter"));
  game->join("Ann");
  game->type_all("Ann", {"junk flask", "typo Teh sign.", "quit"});
  const value loss =
      result_of("character.trail", R"({"name": "ann", "words": "lost flask"})").at("entries").at(0);
  const std::string claim = serialize(Json{{"name", "Ann"}, {"entry", loss.at("number")}});
  EXPECT_THAT(ask("Root", "character", claim), Not(HasSubstr("flask")));
  ask("Root", "character.reimburse", claim);
  EXPECT_THAT(ask("Root", "character", claim), HasSubstr("flask"));
  EXPECT_THAT(ask("Root", "character.reimburse", claim), HasSubstr("already"));
  EXPECT_THAT(ask("Root", "staff", R"({"action": "log", "target": "reimburse"})"),
              HasSubstr("reimburse Ann"));

  ask("Root", "reports.close", serialize(result_of("reports", "{}").at("reports").at(0)));
  EXPECT_THAT(game->type("Root", "reports typo"), HasSubstr("There are none."));
}

}  // namespace
}  // namespace mudlark::test
