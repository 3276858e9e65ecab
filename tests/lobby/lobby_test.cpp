#include <gmock/gmock.h>

#include "lobby/passwords.hpp"
#include "support/old_games.hpp"
#include "support/test_server.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Login : public testing::Test {
 protected:
  std::string log_in(FakeConnection& caller, std::string_view password = TestServer::password) {
    return board.type(caller, fmt::format(" aDA \n{}", password));
  }

  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
};

TEST_F(Login, KeepsOnlyAnArgon2idHash) {
  EXPECT_THAT(board.storage.records().at("account").at("ada"),
              AllOf(HasSubstr("$argon2id$v=19$m=19456,t=2,"), Not(HasSubstr("long password"))));
}

TEST_F(Login, ReadsTheWholePassword) {
  EXPECT_THAT(log_in(board.call(), "a long passworb"), HasSubstr("That is not the password."));
  EXPECT_FALSE(ada.closed);
}

TEST_F(Login, TakesOverALinkThatIsOpenOrLost) {
  FakeConnection& second = board.call();
  EXPECT_THAT(log_in(second), HasSubstr("You pick up where you left off."));
  EXPECT_TRUE(ada.closed);
  second.terminal.hang_up();
  EXPECT_THAT(log_in(board.call()), HasSubstr("You pick up where you left off."));
  EXPECT_EQ(board.realm.world().players().size(), 1);
}

TEST_F(Login, RefusesBadNamesAndPasswords) {
  FakeConnection& caller = board.call();
  EXPECT_THAT(board.type(caller, "../x"), HasSubstr("2 to 20 letters"));
  EXPECT_THAT(board.type(caller, "all"), HasSubstr("means something else"));
  EXPECT_THAT(board.type(caller, "Bea\n1234567"), HasSubstr("at least 8"));
  EXPECT_THAT(board.type(caller, "12345678\n12345679"), HasSubstr("not the same"));
}

TEST_F(Login, GivesANewNameToOnlyOne) {
  FakeConnection& slow = board.call();
  board.type(slow, "Bea\n12345678");
  board.newcomer("Bea");
  EXPECT_THAT(board.type(slow, "12345678"), HasSubstr("Somebody took that name"));
}

TEST_F(Login, SlowsGuessesAtAnAccountFromAnywhere) {
  log_in(board.call("192.0.2.7"), "a guess");
  FakeConnection& other = board.call("192.0.2.8");
  EXPECT_THAT(log_in(other, "a guess"), Not(HasSubstr("not the password")));
  board.wait(1s);
  EXPECT_THAT(other.take(), HasSubstr("not the password"));
  board.type(other, "a guess");
  board.wait(1999ms);
  EXPECT_THAT(other.take(), Not(HasSubstr("not the password")));
  board.wait(1ms);
  EXPECT_THAT(other.take(), HasSubstr("not the password"));
}

TEST_F(Login, SlowsGuessesFromAnAddressAtAnyAccount) {
  board.newcomer("Bea");
  log_in(board.call("192.0.2.7"), "a guess");
  EXPECT_THAT(board.type(board.call("192.0.2.7"), "Bea\na guess"), Not(HasSubstr("not the pass")));
  EXPECT_THAT(board.type(board.call("192.0.2.8"), "Bea\na guess"), HasSubstr("not the pass"));
}

TEST_F(Login, MustBeDoneInTime) {
  FakeConnection& idler = board.call();
  board.wait(119s);
  EXPECT_FALSE(idler.closed);
  board.wait(1s);
  EXPECT_TRUE(idler.closed);
  EXPECT_FALSE(ada.closed);
}

TEST_F(Login, HeedsBans) {
  board.lobby.directory.bans.impose("198.51.100.*", {});
  board.lobby.directory.bans.impose("203.0.113.5", {.newcomers_only = true});
  EXPECT_TRUE(board.call("198.51.100.9").closed);
  EXPECT_THAT(board.type(board.call("203.0.113.5"), "Bea"), HasSubstr("New accounts cannot"));
  EXPECT_THAT(log_in(board.call("203.0.113.5")), HasSubstr("You pick up"));
}

TEST_F(Login, NobodyIsStaffWithoutTheCodeWhichWorksOnce) {
  const std::string code = board.lobby.claim_code();
  board.type(ada, "claim aaaa-aaaa-aaaa");
  EXPECT_FALSE(board.lobby.accounts.has_owner());
  board.type(ada, "claim " + code);
  board.type(board.newcomer("Bea"), "claim " + code);
  EXPECT_EQ(board.lobby.accounts.role_of("Ada"), StaffRole::owner);
  EXPECT_EQ(board.lobby.accounts.role_of("Bea"), StaffRole::none);
  EXPECT_THAT(board.type(ada, "score"), HasSubstr("Level 34"));
}

class OldPassword : public testing::Test {
 protected:
  FakeConnection& call_as(const std::string& name, std::string_view hash) {
    board.lobby.accounts.save({name, lobby::wrap_hash(lobby::old_hash(hash).value())});
    FakeConnection& caller = board.call();
    board.type(caller, name);
    return caller;
  }

