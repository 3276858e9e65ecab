#include <gmock/gmock.h>

#include "dungeon/dungeon_server.hpp"
#include "lobby/all_games.hpp"

// Tells, chat and news reach a player wherever they are, or wait for them.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Talking : public AllGames {
 protected:
  /// Starts a run on the whole screen.
  Session& start_run(const std::string& account) {
    window.has_cursor = true;
    Session& session = *connect(window, account).get();
    session.receive("dungeon");
    session.receive("play");
    for (const char* key : {"a", "f", "a", "*", "enter"}) session.receive_key(key);
    settle();
    return session;
  }

  std::string press(Session& session, std::string_view keys) {
    for (const char key : keys) {
      window.seen.clear();
      session.receive_key(key == '\r' ? "enter" : std::string(1, key));
      settle();
    }
    return window.seen;
  }

  const dungeon::Run& run_of(const std::string& account) {
    return dynamic_cast<dungeon::Dungeon&>(*lobby().games().at(2))
        .shared.active_runs.at(account)
        ->run();
  }

  Window window;
};

TEST_F(Talking, WhoListsThoseAtTheMenu) {
  type("Bea", "who");
  enter_realm("Ada");
  EXPECT_THAT(type("Ada", "who"), HasSubstr("At the menu: Bea"));
}

TEST_F(Talking, AReplyFollowsAPlayerFromGameToGame) {
  enter_realm("Ada");
  enter_realm("Bea");
  type("Bea", "tell ada hello");
  type("Ada", "quit\nreply one\narena\nreply two\nquit\ndungeon\nreply three");
  EXPECT_THAT(seen("Bea"), AllOf(HasSubstr("'one'"), HasSubstr("'two'"), HasSubstr("'three'")));
}

TEST_F(Talking, AnAnswerInARunIsNotPlayedAsKeys) {
  Session& ada = start_run("Ada");
  window.seen.clear();
  type("Bea", "tell ada still alive?");
  EXPECT_THAT(window.seen, AllOf(HasSubstr("Bea tells you, 'still alive?'"), HasSubstr("Press '")));
  const auto keys = run_of("Ada").keys;
  EXPECT_THAT(press(ada, "'reply quite"), HasSubstr("Talk> reply quite_"));
  press(ada, "\r");
  ada.receive("reply and well");
  EXPECT_THAT(press(ada, "'who\r"), HasSubstr("At the menu: Bea"));
  EXPECT_THAT(seen("Bea"), AllOf(HasSubstr("Ada tells you, 'quite'"), HasSubstr("'and well'")));
  EXPECT_EQ(run_of("Ada").keys, keys);
}

TEST_F(Talking, AWatcherCanTalkAndGoOnWatching) {
  type("Bea", "dungeon\nplay\na\nf\na\n*\n");
  window.has_cursor = true;
  Session& ada = *connect(window, "Ada").get();
  ada.receive("dungeon");
  ada.receive("watch bea");
  press(ada, "'tell bea run\r");
  EXPECT_THAT(seen("Bea"), HasSubstr("Ada tells you, 'run'"));
  EXPECT_THAT(press(ada, "'\r"), Not(HasSubstr("begin a run")));
  EXPECT_THAT(type("Cal", "dungeon\nwatch bea\nchat go on"),
              AllOf(HasSubstr("You chat"), testing::EndsWith("Enter stops. > \xff\xf9")));
}

TEST_F(Talking, AChatWindowWorksWhateverThePlayerIsDoing) {
  enter_realm("Ada");
  type("Bea", "who");
  type("Ada", "description\nTall.");
  for (const char* line : {"who is there?", "tell bea psst"})
    lobby().session_of("Ada")->receive(line, {.as_talk = true});
  settle();
  EXPECT_THAT(seen("Bea"),
              AllOf(HasSubstr("Ada chats, 'who is there?'"), HasSubstr("Ada tells you, 'psst'")));
  EXPECT_EQ(realm().world().player_named("Ada")->player->draft->text, "Tall.\n");
}

TEST_F(Talking, ATellIsKeptForSomeoneWhoIsAwayAndShownOnce) {
  type("Ada", "ignore nobody");
  type("Eve", "who");
  type("Ada", "ignore eve");
  hang_up("Ada");
  EXPECT_THAT(type("Bea", "tell ada come at six"), HasSubstr("will be told"));
  type("Eve", "tell ada boo");
  crash(2h);
  EXPECT_THAT(log_in("Ada"),
              AllOf(HasSubstr("Bea told you, 'come at six' (2 hours ago)"), Not(HasSubstr("boo"))));
  EXPECT_THAT(type("Ada", "reply yes"), HasSubstr("You tell Bea"));
  crash();
  EXPECT_THAT(log_in("Ada"), Not(HasSubstr("While you were away")));
}

TEST_F(Talking, OnlySoManyTellsAreKept) {
  log_in("Ada");
  hang_up("Ada");
  for (int count = 0; count < 50; ++count)
    ASSERT_THAT(type("Bea", "tell ada hi"), HasSubstr("will be told"));
  EXPECT_THAT(type("Bea", "tell ada hi"), HasSubstr("too many messages"));
}

TEST_F(Talking, InvisibleStaffSeemToBeAway) {
  enter_realm("Root");
  type("Root", "invis");
  EXPECT_THAT(type("Ada", "tell root hello\nwho"),
              AllOf(HasSubstr("Root is away"), Not(HasSubstr(": Root"))));
  EXPECT_THAT(seen("Root"), HasSubstr("Ada tells you"));
}

TEST_F(Talking, IgnoringHoldsInEveryGameAndForEveryCharacterUntilItEnds) {
  enter_realm("Eve");
  type("Eve", "characters new Mallory\nf\nw");
  type("Ada", "ignore eve 1h rude");
  enter_realm("Ada");
  type("Eve", "say boo\ngossip boo\ntell ada boo\nquit\narena");
  const std::string shown = seen("Ada");
  type("Ada", "quit\narena");
  type("Eve", "say boo\nemote boo\ntell ada boo\nquit\nchat boo");
  EXPECT_THAT(shown + seen("Ada"), Not(HasSubstr("boo")));
  EXPECT_THAT(type("Ada", "ignore"), HasSubstr("(rude)"));
  wait("", 1h);
  type("Eve", "tell ada boo");
  EXPECT_THAT(seen("Ada"), HasSubstr("boo"));
}

TEST_F(Talking, AForfeitIsToldOnComingBack) {
  type("Ada", "arena\ncreate Maxima\ntrain even\nfight goose");
  wait("", 4s);
  hang_up("Ada");
  wait("", 2min);
  EXPECT_THAT(log_in("Ada"), AllOf(HasSubstr("for Maxima"), HasSubstr("forfeited")));
}

TEST_F(Talking, ARefundAfterACrashIsToldToo) {
  type("Dot", "arena\nnoble Dot");
  type("Ada", "arena\ncreate Maxima\ntrain even\nfight goose");
  type("Dot", "bet 30 on maxima");
  crash();
  EXPECT_THAT(log_in("Dot"), HasSubstr("stake of 30 coins is handed back"));
}

}  // namespace
}  // namespace mudlark::test
