#include <cmath>

#include "dungeon/actions/traps.hpp"
#include "dungeon/combat/damage.hpp"
#include "dungeon/effects/monster_effects.hpp"
#include "dungeon/effects/random_events.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/map/layouts.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/map/pathfinding.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/monsters/ai.hpp"
#include "dungeon/monsters/attacks.hpp"
#include "dungeon/monsters/spells.hpp"
#include "dungeon/state/bonuses.hpp"
#include "dungeon/test_room.hpp"
#include "support/environment.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;

TEST(DungeonCreation, AddsQualityToClassAndEquipsTheKit) {
  const Hero hero = new_run(own_data(), 1, Class::soldier, 7).hero;
  EXPECT_THAT(hero.stats.all, ElementsAre(17, 17, 10, 17, 16, 10));
  EXPECT_THAT(hero.talents.all, ElementsAre(50, 60, 35, 6, 35, 30, 20, 8, 10));
  EXPECT_EQ(hero.health, 6 + 8 + 2);
  EXPECT_EQ(experience_to_leave(hero, 1), 17);
  EXPECT_EQ(hero.cash, 400 + 100 * 20);
  for (const Slot slot : {Slot::weapon, Slot::body, Slot::feet, Slot::light})
    EXPECT_TRUE(hero.worn[slot]);
}

TEST(DungeonSight, FollowsTheNearestSquaresFromEitherEnd) {
  Dice dice(1);
  Level level(30, 30);
  level.each(
      [&](Point at) { level[at].ground = dice.one_in(6) ? Ground::granite : Ground::floor; });
  const auto is_clear = [&](Point from, Point to) {
    const Point span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    const auto part = [&](int length, int step) {
      return static_cast<int>(std::lround(1.0 * length * step / steps));
    };
    for (int step = 1; step < steps; ++step) {
      if (!level[from + Point{part(span.x, step), part(span.y, step)}].is_open()) return false;
    }
    return true;
  };
  for (const Point from : {Point{15, 15}, Point{3, 20}, Point{28, 1}}) {
    level.each([&](Point to) {
      EXPECT_EQ(level.has_sight(from, to), is_clear(from, to) || is_clear(to, from));
    });
  }
}

TEST(DungeonSight, ALookMapsJustWhatCanBeSeen) {
  TestRoom room;
  Level& level = room.run.level = Level(70, 50);
  Dice dice(1);
  for (int trial = 0; trial < 60; ++trial) {
    level.each([&](Point at) {
      if (level.is_inside(at))
        level[at].ground = dice.one_in(2 + trial) ? Ground::granite : Ground::floor;
      level[at].marks = 0;
      level[at].set(Mark::lit);
    });
    room.run.at = {dice.between(1, 68), dice.between(1, 48)};
    update_field_of_view(room.run);
    level.each([&](Point at) { ASSERT_EQ(level[at].has(Mark::known), can_see(room.run, at)); });
  }
}

TEST(DungeonSight, ARouteKeepsClearOfWhatWasSeenAndNeverMoves) {
  TestRoom room;
  Monster& damp = room.monster({2, 0});
  damp.is_seen = false;
  room.run.level.each([&](Point at) { room.run.level[at].set(Mark::known); });
  const auto route = find_route(
      room.run, [](Point at) { return at == TestRoom::home + Point{4, 0}; }, RouteRisk::forcing);
  EXPECT_THAT(route, AllOf(testing::SizeIs(4), testing::Not(testing::Contains(damp.at))));
}

TEST(DungeonCreation, SellsAndBuysWithPoints) {
  dungeon::Run run(own_data(), "Ada", 1);
  begin(run);
  // Elite, a Wrestler; two hit dice, and no third; INT down; STR up thrice.
  for (const char key : std::string_view("afapppBaaa.")) press(run, {&key, 1});
  press(run, ":<b>");
  EXPECT_EQ(run.stage, dungeon::Run::Stage::creation);
  press(run, ":big sue");
  EXPECT_EQ(run.hero.name, "Big sue");
  EXPECT_EQ(run.hero.hit_die, 6 + 15 + 2);
  EXPECT_EQ(run.hero.stats[Stat::strength], 17 + 3);
  EXPECT_EQ(run.hero.stats[Stat::intelligence], 11);
  EXPECT_EQ(run.hero.cash, 400);
}

