#include <gmock/gmock.h>

#include "support/test_server.hpp"

// Told means stored.
namespace mudlark::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Trading : public testing::Test {
 protected:
  Trading() { ada.take(); }
  std::string stored(const char* name) {
    return board.storage.records().at("realm.character").at(name);
  }

  TestServer board;
  FakeConnection& ada = board.newcomer("Ada");
  FakeConnection& bea = board.newcomer("Bea");
};

TEST_F(Trading, NobodyIsToldBeforeTheCommit) {
  ada.terminal.receive("give 7 coins bea\nsay there\n");
  EXPECT_EQ(ada.take() + bea.take(), "");
  EXPECT_THAT(stored("bea"), HasSubstr(R"("gold":20,)"));

  board.worker.finish();
  EXPECT_THAT(bea.take(), testing::ContainsRegex("7 coins.*there"));
  EXPECT_THAT(stored("ada"), HasSubstr(R"("gold":13,)"));
  EXPECT_THAT(stored("bea"), HasSubstr(R"("gold":27,)"));
}

TEST_F(Trading, AReplyThatChangedNothingDoesNotWait) {
  FakeConnection& cal = board.newcomer("Cal");
  board.type(cal, "north");
  ada.terminal.receive("give 7 coins bea\n");
  cal.terminal.receive("score\n");
  EXPECT_THAT(cal.take(), HasSubstr("Experience"));
}

TEST_F(Trading, AFailedCommitShowsNothingAsDone) {
  board.storage.broken = true;
  EXPECT_THAT(board.type(ada, "give 7 coins bea"), HasSubstr("cannot save"));
  EXPECT_THAT(bea.take(), AllOf(HasSubstr("cannot save"), Not(HasSubstr("7 coins"))));
  EXPECT_TRUE(ada.closed && bea.closed && board.hub.has_failed());
  EXPECT_THAT(board.logged, Contains(HasSubstr("the disk is full")));
  EXPECT_TRUE(board.call().closed);
}

TEST_F(Trading, PlaceTrailsByNoMoreThanASecond) {
  board.type(ada, "north");
  board.wait(1s);
  EXPECT_THAT(stored("ada"), HasSubstr(R"("room":101,)"));
}

TEST_F(Trading, AnExceptionEndsOnlyItsTurn) {
  board.hub.turn(nullptr, [] { throw std::runtime_error("a slip"); });
  EXPECT_THAT(board.logged, Contains(HasSubstr("a slip")));
  EXPECT_THAT(board.type(ada, "whoami"), HasSubstr("You are Ada."));
}

TEST(Hub, GathersWhatOthersAreShown) {
  TestServer board{Limits()};
  FakeConnection& ada = board.newcomer("Ada");
  FakeConnection& bea = board.newcomer("Bea");
  board.wait(1s);
  bea.take();
  EXPECT_THAT(board.type(ada, "say one\nsay two"), HasSubstr("two"));
  EXPECT_EQ(bea.take(), "");
  board.wait(board.hub.limits.gather);
  EXPECT_THAT(bea.take(), HasSubstr("'one'\r\nAda says, 'two'"));
}

TEST(Hub, LetsWaitingInputGoBeforeWhatHasGathered) {
  TestServer board{Limits()};
  FakeConnection& ada = board.newcomer("Ada");
  FakeConnection& bea = board.newcomer("Bea");
  board.wait(1s);
  bea.take();
  board.type(ada, "say one");
  const Instant due = board.hub.timers.now() + board.hub.limits.gather;
  bool rang = false;
  board.hub.timers.at(due, [&] { rang = true; });
  board.hub.catch_up(due);
  EXPECT_TRUE(rang);
  EXPECT_EQ(bea.take(), "");
  board.hub.advance(due);
  EXPECT_THAT(bea.take(), HasSubstr("Ada says, 'one'"));
}

