#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "lobby/all_games.hpp"
#include "lobby/staff_actions.hpp"
#include "support/test_realm.hpp"
#include "support/test_server.hpp"
#include "support/worlds.hpp"

// What players can do with their own accounts.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class OwnAccount : public testing::Test {
 protected:
  std::string call_as(const std::string& name, std::string_view password = TestServer::password) {
    latest = &board.call();
    return board.type(*latest, fmt::format("{}\n{}", name, password));
  }

  std::string reset_code_for(const std::string& name) {
    std::string code;
    perform(board.lobby, {}, {"reset-code", name}, [&](const lobby::StaffOutcome& outcome) {
      code = document::text_at(outcome.data, "code");
    });
    board.wait(0ms);
    return code;
  }

  TestServer board{{.gather = 0ms, .characters_per_account = 2, .new_accounts_per_address = 3}};
  FakeConnection& ada = board.newcomer("Ada");
  FakeConnection* latest = nullptr;
};

TEST_F(OwnAccount, WithOneCharacterIsAskedNothingMore) {
  board.type(ada, "quit");
  EXPECT_THAT(call_as("Ada"), AllOf(HasSubstr("V > "), Not(HasSubstr("Which character"))));
}

TEST_F(OwnAccount, MayHaveSeveralCharactersUpToTheLimit) {
  EXPECT_THAT(board.type(ada, "characters new Wren\nf\nm\nwhoami"), HasSubstr("You are Wren."));
  EXPECT_THAT(board.type(ada, "characters new Robin"), HasSubstr("at most 2 characters"));
  board.wait(1s);
  board.type(ada, "quit");
  EXPECT_THAT(call_as("Ada"), HasSubstr("Which character? (Enter for Wren)"));
  EXPECT_THAT(board.type(*latest, "ad\nwhoami\nquit"), HasSubstr("You are Ada."));
  EXPECT_THAT(call_as("Wren"), Not(HasSubstr("Which character")));
  EXPECT_THAT(board.type(*latest, "whoami"), HasSubstr("You are Wren."));
}

TEST_F(OwnAccount, CannotTakeANameThatAnotherUses) {
  FakeConnection& bea = board.newcomer("Bea");
  EXPECT_THAT(board.type(bea, "characters new ada"), HasSubstr("belongs to somebody else"));
  board.type(ada, "characters new Wren");
  board.type(bea, "characters new Wren\nf\nw");
  EXPECT_THAT(board.type(ada, "f\nw"), HasSubstr("belongs to somebody else"));
  EXPECT_EQ(board.realm.players().summary("Wren")->account, "Bea");
}

TEST_F(OwnAccount, TakesInAnotherGivenItsPassword) {
  FakeConnection& bea = board.newcomer("Bea");
  board.type(bea, "password\na long password\nher own secret\nher own secret");
  EXPECT_THAT(board.type(ada, "account link bea\na long password"),
              HasSubstr("nothing was joined"));
  board.wait(1s);
  EXPECT_THAT(board.type(ada, "account link bea\nher own secret"),
              HasSubstr("now in the account Ada"));
  EXPECT_TRUE(bea.closed);
  EXPECT_THAT(board.type(ada, "characters play bea\nwhoami"), HasSubstr("You are Bea."));
  EXPECT_THAT(call_as("Bea", "her own secret"), HasSubstr("not the password"));
  EXPECT_THAT(board.realm.audit(), testing::IsEmpty());
}

TEST_F(OwnAccount, IsIgnoredByThoseWhoIgnoredOneThatItTookIn) {
  board.newcomer("Eve");
  FakeConnection& bea = board.newcomer("Bea");
  board.type(bea, "ignore eve");
  ASSERT_THAT(board.type(ada, "account link eve\na long password"),
              HasSubstr("now in the account Ada"));
  board.type(ada, "chat it is me again");
  board.wait(1s);
  EXPECT_THAT(bea.take(), Not(HasSubstr("me again")));
  board.type(bea, "ignore eve");
  board.type(ada, "chat and now?");
  board.wait(1s);
  EXPECT_THAT(bea.take(), HasSubstr("and now?"));
}

TEST_F(OwnAccount, ListsAndEndsItsSessions) {
  FakeConnection& second = board.call("198.51.100.7");
  board.type(second, "Ada\na long password");
  EXPECT_THAT(board.type(second, "account sessions"),
              testing::ContainsRegex("198.51.100.7 +telnet +this one.*192.0.2.1 +telnet +ended"));
  board.type(second, "account end");
  EXPECT_TRUE(second.closed);
}

TEST_F(OwnAccount, IsExportedAsOneLineOfJsonWithNoHash) {
  const std::string shown = board.type(ada, "width 40\ntitle the \"Bold\"\naccount export");
  const std::size_t start = shown.find('{');
  const boost::json::value all =
      boost::json::parse(shown.substr(start, shown.find('\r', start) - start));
  EXPECT_EQ(all.at("name"), "Ada");
  EXPECT_EQ(all.at("realm").at(0).at("title"), "the \"Bold\"");
  EXPECT_EQ(all.at("logins").at(0).at("address"), "192.0.2.1");
  EXPECT_THAT(shown, Not(HasSubstr("argon")));
}

