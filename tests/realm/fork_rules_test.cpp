// DeltaMUD's arithmetic, under examples/deltamud, against the figures of its survey.

#include <gmock/gmock.h>

#include "realm/combat/melee.hpp"
#include "support/test_realm.hpp"

namespace mudlark::test {
namespace {

TEST(DeltaMud, FightsByItsOwnFormulas) {
  NEEDS_CORPUS();
  MemoryStorage storage;
  tools::Sandbox game(
      load_world(corpus("fork/lib"), {.ruleset = project("examples/deltamud/ruleset.toml")}),
      storage, 1, [](const auto&, const auto&) {});
  realm::World& world = game.realm().world();
  // Mob 101 has power 60, technique 52 and 1d28. Mob 107 has defence 5 and technique 5.
  const realm::Character& attacker =
      world.create_mob(*world.lib().mobs.find(101), *world.room(100));
  const realm::Character& victim = world.create_mob(*world.lib().mobs.find(107), *world.room(100));
  constexpr int swings = 40'000;
  std::vector<int> blows;
  for (int i = 0; i < swings; ++i) {
    if (const auto damage = swing(attacker, nullptr, victim)) blows.push_back(*damage);
  }
  // The chance is 50 + 47/20, against a roll of 0 to 100. Damage is times 1 + 5.5/50.
  EXPECT_NEAR(static_cast<double>(blows.size()) / swings, 53.0 / 101, 0.01);
  EXPECT_EQ(std::ranges::max(blows), 31);
}

}  // namespace
}  // namespace mudlark::test