TEST(DungeonBonuses, FollowTheTables) {
  EXPECT_THAT(
      (std::array{bonus::of_mind(7), bonus::of_mind(15), bonus::of_mind(24), bonus::of_mind(50)}),
      ElementsAre(0, 2, 4, 10));
  EXPECT_THAT((std::array{bonus::to_prices(3), bonus::to_prices(12), bonus::to_prices(25)}),
              ElementsAre(30, 10, -10));
  EXPECT_THAT(
      (std::array{bonus::blows(18, 50, 100), bonus::blows(20, 40, 100), bonus::blows(20, 30, 40),
                  bonus::blows(12, 20, 10), bonus::blows(14, 10, 10)}),
      ElementsAre(1, 2, 2, 3, 3));
  const auto in_twelve = [](int speed) {
    int actions = 0;
    for (int turn = 0; turn < 12; ++turn) actions += actions_in_turn(speed, turn);
    return actions;
  };
  EXPECT_THAT((std::array{in_twelve(2), in_twelve(1), in_twelve(0), in_twelve(-1)}),
              ElementsAre(24, 12, 6, 4));
}

TEST(DungeonCombat, LandsByTheRollOrOneTimeInTwelve) {
  TestRoom room;
  int hits = 0;
  for (int i = 0; i < 12'000; ++i) hits += attack_hits(room.run, 20, 4, 0, 30) ? 1 : 0;
  EXPECT_NEAR(hits, 12'000 * (0.25 + 0.75 / 12), 200);
}

TEST(DungeonCombat, KillsBelowZeroAndPaysByLevel) {
  TestRoom room;
  room.hero.experience_factor = 1000;
  Monster& foe = room.monster({1, 0}, [](Species& one) { one.experience = 20, one.level = 5; });
  EXPECT_FALSE(damage_monster(room.run, foe, 1000));
  EXPECT_TRUE(damage_monster(room.run, foe, 1));
  EXPECT_EQ(room.hero.experience, 102);
  EXPECT_EQ(room.run.kills.at("dummy"), 1);
}

TEST(DungeonCombat, DropsTheSortOfTreasureThatTheCreatureHas) {
  TestRoom room;
  room.run.city = 4;
  damage_monster(room.run,
                 room.monster({1, 0},
                              [](Species& one) {
                                one.habits = {Habit::drops_items, Habit::drops_4d3},
                                one.treasure = Treasure::jewellery;
                              }),
                 2000);
  EXPECT_GE(room.run.level.floor_items.size(), 4);
  for (const auto& [at, find] : room.run.level.floor_items)
    EXPECT_TRUE(find.item.is_jewellery() || find.item.tval == Tval::corpse) << find.item.name;
}

TEST(DungeonCombat, WithAnInnocentIsNeverAnAccidentAndBringsThePolice) {
  int police = 0;
  for (int seed = 0; seed < 40; ++seed) {
    TestRoom room(seed);
    room.hero.talents[Talent::melee] = 1'000'000;
    room.hero.experience = 9;
    room.monster({1, 0}, [](Species& one) { one.nature = {Nature::innocent}; }).health = 0;
    room.keys("l");
    ASSERT_EQ(room.run.level.monsters.at(0).at, TestRoom::home);
    EXPECT_THAT(room.keys("A"), HasSubstr("innocent"));
    EXPECT_EQ(room.hero.experience, 7);
    police += static_cast<int>(std::ranges::count(room.run.level.monsters,
                                                  &own_data().policeman(false), &Monster::species));
  }
  EXPECT_NEAR(police, 20, 10);
}

using Sign = std::function<bool(const dungeon::Run&)>;

Sign has(Condition condition) {
  return [=](const dungeon::Run& run) { return run.hero.is(condition); };
}
Sign lost(Stat stat, int to = 11) {
  return [=](const dungeon::Run& run) { return run.hero.stats[stat] == to; };
}
bool is_hurt(const dungeon::Run& run) { return run.hero.health < run.hero.max_health(); }
bool has_moved(const dungeon::Run& run) { return run.at != TestRoom::home; }
bool has_company(const dungeon::Run& run) { return run.level.monsters.size() > 1; }
bool has_a_hole(const dungeon::Run& run) { return run.hero.worn[Slot::body]->to_ac < 1; }

/// Something that is not so at first, and is after a few tries.
void expect_to_cause(const Sign& sign, const std::function<void(TestRoom&, Monster&)>& cause) {
  TestRoom room;
  room.hero.talents[Talent::save] = -100;
  room.hero.experience = 10;
  room.wear({.name = "Coat", .tval = Tval::soft_armour, .ac = 1, .to_ac = 1});
  room.give({.name = "& Pie", .tval = Tval::food});
  room.give({.name = "& Wand", .tval = Tval::ray_gun, .p1 = 3});
  Monster& monster = room.monster({3, 0}, [](Species& one) { one.level = 10; });
  monster.sleep = 1;
  EXPECT_FALSE(sign(room.run));
  for (int tried = 0; tried < 12 && !sign(room.run); ++tried) cause(room, monster);
  EXPECT_TRUE(sign(room.run));
}

TEST(DungeonMonsters, HaveThirtyOneKindsOfBlow) {
  using enum Condition;
  using enum Stat;
  const Sign forgets = [](const dungeon::Run& run) { return run.hero.experience < 10; };
  const std::array<Sign, 31> signs{
      is_hurt,
      lost(strength),
      has(confused),
      has(afraid),
      is_hurt,
      has_a_hole,
      is_hurt,
      is_hurt,
      has_a_hole,
      has(blind),
      has(paralysed),
      [](const dungeon::Run& run) { return run.hero.cash < 2400; },
      [](const dungeon::Run& run) { return run.hero.pack.size() < 2; },
      has(poisoned),
      lost(dexterity),
      lost(constitution),
      lost(intelligence),
      lost(wisdom),
      forgets,
      [](const dungeon::Run& run) { return run.level.monsters[0].sleep == 0; },
      has_a_hole,
      [](const dungeon::Run& run) { return run.hero.pack[0].tval != Tval::food; },
      [](const dungeon::Run& run) { return run.hero.worn[Slot::light]->p1 < 5000; },
      [](const dungeon::Run& run) { return run.hero.pack[1].p1 == 0; },
      [=](const dungeon::Run& run) { return forgets(run) && lost(strength)(run); },
      has(slowed),
      lost(intelligence, 3),
      has(blind),
      [](const dungeon::Run& run) { return run.hero.extra_health < 2000; },
      [](const dungeon::Run& run) { return run.hero.diseases > 0; },
      lost(charisma)};
  for (int type = 1; type <= 31; ++type) {
    SCOPED_TRACE(type);
    expect_to_cause(signs.at(type - 1), [&](TestRoom& room, Monster& monster) {
      suffer_blow(room.run, monster, {type, 1, {2, 2}});
    });
  }
}

TEST(DungeonMonsters, HaveEighteenSpells) {
  using enum Spell;
  const Sign has_left = [](const dungeon::Run& run) {
    return run.level.monsters[0].at != TestRoom::home + Point{3, 0};
  };
  const std::vector<std::pair<Spell, Sign>> signs{
      {blink, has_left},
      {teleport, has_left},
      {pull, has_moved},
      {Spell::wound, is_hurt},
      {great_wound, is_hurt},
      {paralyse, has(Condition::paralysed)},
      {blind, has(Condition::blind)},
      {confuse, has(Condition::confused)},
      {scare, has(Condition::afraid)},
      {summon, has_company},
      {summon_mutant, has_company},
      {slow, has(Condition::slowed)},
      {drain, [](const dungeon::Run& run) { return run.hero.resources == 0; }},
      {lightning, is_hurt},
      {gas, has(Condition::poisoned)},
      {acid, has_a_hole},
      {frost, is_hurt},
      {fire, is_hurt}};
  for (const auto& one : signs) {
    SCOPED_TRACE(ordinal(one.first));
    expect_to_cause(one.second,
                    [&](TestRoom& room, Monster& monster) { cast(room.run, monster, one.first); });
  }
}

TEST(DungeonMonsters, CanSummonAParticularKind) {
  TestRoom room;
  cast(room.run, room.monster({3, 0}, [](Species& one) { one.summons = 100; }), Spell::summon);
  EXPECT_EQ(room.run.level.monsters.back().species, &own_data().species.at(99));
}

TEST(DungeonMonsters, MoveByTheirHabits) {
  const auto reached = [](Flags<Habit> habits, Ground barrier) {
    TestRoom room;
    for (int y = -11; y <= 11; ++y) room.square({3, y}).become(barrier);
    habits.set(Habit::chases);
    const Monster& monster = room.monster({6, 0}, [&](Species& one) { one.habits = habits; });
    room.keys("55555555");
    return distance(monster.at, TestRoom::home) == 1;
  };
  EXPECT_TRUE(reached({}, Ground::floor));
  EXPECT_FALSE(reached({Habit::stays_put}, Ground::floor));
  EXPECT_FALSE(reached({}, Ground::shut_door));
  EXPECT_TRUE(reached({Habit::opens_doors}, Ground::shut_door));
  EXPECT_FALSE(reached({Habit::opens_doors}, Ground::granite));
  EXPECT_TRUE(reached({Habit::passes_walls}, Ground::granite));
  EXPECT_FALSE(reached({}, Ground::rune));
}

TEST(DungeonMonsters, BreedUpToALimitAndTalk) {
  TestRoom room;
  room.monster({4, 0}, [](Species& one) {
    one.breeding = 100, one.lines = &own_data().words("voice robot");
  });
  EXPECT_THAT(room.keys(std::string(60, '5')), HasSubstr("The dummy says, \""));
  EXPECT_EQ(room.run.level.monsters_bred, 30);
}

TEST(DungeonMonsters, AreFoughtByClonesAndAllies) {
  TestRoom room;
  const Monster& foe = room.monster({5, 0});
  send_in_clone(room.run, true);
  room.keys(std::string(20, '5'));
  EXPECT_LT(foe.health, 1000);
  EXPECT_FALSE(is_hurt(room.run));
}

TEST(DungeonTraps, AreNineteen) {
  const Sign elsewhere = [](const dungeon::Run& run) { return run.depth != 3; };
  const std::array<Sign, 19> signs{
      is_hurt,
      is_hurt,
      [](const dungeon::Run& run) { return run.depth == 4; },
      is_hurt,
      lost(Stat::strength),
      lost(Stat::constitution),
      has(Condition::slowed),
      has(Condition::paralysed),
      [](const dungeon::Run& run) { return !run.level.floor_items.empty(); },
      has_moved,
      [](const dungeon::Run& run) {
        return std::ranges::count(run.level.squares, Ground::rubble, &Square::ground) == 1;
      },
      has_a_hole,
      has_company,
      is_hurt,
      is_hurt,
      has(Condition::poisoned),
      has(Condition::blind),
      has(Condition::confused),
      elsewhere};
  for (int kind = 0; kind < trap_kinds; ++kind) {
    SCOPED_TRACE(kind);
    expect_to_cause(signs.at(kind), [&](TestRoom& room, Monster&) {
      room.square({}).become(Ground::trap, kind);
      spring_trap(room.run);
    });
  }
}

TEST(DungeonEvents, ChangeWhatTheySayAndTheStrangerOnesHaveFilms) {
  const auto filmed = [](const Sign& sign) -> Sign {
    return [=](const dungeon::Run& run) {
      return sign(run) && open_dialogue(run).value().kind == Dialogue::Kind::film;
    };
  };
  const std::vector<std::pair<int, Sign>> signs{
      {5, has_company},
      {7, is_hurt},
      {9, filmed([](const dungeon::Run& run) { return !run.dialogues.empty(); })},
      {10,
       filmed([](const dungeon::Run& run) { return run.hero.name != "Ada" && !run.hero.female; })},
      {11, [](const dungeon::Run& run) { return !run.hero.nickname.empty(); }},
      {12, has(Condition::hallucinating)},
      {13, filmed([](const dungeon::Run& run) { return run.hero.cash > 2400; })},
      {14, filmed(has_company)},
      {15, filmed([](const dungeon::Run& run) { return run.depth > 3; })},
      {16, filmed([](const dungeon::Run& run) {
         return run.level.monsters.back().species->is_clone;
       })}};
  for (const auto& one : signs) {
    SCOPED_TRACE(one.first);
    expect_to_cause(one.second, [&](TestRoom& room, Monster&) {
      room.run.bank.debt = 1, trigger_event(room.run, one.first);
    });
  }
}

TEST(DungeonTurns, BurnFoodAndLight) {
  TestRoom room;
  room.wear({.name = "& Torch~", .tval = Tval::light, .subval = 300, .p1 = 3});
  room.give({.name = "& Torch~", .tval = Tval::light, .subval = 300, .p1 = 50});
  room.hero.food = 1110;
  EXPECT_THAT(room.keys("55555"), AllOf(HasSubstr("light dies"), HasSubstr("stomach")));
  EXPECT_EQ(room.hero.food, 1100);
  EXPECT_EQ(room.hero.worn[Slot::light]->p1, 48);
}

TEST(DungeonTurns, OfRestAndRunningStopForAReason) {
  TestRoom room;
  room.hero.health = 1;
  room.keys("R");
  EXPECT_FALSE(is_hurt(room.run));
  EXPECT_EQ(room.run.turn - 8 * turns_in_an_hour, 84);  // 1.2% a turn is 83 and a third.
  room.run.level.monsters.clear();
  room.leave({10, 1}, {.tval = Tval::weapon});
  room.keys("L");
  EXPECT_EQ(room.run.at, TestRoom::home + (Point{9, 0}));
}

TEST(DungeonTurns, AreNotSpentExploringWithNoLight) {
  TestRoom room;
  room.hero.worn[Slot::light].reset();
  EXPECT_THAT(room.keys("0"), HasSubstr("need a light"));
  EXPECT_EQ(room.run.turn, 8 * turns_in_an_hour);
}

TEST(DungeonSight, NeedsLightOrWarmth) {
  TestRoom room;
  room.run.level.each([&](Point at) { room.run.level[at].set(Mark::lit, false); });
  room.hero.talents[Talent::infravision] = 4;
  const auto warm = [](Species& one) { one.nature = {Nature::warm}; };
  EXPECT_TRUE(room.monster({1, 1}).is_seen);
  EXPECT_FALSE(room.monster({2, 0}).is_seen);
  EXPECT_TRUE(room.monster({0, 4}, warm).is_seen);
  EXPECT_FALSE(room.monster({0, -5}, warm).is_seen);
  room.square({-1, 0}).become(Ground::shut_door);
  EXPECT_FALSE(room.monster({-2, 0}, warm).is_seen);
}

TEST(DungeonDoors, OpenCloseJamAndBreak) {
  TestRoom room;
  Square& door = room.square({1, 0});
  door.become(Ground::secret_door);
  room.keys("sss");
  ASSERT_EQ(door.ground, Ground::shut_door);
  room.keys("l");
  EXPECT_EQ(door.ground, Ground::open_door);
  room.give({.name = "& Spike~", .tval = Tval::spike});
  EXPECT_THAT(room.keys("cZo"), HasSubstr("stuck"));
  room.keys("l");
  EXPECT_EQ(door.ground, Ground::broken_door);
}

TEST(DungeonScores, FollowTheFormula) {
  TestRoom room;
  room.hero.peak_experience = 1900;
  room.run.city = 2;
  room.run.bank.debt = 50;
  EXPECT_EQ(score_of(room.run), 1000 + 100 * (3 + 12) - 50);
  room.run.wins = 1;
  room.run.day_won = 90;
  EXPECT_EQ(score_of(room.run), 2450 + 1'000'000 + 10'000);
}

/// By its own flood, with no digging.
std::set<Ground> reachable_ground(const dungeon::Run& run, std::vector<char>& reached) {
  std::set<Ground> found;
  std::vector<Point> queue{run.at};
  while (!queue.empty()) {
    const Point from = queue.back();
    queue.pop_back();
    for (const Direction& way : compass) {
      const Point at = from + way.step;
      const Ground ground = run.level[at].ground;
      const bool is_rock = ground == Ground::granite || ground == Ground::magma ||
                           ground == Ground::quartz || ground == Ground::bedrock;
      if (is_rock || ground == Ground::entrance ||
          std::exchange(reached[run.level.index(at)], 1) != 0)
        continue;
      if (ground != Ground::floor) found.insert(ground);
      queue.push_back(at);
    }
  }
  return found;
}

TEST(DungeonLevels, HaveTheirStairsAndBossWithinReach) {
  dungeon::Run run = new_run(own_data(), 1);
  run.hero.level = 10;
  for (int seed = 0; seed < int_from_environment("MUDLARK_LEVELS", 160); ++seed) {
    SCOPED_TRACE(seed);
    run.dice = Dice(seed);
    run.city = seed / 10 % 8;
    const int deepest = run.city == 7 ? 50 : 10;
    go_to_depth(run, seed % 10 + 1 + (run.city == 7 ? 40 - 10 * (seed / 80 % 5) : 0));
    ASSERT_EQ(run.level.width(), 198);
    ASSERT_EQ(run.level.height(), 66);
    std::vector<char> reached(run.level.squares.size());
    const std::set<Ground> found = reachable_ground(run, reached);
    ASSERT_TRUE(found.contains(Ground::up_stairs));
    ASSERT_EQ(found.contains(Ground::down_stairs), run.depth < deepest);
    ASSERT_EQ(run.level.city_boss() != nullptr, run.depth == deepest);
    ASSERT_TRUE(run.depth < deepest || reached[run.level.index(run.level.city_boss()->at)]);
    ASSERT_THAT(run.level.monsters.size(), AllOf(Ge(41), Le(91)));
  }
}

TEST(DungeonLevels, HaveNoBossFromDayOneHundred) {
  dungeon::Run run = new_run(own_data(), 1);
  run.city = 7;
  run.turn = 99 * turns_in_a_day;
  go_to_depth(run, 50);
  EXPECT_EQ(run.level.city_boss(), nullptr);
}

}  // namespace
}  // namespace mudlark::test
