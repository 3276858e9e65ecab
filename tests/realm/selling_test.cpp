#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "support/paths.hpp"
#include "support/test_realm.hpp"

namespace mudlark::test {
namespace {

TEST(Selling, AKeeperRefusesAPackOfUnwantedThingsOnce) {
  TestRealm game(project("content/starter"));
  // A newcomer has a label, a flask and a guide, and the pawnbroker wants none of them.
  game.join("Ada", {.room = 224});
  const std::string answer = game.type("Ada", "sell all");
  EXPECT_THAT(split_words(answer), testing::Contains("Mordle").Times(1));
  EXPECT_THAT(answer, testing::Not(testing::HasSubstr("You sell")));
}

}  // namespace
}  // namespace mudlark::test
