#include "arena/rules/odds.hpp"

#include <gmock/gmock.h>

#include "arena/arena_server.hpp"

// What the card says of each foe, and what it pays for them.
namespace mudlark::test {
namespace {

using namespace arena;
using testing::HasSubstr;
using testing::Not;

std::vector<Fighter> typical_gladiators() {
  const Build plain{{6, 6, 6, 6, 6}};
  const Equipment bought{gear_named("sword"), gear_named("buckler"), gear_named("leather")};
  const Equipment tempered{bought.weapon, bought.off_hand, gear_named("mail"), 3};
  return {{.build = plain, .reflexes = 50},
          {.build = plain, .equipment = bought, .reflexes = 50},
          {.build = {{7, 8, 7, 6, 7}}, .equipment = tempered, .reflexes = 50}};
}

TEST(Prospects, AgreeWithTrialFights) {
  Dice dice(1);
  for (const Fighter& player : typical_gladiators()) {
    for (const Npc* npc : all_npcs()) {
      int wins = 0;
      for (int fight = 0; fight < 500; ++fight)
        wins += wins_trial(player, npc->fighter(), dice) ? 1 : 0;
      EXPECT_NEAR(chance_of_winning(player, npc->fighter()), wins / 500.0, 0.14) << npc->name;
    }
  }
}

TEST(Prospects, OnTheDailyCardAllowForNerveAndForFoesWhoChangeStyle) {
  Dice dice(1);
  for (Fighter player : typical_gladiators()) {
    player.nerve = 25;
    for (const Npc* npc : all_npcs()) {
      player.stance = static_cast<Stance>(dice.index(stances.size()));
      int wins = 0;
      for (int fight = 0; fight < 500; ++fight)
        wins += fight_unwatched(player, *npc, dice).is_win ? 1 : 0;
      EXPECT_NEAR(chance_unwatched(player, *npc), wins / 500.0, 0.14) << npc->name;
    }
  }
}

TEST(Prospects, NeverFallForABucklerOrATemperThatCanBeCarried) {
  const std::vector<Build> builds = legal_builds();
  for (std::size_t at = 0; at < builds.size(); at += 97) {
    for (const Npc* npc : all_npcs()) {
      const Fighter bare{.build = builds[at], .reflexes = 50};
      const double before = chance_of_winning(bare, npc->fighter());
      for (const Equipment better :
           {Equipment{.off_hand = gear_named("buckler")}, Equipment{.temper = 1}}) {
        EXPECT_GE(chance_of_winning({.build = bare.build, .equipment = better, .reflexes = 50},
                                    npc->fighter()),
                  before)
            << bare.build.text() << npc->name;
      }
    }
  }
}

TEST(Purses, NoFoePaysMoreThanOneWhoIsPlainlyHarder) {
  const auto ease = [](const Npc* npc) {
    double total = 0;
    for (const Fighter& player : typical_gladiators())
      total += chance_of_winning(player, npc->fighter());
    return total / 3;
  };
  for (const Npc* easier : all_npcs()) {
    for (const Npc* harder : all_npcs()) {
      if (ease(easier) < ease(harder) + 0.03) continue;
      EXPECT_LT(easier->prize, harder->prize) << easier->name << ", " << harder->name;
      EXPECT_LT(easier->renown, harder->renown) << easier->name << ", " << harder->name;
    }
  }
}

TEST(Ladder, TheSecondChampionIsAtMostThreeFightsAfterTheFirst) {
  ArenaServer server;
  const Character& ada = server.gladiator("Ada", "9-9-9-2-1");
  edit(ada)->equipment = {gear_named("sword"), gear_named("buckler"), gear_named("mail"), 3};
  while (ada.renown < champions()[1].renown_required() && ada.wins + ada.losses < 20) {
    server.type("Ada", "heal\nfight pell");
    server.finish_bouts();
  }
  EXPECT_GE(ada.renown, champions()[1].renown_required());
  EXPECT_LE(ada.wins, 1 + 3);
}

}  // namespace
}  // namespace mudlark::test
