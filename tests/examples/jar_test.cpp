#include "jar/jar.hpp"

#include <gmock/gmock.h>

#include "support/one_game_server.hpp"
#include "support/test_server.hpp"

namespace mudlark::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Halves the range until the game stops giving hints, and returns how many guesses that took.
int guess_by_halves(const std::function<std::string(const std::string&)>& type) {
  int guesses = 0;
  for (int low = 1, high = 100; low <= high;) {
    const int middle = (low + high) / 2;
    const std::string reply = type(fmt::format("guess {}", middle));
    ++guesses;
    if (reply.starts_with("More")) {
      low = middle + 1;
    } else if (reply.starts_with("Fewer")) {
      high = middle - 1;
    } else {
      break;
    }
  }
  return guesses;
}

OneGameServer fair() {
  return OneGameServer([](lobby::Lobby& lobby, std::uint64_t seed) { lobby.open<jar::Jar>(seed); });
}

TEST(ButtonJar, IsPlayedFromTheLobbysMenu) {
  TestServer board;
  board.lobby.open<jar::Jar>(1);
  const auto log_in = [&](FakeConnection& caller, std::string_view name) {
    return board.type(caller, fmt::format("{0}\n{1}\n{1}", name, TestServer::password));
  };
  FakeConnection& ada = board.call();
  FakeConnection& bea = board.call();
  log_in(bea, "Bea");
  EXPECT_THAT(log_in(ada, "Ada"), HasSubstr("2  The Button Jar: guess how many"));
  EXPECT_THAT(board.type(ada, "jar"), HasSubstr("  winners   who needed"));
  EXPECT_THAT(board.type(bea, "who"), HasSubstr("The Button Jar: Ada"));
  board.type(bea, "tell ada try fifty");
  EXPECT_THAT(ada.take(), HasSubstr("Bea tells you, 'try fifty'"));
  board.type(ada, "chat hush");
  EXPECT_THAT(bea.take(), HasSubstr("Ada chats, 'hush'"));

  EXPECT_THAT(board.type(ada, "g 101"), HasSubstr("from 1 to 100"));
  const int guesses = guess_by_halves([&](const auto& line) { return board.type(ada, line); });
  EXPECT_THAT(board.type(ada, "winners"), ContainsRegex(fmt::format("Ada +{}", guesses)));
  EXPECT_THAT(board.type(ada, "quit"), HasSubstr("Which game?"));
}

TEST(ButtonJar, KeepsAWinThroughACrashIfItWasShown) {
  OneGameServer venue = fair();
  guess_by_halves([&](const auto& line) { return venue.type("Ada", line); });

  venue.type("Bea", "");
  venue.stalled = true;
  std::string shown;
  guess_by_halves([&](const auto& line) { return shown = venue.type("Bea", line); });
  EXPECT_EQ(shown, "");

  venue.crash();
  EXPECT_THAT(venue.type("Cal", "winners"), AllOf(HasSubstr("Ada"), Not(HasSubstr("Bea"))));
}

}  // namespace
}  // namespace mudlark::test
