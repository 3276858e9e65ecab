#include <gmock/gmock.h>

#include "arena/pits.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(ArenaTalk, ATellReachesAGladiatorsPlayer) {
  Pits pits;
  pits.type("Eve", "create Maxima");
  pits.type("Cal", "tell maxima well fought");
  EXPECT_THAT(pits.seen("Eve"), HasSubstr("well fought"));
}

TEST(ArenaTalk, ATellToAnAccountNeverReachesAGladiatorOfItsName) {
  Pits pits;
  pits.type("Eve", "create Bob\ntrain even");
  pits.type("Bob", "look");
  pits.type("Cal", "tell bob a secret");
  EXPECT_THAT(pits.seen("Bob"), HasSubstr("a secret"));
  pits.hang_up("Bob");
  EXPECT_THAT(pits.type("Cal", "tell bob another secret"), HasSubstr("Nobody of that name"));
  EXPECT_THAT(pits.seen("Eve"), Not(HasSubstr("secret")));
}

TEST(ArenaTalk, NobodyTakesTheNameOfAnotherAccount) {
  Pits pits;
  pits.type("Bob", "look");
  EXPECT_THAT(pits.type("Eve", "create bob"), HasSubstr("belongs to somebody else"));
  EXPECT_THAT(pits.type("Eve", "noble BOB"), HasSubstr("belongs to somebody else"));
  EXPECT_THAT(pits.type("Bob", "create bob"), HasSubstr("You are Bob"));
}

}  // namespace
}  // namespace mudlark::test
