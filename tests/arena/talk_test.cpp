#include <gmock/gmock.h>

#include "arena/arena_server.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(ArenaTalk, ATellReachesAGladiatorsPlayer) {
  ArenaServer server;
  server.type("Eve", "create Maxima");
  server.type("Cal", "tell maxima well fought");
  EXPECT_THAT(server.seen("Eve"), HasSubstr("well fought"));
}

TEST(ArenaTalk, ATellToAnAccountNeverReachesAGladiatorOfItsName) {
  ArenaServer server;
  server.type("Eve", "create Bob\ntrain even");
  server.type("Bob", "look");
  server.type("Cal", "tell bob a secret");
  EXPECT_THAT(server.seen("Bob"), HasSubstr("a secret"));
  server.hang_up("Bob");
  EXPECT_THAT(server.type("Cal", "tell bob another secret"), HasSubstr("Bob is away"));
  EXPECT_THAT(server.seen("Eve"), Not(HasSubstr("secret")));
}

TEST(ArenaTalk, NobodyTakesTheNameOfAnotherAccount) {
  ArenaServer server;
  server.type("Bob", "look");
  EXPECT_THAT(server.type("Eve", "create bob"), HasSubstr("belongs to somebody else"));
  EXPECT_THAT(server.type("Eve", "noble BOB"), HasSubstr("belongs to somebody else"));
  EXPECT_THAT(server.type("Bob", "create bob"), HasSubstr("You are Bob"));
}

}  // namespace
}  // namespace mudlark::test
