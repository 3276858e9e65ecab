#include "dungeon/bot/veteran.hpp"

#include "dungeon/map/level_change.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"
#include "dungeon/state/audit.hpp"
#include "dungeon/test_room.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;

/// All that an Observer can be asked.
auto observations_of(const dungeon::Run& run) {
  const Observer seen(run);
  std::vector<Terrain> map;
  run.level.each([&](Point at) { map.push_back(seen.terrain(at)); });
  std::vector<std::string> names;
  names.reserve(run.hero.pack.size());
  for (std::size_t i = 0; i < run.hero.pack.size(); ++i) names.push_back(seen.name_in_pack(i));
  const SeenMenu menu = seen.menu().value_or(SeenMenu());
  return std::tuple(seen.sheet(), map, seen.foes(), seen.pack(), names, seen.gear().all,
                    seen.skills(), seen.can_study(), menu, seen.wares(menu));
}

/// Lets the veteran play until something is so, and returns whether it came to be.
bool veteran_plays_until(dungeon::Run& run, int max_keys, const std::function<bool()>& is_so) {
  Veteran veteran(run.hero.character_class);
  for (int key = 0; key < max_keys && !run.is_over() && !is_so(); ++key)
    press(run, veteran.next_key(Observer(run)));
  return is_so();
}

class DungeonObserver : public testing::Test {
 protected:
  DungeonObserver() {
    room.monster({3, 0});
    room.monster({-24, 0});
    room.give({.name = "& %C Potion~| of Luck", .flags = 1, .tval = Tval::potion, .to_hit = 1});
    room.give({.name = "& Bat~^ (%P2,%P3)", .tval = Tval::sporting, .to_hit = 1, .dice = {1, 4}});
    update_field_of_view(room.run);
    room.square({-24, 5}).set(Mark::known, false);
  }

  bool shows(const std::function<void(dungeon::Run&)>& change) const {
    dungeon::Run changed = room.run;
    change(changed);
    return observations_of(changed) != observations_of(room.run);
  }

  static Square& square(dungeon::Run& run, Point offset) { return run.level[run.at + offset]; }

  TestRoom room;
};

TEST_F(DungeonObserver, ShowsOnlyTheMapThatIsKnown) {
  EXPECT_TRUE(shows([](auto& run) { square(run, {2, 2}).become(Ground::down_stairs); }));
  EXPECT_FALSE(shows([](auto& run) { square(run, {-24, 5}).become(Ground::down_stairs); }));
  EXPECT_FALSE(shows([](auto& run) { square(run, {2, 2}).become(Ground::trap); }));
  EXPECT_FALSE(shows([](auto& run) { square(run, {0, 12}).become(Ground::secret_door); }));
}

TEST_F(DungeonObserver, ShowsOnlyTheLookOfMonstersInView) {
  EXPECT_TRUE(shows([](auto& run) { run.level.monsters[0].health = 1; }));
  EXPECT_FALSE(shows([](auto& run) { run.level.monsters.pop_back(); }));
  EXPECT_FALSE(shows([](auto& run) {
    Monster& foe = run.level.monsters[0];
    --foe.health;
    ++foe.ac;
    ++foe.speed;
  }));
}

TEST_F(DungeonObserver, ShowsWhatAnItemDoesOnlyOnceThatIsKnown) {
  const auto spoil_potion = [](auto& run) { run.hero.pack[0].flags = 1U << 21U; };
  const auto curse_bat = [](auto& run) {
    run.hero.pack[1].to_hit = -5;
    run.hero.pack[1].set(Trait::cursed);
  };
  for (const bool is_known : {false, true}) {
    for (Item& item : room.hero.pack) item.identified = is_known;
    EXPECT_EQ(shows(spoil_potion), is_known);
    EXPECT_EQ(shows(curse_bat), is_known);
  }
}