TEST_F(OwnAccount, IsDeletedOnlyWithItsPassword) {
  EXPECT_THAT(board.type(ada, "account delete\nyes"), HasSubstr("nothing was deleted"));
  board.wait(1s);
  EXPECT_THAT(board.type(ada, "account delete\na long password"),
              HasSubstr("Your account is deleted."));
  EXPECT_TRUE(board.storage.records().at("account").empty());
  EXPECT_THAT(board.type(board.call(), "Ada"), HasSubstr("is new here"));
}

TEST_F(OwnAccount, OnlySoManyAreMadeFromAnAddressInADay) {
  board.newcomer("Bea");
  FakeConnection& slow = board.call();
  board.type(slow, "Dot\n12345678");
  board.newcomer("Cal");
  EXPECT_THAT(board.type(slow, "12345678"), HasSubstr("Too many accounts"));
  EXPECT_THAT(board.type(board.call("192.0.2.2"), "Dot"), HasSubstr("is new here"));
  EXPECT_THAT(call_as("Bea"), HasSubstr("You pick up"));
  EXPECT_TRUE(board.lobby.signups.allows("192.0.2.1", board.hub.timers.now() + 24h));
}

TEST(Signups, AnIpv6NetworkCountsAsOneAddress) {
  lobby::SignupLimiter limiter(1);
  limiter.note("2001:db8:0:1::5", {});
  EXPECT_FALSE(limiter.allows("2001:db8:0:1:ffff::6", {}));
  EXPECT_TRUE(limiter.allows("2001:db8:0:2::5", {}));
}

TEST_F(OwnAccount, AResetCodeWorksOnceAndOnlyToChooseAPassword) {
  board.type(board.newcomer("Boss"), "claim " + board.lobby.claim_code());
  EXPECT_THAT(call_as("Ada", "I forget"), HasSubstr("ask Boss for a code"));
  const std::string code = reset_code_for("Ada");
  EXPECT_THAT(board.storage.records().at("account").at("ada"), Not(HasSubstr(code)));
  board.wait(1s);
  EXPECT_THAT(board.type(*latest, code),
              AllOf(HasSubstr("Choose a password"), Not(HasSubstr("V > "))));
  EXPECT_THAT(board.type(*latest, "a fresh start\na fresh start"), HasSubstr("You pick up"));
  EXPECT_THAT(call_as("Ada", code), HasSubstr("not the password"));
  board.wait(1s);
  EXPECT_THAT(call_as("Ada", "a fresh start"), HasSubstr("You pick up"));
}

using TakenNames = AllGames;

TEST_F(TakenNames, OfGladiatorsAndCharactersAreKeptFromOtherAccounts) {
  type("Eve", "arena\ncreate Maxima\ntrain even");
  enter_realm("Ada");
  EXPECT_THAT(type("Ada", "characters new maxima"), HasSubstr("belongs to somebody else"));
  type("Ada", "characters new Wren\nf\nw");
  EXPECT_THAT(type("Eve", "crowd\nnoble wren"), HasSubstr("belongs to somebody else"));
  EXPECT_TRUE(lobby().why_not_name("Maxima", ""));
}

TEST(ForbiddenNames, AreReadFromXnamesHoweverItWasSaved) {
  const TempFolder lib;
  lib.copy(project("tests/worlds/proving"));
  lib.write("misc/xnames", "\xEF\xBB\xBFGrunt \r\n\r\n* wren\r\n  toad\r\n");
  TestRealm game(lib.path());
  const lobby::Lobby& lobby = game.sandbox().lobby();
  EXPECT_TRUE(lobby.why_not_name("Biggrunter", ""));
  EXPECT_TRUE(lobby.why_not_name("Toad", ""));
  EXPECT_FALSE(lobby.why_not_name("Wren", ""));
  EXPECT_FALSE(lobby.why_not_name("Toad", "Toad")) << "an account that has such a name keeps it";
}

TEST(Claiming, WorksWithNoRealm) {
  OneGameServer server(
      [](lobby::Lobby& lobby, std::uint64_t) { lobby.open<arena::Arena>(arena::Options(), 1); });
  server.log_in("Bea");
  EXPECT_THAT(server.type("Ada", "claim " + server.lobby().claim_code() + "\nmute bea"),
              HasSubstr("Bea is muted."));
}

using FormatOne = AllGames;

TEST_F(FormatOne, MarksAndIgnoredNamesPassToTheAccount) {
  storage.commit(
      {{{"account", "boss"}, R"({"name":"Boss","password":"","staff":true,"v":1})"},
       {{"account", "eve"}, R"({"name":"Eve","password":"","staff":false,"v":1})"},
       {{"account", "ada"}, R"({"name":"Ada","password":"","staff":false,"v":1})"},
       {{"realm.character", "eve"},
        R"({"name":"Eve","number":1,"level":3,"marks":["muted","killer"],"ignored":["Ada"],"v":1})"}});
  crash();
  EXPECT_THAT(type("Eve", "chat hello\nignore"),
              AllOf(HasSubstr("have muted you"), HasSubstr("ignoring Ada")));
  type("Boss", "unmute eve");
  crash();
  EXPECT_THAT(type("Eve", "chat hello"), HasSubstr("You chat"));
  EXPECT_TRUE(realm().players().summary("Eve")->flags.has(realm::PlayerFlag::killer));
}

}  // namespace
}  // namespace mudlark::test