TEST(Hub, SendsWhatHasGatheredWithAReply) {
  TestServer board{Limits()};
  FakeConnection& ada = board.newcomer("Ada");
  FakeConnection& bea = board.newcomer("Bea");
  board.type(ada, "say one");
  EXPECT_THAT(board.type(bea, "whoami"), testing::ContainsRegex("'one'.*You are Bea"));
  board.wait(1s);
  EXPECT_EQ(bea.take(), "");
}

/// More than are dealt with in one turn.
class Crowd : public testing::Test {
 protected:
  Crowd() {
    for (char initial = 'A'; initial <= 'T'; ++initial) board.newcomer(initial + std::string("ax"));
    board.wait(1s);
    for (FakeConnection& caller : board.callers) caller.take();
  }

  std::ptrdiff_t newly_told() {
    return std::ranges::count_if(board.callers,
                                 [](FakeConnection& one) { return !one.take().empty(); });
  }

  TestServer board{Limits()};
};

TEST_F(Crowd, IsToldAFewAtATime) {
  board.type(board.callers.front(), "say all here");
  // However late the thread is, it gets back to its input before the rest are told.
  board.hub.advance(board.hub.timers.now() + 100ms);
  const auto first = newly_told();
  EXPECT_THAT(first, AllOf(testing::Gt(0), testing::Lt(19)));
  board.wait(5ms);
  EXPECT_EQ(first + newly_told(), 19);
}

TEST_F(Crowd, IsToldNoFasterThanPacketsLeave) {
  std::vector<std::function<void(Instant)>> paused;
  board.hub.after_sending = [&](auto then) { paused.push_back(std::move(then)); };
  board.type(board.callers.front(), "say all here");
  board.wait(200ms);
  const auto first = newly_told();
  EXPECT_LT(first, 19);
  while (!paused.empty()) {
    for (const auto& then : std::exchange(paused, {})) then(board.hub.timers.now());
    board.wait(1ms);
  }
  EXPECT_EQ(first + newly_told(), 19);
}

TEST_F(Crowd, HasEveryPlaceStoredWithinASecond) {
  for (FakeConnection& caller : board.callers) board.type(caller, "north");
  board.wait(1s);
  Records stored = board.storage.records();
  EXPECT_THAT(stored["realm.character"],
              AllOf(testing::SizeIs(20),
                    testing::Each(testing::Pair(testing::_, HasSubstr(R"("room":101,)")))));
}

TEST(Hour, PassesForAllOfAMultitude) {
  TestServer board({.gather = 0ms, .new_accounts_per_address = 120});
  for (int i = 0; i < 120; ++i)
    board.newcomer({'A', static_cast<char>('a' + i / 26), static_cast<char>('a' + i % 26), 'x'});
  const auto hungrier = [&] {
    return board.realm.world().players().count(
        [](const realm::Character& one) { return one.player->fullness == 23; });
  };
  ASSERT_EQ(hungrier(), 0);
  board.hub.advance(board.hub.timers.now() + 75s);
  EXPECT_THAT(hungrier(), AllOf(testing::Gt(0), testing::Lt(120))) << "waiting input goes first";
  for (int pause = 0; pause < 5; ++pause) board.wait(1ms);
  EXPECT_EQ(hungrier(), 120);
}

TEST_F(Trading, AnExceptionInAPromptLosesOnlyThePrompt) {
  struct Faulty : Mode {
    void on_line(std::string_view) override {}
    Prompt prompt() const override { throw std::runtime_error("no prompt"); }
  };
  Session& session = *board.realm.world().player_named("ADA")->session();
  board.hub.turn(&session, [&] {
    session.send_line("Still here.");
    session.push<Faulty>();
  });
  EXPECT_THAT(ada.take(), HasSubstr("Still here."));
  EXPECT_THAT(board.logged, Contains(HasSubstr("no prompt")));
}

}  // namespace
}  // namespace mudlark::test