TEST_F(DungeonObserver, ShowsNoDiceAndNoOtherStoresShelves) {
  room.enter(Building::general);
  square(room.run, {0, 1}).become(Ground::entrance, static_cast<int>(Building::general));
  EXPECT_TRUE(shows([](auto& run) { run.stock[Building::general].clear(); }));
  EXPECT_FALSE(shows([](auto& run) { run.stock[Building::black_market].clear(); }));
  EXPECT_FALSE(shows([](auto& run) { run.dice = Dice(++run.keys); }));
}

TEST(DungeonVeteran, MakesACharacterShopsAndGoesDown) {
  dungeon::Run run(own_data(), "Bot", 1);
  run.hero.character_class = Class::guru;
  begin(run);
  ASSERT_TRUE(veteran_plays_until(run, 3000, [&] { return run.depth > 0; }));
  EXPECT_EQ(run.hero.character_class, Class::guru);
  EXPECT_TRUE(run.hero.worn[Slot::computer]);
  EXPECT_THAT(audit(run), testing::IsEmpty());
}

TEST(DungeonVeteran, IdentifiesArmourAndWearsOnlyTheGood) {
  TestRoom room;
  room.wear({.name = "Computer", .tval = Tval::computer, .subval = 300});
  room.give(with_bit(Tval::floppy, 4)).identified = true;
  for (const int plus : {-9, 9})
    room.give({.name = fmt::format("Suit {}^ [%P4]", plus < 0 ? 'A' : 'B'),
               .tval = Tval::soft_armour,
               .ac = 5,
               .to_ac = plus});
  ASSERT_TRUE(veteran_plays_until(room.run, 30, [&] { return !!room.hero.worn[Slot::body]; }));
  EXPECT_EQ(room.hero.worn[Slot::body]->to_ac, 9);
}

TEST(DungeonVeteran, FightsWhenWellAndTeleportsWhenHurt) {
  for (const bool is_hurt : {false, true}) {
    TestRoom room;
    room.wear({.name = "Computer", .tval = Tval::computer, .subval = 300});
    room.give(with_bit(Tval::floppy, 9)).identified = true;
    const Monster& foe = room.monster({1, 0});
    if (is_hurt) room.hero.health = room.hero.max_health() / 10;
    ASSERT_TRUE(veteran_plays_until(room.run, 10, [&] {
      return room.run.at != TestRoom::home || foe.health < foe.max_health;
    }));
    EXPECT_EQ(room.run.at != TestRoom::home, is_hurt);
  }
}

TEST(DungeonVeteran, BeatsABossAndTakesTheBus) {
  dungeon::Run run = new_run(own_data(), 1);
  run.hero.extra_health = 5000;
  run.hero.health = run.hero.max_health();
  go_to_depth(run, 3);
  run.level.monsters.clear();
  summon(run, own_data().boss_of(0), run.at)->is_city_boss = true;
  update_seen_monsters(run);
  EXPECT_TRUE(veteran_plays_until(run, 5000, [&] { return run.city == 1; }));
}

TEST(DungeonBalance, TheFirstBossBeatsTheStrongestNewWrestlerWhoHasNoKit) {
  // A Hefty one, who sells all the wits that she may, and buys melee, and strength or health.
  for (const std::string_view stats : {"BBaaaaaaaaa", "BBaaaaeeeee"}) {
    const std::string trades = std::string(stats) + std::string(30, 'g');
    int wins = 0;
    for (int seed = 1; seed <= 50; ++seed) {
      dungeon::Run run(own_data(), "Ada", seed);
      begin(run);
      for (const char key : "bfa" + trades + ".:") press(run, {&key, 1});
      run.hero.worn = {};
      run.level.monsters.clear();
      spawn(run, own_data().boss_of(0), vacant_near(run, run.at, 1).value())->is_city_boss = true;
      for (int round = 0; round < 100 && !run.is_over() && run.level.city_boss(); ++round)
        press(run, direction_towards(run.level.city_boss()->at - run.at).arrow);
      wins += run.boss_beaten ? 1 : 0;
    }
    EXPECT_LE(wins, 2) << trades;
  }
}

}  // namespace
}  // namespace mudlark::test