  std::string stored(std::string_view name) const {
    return board.lobby.accounts.find(name)->password_hash;
  }

  static constexpr const char* welcome = "Are you male, female or neither?";
  TestServer board;
};

TEST_F(OldPassword, AShortOneWorksAtOnceAndBecomesArgon2id) {
  FakeConnection& wren = call_as("Wren", wren_hash.substr(0, 10));
  EXPECT_THAT(board.type(wren, "thistl"), HasSubstr("not the password"));
  board.wait(1s);
  EXPECT_THAT(board.type(wren, "thistle"), HasSubstr(welcome));
  EXPECT_THAT(board.storage.records().at("account").at("wren"), HasSubstr("\"$argon2id$"));
  EXPECT_TRUE(lobby::password_matches(stored("Wren"), "thistle"));
}

TEST_F(OldPassword, OneOfEightOrMoreMustBeTypedTwice) {
  FakeConnection& osric = call_as("Osric", osric_hash);
  EXPECT_THAT(board.type(osric, "hedgerow"), AllOf(HasSubstr("Repeat"), Not(HasSubstr(welcome))));
  EXPECT_THAT(board.type(osric, "hedgerow and ditch"), HasSubstr("not the same"));
  EXPECT_TRUE(lobby::is_old_hash(stored("Osric")));
  EXPECT_THAT(board.type(osric, "hedgerow and ditch\nhedgerow and ditch"), HasSubstr(welcome));
  EXPECT_TRUE(lobby::password_matches(stored("Osric"), "hedgerow and ditch"));
  EXPECT_FALSE(lobby::password_matches(stored("Osric"), "hedgerow"));
}

TEST_F(OldPassword, ALoginLeftWaitingCannotReplaceTheNewOne) {
  FakeConnection& slow = call_as("Osric", osric_hash);
  board.type(slow, "hedgerow one");
  board.type(board.call(), "Osric\nhedgerow two\nhedgerow two");
  EXPECT_THAT(board.type(slow, "hedgerow one"), HasSubstr("not the password"));
  EXPECT_TRUE(lobby::password_matches(stored("Osric"), "hedgerow two"));
}

TEST_F(OldPassword, WorksWhileItsHashIsBeingWrapped) {
  const std::string bare = lobby::old_hash(wren_hash).value();
  board.lobby.accounts.save({"Wren", bare});
  FakeConnection& wren = board.call();
  wren.terminal.receive("Wren\nthistle\n");
  board.lobby.accounts.save({"Wren", lobby::wrap_hash(bare)});
  EXPECT_THAT(board.send(wren, ""), HasSubstr(welcome));
}

TEST_F(OldPassword, ADollarSignWasHashedTwice) {
  EXPECT_THAT(board.type(call_as("Pip", "PiBETQCfum6rU"), "a$b"), HasSubstr(welcome)) << "a$$b";
}

TEST_F(Login, NoPasswordReachesTheLog) {
  board.type(board.call(), "secretword");
  log_in(board.call(), "secret guess");
  board.wait(1s);
  board.type(ada, "claim " + board.lobby.claim_code());
  board.type(ada, "password\na long password\nsecret change\nsecret change");
  EXPECT_THAT(board.logged, Contains(HasSubstr("wrong password for Ada")));
  EXPECT_THAT(board.logged, Each(Not(AnyOf(HasSubstr("ecret"), HasSubstr("long password")))));
}

TEST_F(Login, ANewPasswordTypedAheadIsNeverRunAsACommand) {
  EXPECT_THAT(board.type(ada, "password\na wrong one\nsay quince\nsay quince"),
              AllOf(HasSubstr("was not used"), Not(HasSubstr("quince"))));
}

TEST_F(Login, APasswordCanBeChanged) {
  board.type(ada, "password\na long password");
  EXPECT_THAT(board.type(ada, "quite another\nquite another"), HasSubstr("is changed"));
  EXPECT_THAT(log_in(board.call(), "quite another"), HasSubstr("You pick up"));
}

TEST_F(Login, TheRestOfAPasteIsDroppedEvenIfItComesLate) {
  board.type(ada, "password\na wrong one");
  Session& session = *board.lobby.session_of("Ada");
  session.receive("say quince", {.follows = true});
  session.receive("say plum");
  session.receive("say pear", {.follows = true});
  EXPECT_THAT(board.send(ada, ""),
              AllOf(Not(HasSubstr("quince")), HasSubstr("plum"), HasSubstr("pear")));
}

TEST_F(Login, ASelectBanSparesThoseWithSiteok) {
  board.newcomer("Bea");
  board.newcomer("Cal");
  board.type(ada,
             "claim " + board.lobby.claim_code() + "\nset bea siteok on\nban select 198.51.100.*");
  EXPECT_THAT(board.type(board.call("198.51.100.9"), "Bea\na long password"),
              HasSubstr("You pick up"));
  for (const char* name : {"Cal", "Newcomer"}) {
    FakeConnection& caller = board.call("198.51.100.9");
    board.type(caller, name);
    EXPECT_TRUE(caller.closed) << name;
  }
}

}  // namespace
}  // namespace mudlark::test
