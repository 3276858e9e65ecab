#include "base/strings.hpp"
#include "dungeon/actions/threat.hpp"
#include "dungeon/dungeon_server.hpp"
#include "dungeon/persistence/lore_store.hpp"
#include "dungeon/view/monster_pages.hpp"
#include "formats/boss/data_files.hpp"
#include "support/paths.hpp"

// Monsters' descriptions and threats, and what a player remembers of them.
namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

boss::DataFiles our_files() {
  Diagnostics diagnostics;
  return boss::read_folder(project("content/dungeon"), project("content/dungeon"), diagnostics);
}

TEST(DungeonDescriptions, EachOfOurMonstersHasItsOwnAndNoneIsLeftOver) {
  boss::DataFiles files = our_files();
  for (const boss::Monster& monster : files.monsters)
    EXPECT_EQ(files.descriptions.erase(lowered(monster.name)), 1U) << monster.name;
  EXPECT_THAT(own_data().boss_of(1).description, HasSubstr("Runs Boise"));
  for (const auto& [name, lines] : files.descriptions)
    EXPECT_TRUE(name.starts_with("any ") || name == "clone of you") << name;
}

TEST(DungeonDescriptions, AMonsterWithNoneIsDescribedByItsNatureAndHabits) {
  boss::DataFiles files = our_files();
  boss::Monster& stranger = files.monsters.at(20);
  stranger.name = "stranger";
  stranger.nature = {Nature::robot};
  stranger.habits = {Habit::stays_put};
  files.descriptions["any robot"] = {"It whirs."};
  files.descriptions["any that stays put"] = {"It waits."};
  EXPECT_EQ(Data(files).species.at(20).description, "It whirs. It waits.");
}

TEST(DungeonDescriptions, CoverTheOriginalsMonsters) {
  NEEDS_CORPUS();
  const dungeon::Run run = new_run(real_data(), 1);
  for (const Species& species : real_data().species) {
    EXPECT_FALSE(species.description.empty()) << species.name;
    EXPECT_THAT(monster_file(species, {{species.name, {.beaten = 1}}}).str(), HasSubstr("Build: "));
  }
  EXPECT_EQ(forecast(run, typical(real_data().boss_of(last_city))).threat, Threat::deadly);
}

TEST(DungeonThreat, ForetellsWhatFightsReallyCost) {
  constexpr int fights = 60;
  int lost = 0;
  Forecast foretold;
  for (int seed = 1; seed <= fights; ++seed) {
    TestRoom room(seed);
    room.wear({.name = "& Bat", .tval = Tval::weapon, .weight = 30, .dice = {2, 6}});
    Monster& foe = room.monster({1, 0}, [](Species& species) {
      species.ac = 10;
      species.speed = 2;
      species.level = 3;
      species.attacks = {{1, 1, {2, 4}}, {1, 1, {1, 6}}};
    });
    foe.health = 150;
    foretold = forecast(room.run, foe);
    room.hero.food = -1;  // So that nothing is regained.
    room.wear({.name = "& Ring", .flags = 1U << ordinal(Trait::free_action), .tval = Tval::ring});
    const int before = room.hero.health;
    while (room.run.kills.empty()) room.keys("l");
    lost += before - room.hero.health;
  }
  EXPECT_NEAR(static_cast<double>(lost) / fights, foretold.damage, 0.2 * foretold.damage);
}

TEST(DungeonThreat, GrowsAsTheHeroWeakensAndIsShownEverywhere) {
  TestRoom room;
  Monster& foe = room.monster({4, 0}, [](Species& species) { species.attacks = {{1, 1, {2, 4}}}; });
  foe.health = foe.max_health = 10;
  EXPECT_THAT(room.shown(), HasSubstr("A dummy (harmless): 4 east"));
  room.hero.health = 5;
  EXPECT_THAT(room.shown(), HasSubstr("A dummy (deadly)"));
  room.keys("X");
  EXPECT_THAT(room.shown(), AllOf(HasSubstr("Threat: deadly"), HasSubstr("of your 5 health")));
}

TEST(DungeonThreat, IsGreaterForAParalyserUnlessTheHeroHasFreeAction) {
  TestRoom room;
  Monster& foe = room.monster({4, 0}, [](Species& species) { species.attacks = {{11, 1, {}}}; });
  EXPECT_EQ(forecast(room.run, foe).threat, Threat::tough);
  room.wear({.name = "& Ring", .flags = 1U << ordinal(Trait::free_action), .tval = Tval::ring});
  EXPECT_EQ(forecast(room.run, foe).threat, Threat::easy);
}

TEST_F(DungeonServer, RemembersMonstersAcrossRunsAndRestartsForEachAccount) {
  store_snapshot(game_server.hub().ledger, run_beside_a_rat());
  type("Ada", {"play"});
  EXPECT_THAT(keys("Ada", {"X"}), AllOf(HasSubstr("Everybody's first enemy"), HasSubstr("Threat: "),
                                        Not(HasSubstr("Up close"))));
  keys("Ada", {"escape", "l", "Q", "R", "Y", "enter"});
  crash();
  EXPECT_THAT(type("Ada", {"monsters"}), HasSubstr("Basement rat: level 1, 1 beaten"));
  EXPECT_THAT(type("Bob", {"monsters rat"}), HasSubstr("nobody of that name"));

  store_snapshot(game_server.hub().ledger, run_beside_a_rat());
  type("Ada", {"play"});
  EXPECT_THAT(keys("Ada", {"X"}), AllOf(HasSubstr("Up close: hits"), HasSubstr("beaten 1,")));
  keys("Ada", {"escape", "l"});
  hang_up("Ada");
  type("Ada", {"play"});
  EXPECT_THAT(keys("Ada", {"X"}), HasSubstr("Basement rat: "));
  hang_up("Ada");
  EXPECT_THAT(type("Ada", {"monsters rat"}), HasSubstr("beaten 2,"));
}

TEST_F(DungeonServer, RemembersWhatKilledTheHeroAndSaysSoInLines) {
  dungeon::Run run = run_beside_a_rat();
  run.player = "Lin";
  run.hero.health = 0;
  run.level.monsters.front().sleep = 0;
  run.level.monsters.front().speed = 500;
  store_snapshot(game_server.hub().ledger, run);
  EXPECT_THAT(type("Lin", {"play", "examine rat"}), HasSubstr("Threat: deadly"));
  EXPECT_THAT(type("Lin", {"wait", "monsters basement rat"}),
              AllOf(HasSubstr("Up close: "), HasSubstr("it has killed you 1 time")));
}

TEST_F(DungeonServer, RemembersOnlySoManyKinds) {
  dungeon::Run run = run_beside_a_rat();
  for (std::size_t kind = 0; kind <= max_lore; ++kind) run.kills[std::to_string(kind)] = 1;
  store_snapshot(game_server.hub().ledger, run);
  type("Ada", {"play"});
  keys("Ada", {"l"});
  EXPECT_EQ(load_lore(game_server.hub().ledger, "Ada").size(), max_lore);
}

}  // namespace
}  // namespace mudlark::test
