#include "dungeon/actions/item_use.hpp"
#include "dungeon/actions/skill_use.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/hero/skills.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/test_room.hpp"

// Every flag bit of every consumable, against the reference's table. Each is used in a room that
// has something of everything, and must change what it should.
namespace mudlark::test {
namespace {

using namespace dungeon;
using enum Condition;
using enum Stat;

constexpr Point east{1, 0};

/// The room before and after.
struct Trial {
  const dungeon::Run& before;
  const dungeon::Run& after;
};

using Check = std::function<void(const Trial&)>;
using Staging = std::function<void(TestRoom&)>;

struct Case {
  int bit;
  Check check;
  Staging setup = {};
};

enum Who : std::uint8_t { in_line, beside, scum, mutant, unseen, far_off };

void place_items_and_traps(TestRoom& room) {
  room.monster({4, 0}).health = 900;
  room.monster({0, 1});
  room.monster({-5, 3}, [](Species& one) { one.nature = {Nature::scum}; });
  room.monster({-5, -3}, [](Species& one) { one.nature = {Nature::mutant}; });
  room.monster({-7, 5}, [](Species& one) { one.habits.set(Habit::invisible); });
  room.monster({-24, 9}, [](Species& one) { one.glyph = 'f'; });
  room.square({-1, 0}).become(Ground::trap);
  room.square({0, -12}).become(Ground::secret_door);
  room.leave({24, 11}, {.tval = Tval::cash});
  room.leave({24, -11}, {.tval = Tval::weapon});
  room.wear({.name = "Club", .tval = Tval::weapon});
  room.wear({.name = "Coat", .tval = Tval::soft_armour, .ac = 2});
  room.wear({.name = "Abacus", .tval = Tval::computer, .subval = 300});
  room.hero.talents[Talent::device] = 1'000'000;
  room.hero.health = 500;
  room.hero.experience = room.hero.peak_experience = 10;
}

void try_bits(Tval tval, int bits, const std::vector<Case>& cases) {
  std::set<int> tried;
  for (const Case& one : cases) {
    tried.insert(one.bit);
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      SCOPED_TRACE(fmt::format("tval {}, bit {}, seed {}", static_cast<int>(tval), one.bit, seed));
      TestRoom room(seed);
      place_items_and_traps(room);
      const Item item = room.give(with_bit(tval, one.bit, 5));
      if (one.setup) one.setup(room);
      const std::size_t position =
          std::ranges::find(room.hero.pack, tval, &Item::tval) - room.hero.pack.begin();
      const dungeon::Run before = room.run;
      if (item.is_floppy()) run_floppy(room.run, position);
      if (item.is_charged()) use_charge(room.run, position, east);
      if (item.is_potion() || tval == Tval::food) consume(room.run, position);
      update_seen_monsters(room.run);
      one.check({before, room.run});
    }
  }
  EXPECT_EQ(std::ssize(tried), bits);
  EXPECT_EQ(std::ranges::count_if(item_effects(tval),
                                  [](const Effect& effect) { return !effect.summary.empty(); }),
            bits);
}

auto from(int min, int max) { return testing::AllOf(testing::Ge(min), testing::Le(max)); }

/// Checks a number that is read from the run afterwards.
template <class Read>
Check ends(Read read, int min, int max) {
  return
      [=](const Trial& trial) { EXPECT_THAT(static_cast<int>(read(trial.after)), from(min, max)); };
}
template <class Read>
Check changes(Read read, int min, int max) {
  return [=](const Trial& trial) {
    EXPECT_THAT(static_cast<int>(read(trial.after)) - static_cast<int>(read(trial.before)),
                from(min, max));
  };
}

Check lasts(Condition what, int min, int max) {
  return ends([=](const dungeon::Run& run) { return run.hero.conditions[what]; }, min, max);
}
Check health(int min, int max) {
  return changes([](const dungeon::Run& run) { return run.hero.health; }, min, max);
}
Check stat(Stat which, int by) {
  return changes([=](const dungeon::Run& run) { return run.hero.stats[which]; }, by, by);
}
Check arrivals(int min, int max) {
  return changes(
      [](const dungeon::Run& run) {
        return std::ranges::count_if(run.level.monsters, &Monster::is_alive);
      },
      min, max);
}
Check moved(int min, int max) {
  return ends([](const dungeon::Run& run) { return distance(run.at, TestRoom::home); }, min, max);
}
Check grounds(Ground ground, int min, int max) {
  return changes(
      [=](const dungeon::Run& run) {
        return std::ranges::count(run.level.squares, ground, &Square::ground);
      },
      min, max);
}
Check of(Who who, int Monster::* field, int min, int max) {
  return changes([=](const dungeon::Run& run) { return run.level.monsters.at(who).*field; }, min,
                 max);
}
Check harms(Who who, int min, int max) { return of(who, &Monster::health, -max, -min); }
Check shows(Who who) {
  return changes(
      [=](const dungeon::Run& run) { return run.level.monsters.at(who).sensed_until > 0; }, 1, 1);
}
Check marks(Point offset, Mark mark, bool on = true) {
  return changes(
      [=](const dungeon::Run& run) { return run.level[TestRoom::home + offset].has(mark); },
      on ? 1 : -1, on ? 1 : -1);
}
Check spots(Point offset) {
  return changes(
      [=](const dungeon::Run& run) {
        return run.level.floor_items.at(TestRoom::home + offset).is_seen;
      },
      1, 1);
}
Check plus(Slot slot, int Item::* field, int min, int max) {
  return changes([=](const dungeon::Run& run) { return (*run.hero.worn[slot]).*field; }, min, max);
}
Check sticks(Slot slot, int by) {
  return changes([=](const dungeon::Run& run) { return run.hero.worn[slot]->is_cursed(); }, by, by);
}
Check grants_choice(PendingChoice pending) {
  return [=](const Trial& trial) {
    EXPECT_THAT(trial.after.pending_choices, testing::ElementsAre(pending));
  };
}
Check says(const std::string& words) {
  return [=](const Trial& trial) {
    EXPECT_THAT(trial.after.messages,
                testing::Contains(testing::Field(&Message::text, testing::HasSubstr(words))));
  };
}
Check all(const std::vector<Check>& checks) {
  return [=](const Trial& trial) {
    for (const Check& check : checks) check(trial);
  };
}

Staging suffering(Condition what) {
  return [=](TestRoom& room) { room.hero.conditions[what] = 40; };
}
Staging drained(Stat which) {
  return [=](TestRoom& room) { room.hero.stats[which] -= 3; };
}
Staging ground_at(Point offset, Ground ground) {
  return [=](TestRoom& room) { room.square(offset).become(ground); };
}
void in_the_dark(TestRoom& room) {
  room.run.level.each([&](Point at) { room.run.level[at].set(Mark::lit, false); });
}
void cursed_coat(TestRoom& room) { room.hero.worn[Slot::body]->set(Trait::cursed); }
void all_asleep(TestRoom& room) { room.run.level.monsters.at(in_line).sleep = 50; }
Case cures(int bit, Condition what) { return {bit, lasts(what, 0, 0), suffering(what)}; }

TEST(DungeonEffects, OfTheFirstFloppies) {
  try_bits(
      Tval::floppy, 31,
      {
          {1, plus(Slot::weapon, &Item::to_hit, 1, 1)},
          {2, plus(Slot::weapon, &Item::to_damage, 1, 1)},
          {3, plus(Slot::body, &Item::to_ac, 1, 1)},
          {4, grants_choice(PendingChoice::identify)},
          {5, sticks(Slot::body, -1), cursed_coat},
          {6, marks({20, 5}, Mark::lit), in_the_dark},
          {7, arrivals(1, 3)},
          {8, moved(1, 10)},
          {9, moved(1, 100)},
          {10, says("blank")},
          {11, ends([](const dungeon::Run& run) { return run.hero.has_confusing_touch; }, 1, 1)},
          {12, marks({25, 12}, Mark::known)},
          {13, all({of(beside, &Monster::sleep, 1, 1000), of(in_line, &Monster::sleep, 0, 0)})},
          {14, grounds(Ground::rune, 1, 1)},
          {15, spots({24, 11})},
          {16, spots({24, -11})},
          {17, marks({-1, 0}, Mark::revealed)},
          {18, grounds(Ground::secret_door, -1, -1)},
          {19, arrivals(-5, -5)},
          {20, shows(unseen)},
          {21, of(in_line, &Monster::sleep, -50, -50), all_asleep},
          {22, grounds(Ground::trap, 6, 6)},
          {23, grounds(Ground::trap, -1, -1)},
          {24, grounds(Ground::shut_door, 6, 6)},
          {25, grants_choice(PendingChoice::recharge)},
          {26, grants_choice(PendingChoice::genocide)},
          {27, marks({20, 5}, Mark::lit, false)},
          {28, lasts(warded, 1, 100)},
          {29, changes(
                   [](const dungeon::Run& run) {
                     return std::ranges::count(run.hero.pack, Tval::food, &Item::tval);
                   },
                   1, 1)},
          {30, all({harms(mutant, 1, 60), harms(scum, 0, 0)})},
          {31, says("blank")},
      });
}

TEST(DungeonEffects, OfTheSecondFloppies) {
  const Check mutants_came = [](const Trial& trial) {
    EXPECT_TRUE(trial.after.level.monsters.back().is(Nature::mutant));
  };
  try_bits(Tval::second_floppy, 16,
           {
               {1, all({plus(Slot::weapon, &Item::to_hit, 1, 2),
                        plus(Slot::weapon, &Item::to_damage, 1, 2)})},
               {2, all({sticks(Slot::weapon, 1), plus(Slot::weapon, &Item::to_hit, -10, -1)})},
               {3, plus(Slot::body, &Item::to_ac, 1, 2)},
               {4, all({sticks(Slot::body, 1), plus(Slot::body, &Item::to_ac, -10, -1)})},
               {5, all({arrivals(1, 3), mutants_came}), [](TestRoom& room) { room.run.city = 3; }},
               {6, lasts(blessed, 7, 18)},
               {7, lasts(blessed, 13, 36)},
               {8, lasts(blessed, 25, 72)},
               {9, lasts(recalled, 26, 55)},
               {10, all({arrivals(-5, -5), grounds(Ground::rubble, 50, 400)})},
               {11, changes([](const dungeon::Run& run) { return run.messages.size(); }, 3, 20)},
               {12, arrivals(1, 3)},
               {13, lasts(ringed_by_fire, 5, 5)},
               {14, lasts(ringed_by_frost, 5, 5)},
               {15, grants_choice(PendingChoice::ally)},
               {16, ends(
                        [](const dungeon::Run& run) {
                          return run.level.monsters.back().is_ally &&
                                 run.level.monsters.back().species->is_clone;
                        },
                        1, 1)},
           });
}

TEST(DungeonEffects, OfTheFirstPotions) {
  std::vector<Case> cases{
      {13, health(2, 14)},
      {14, health(4, 28)},
      {15, health(6, 42)},
      {16, health(1000, 1000)},
      {18, changes([](const dungeon::Run& run) { return run.hero.experience; }, 15, 15)},
      {19, lasts(paralysed, 5, 8)},
      {20, lasts(blind, 101, 200)},
      {21, lasts(confused, 13, 32)},
      {22, lasts(poisoned, 11, 25)},
      {23, lasts(hasted, 16, 40)},
      {24, lasts(slowed, 16, 40)},
      {25, shows(far_off)},
      cures(29, blind),
      cures(30, confused),
      cures(31, poisoned),
  };
  int bit = 0;
  for (const Stat which : {strength, intelligence, wisdom, dexterity, constitution, charisma}) {
    ++bit;
    for (const int points : {2, -1})
      cases.push_back(
          {bit, stat(which, points), [=](TestRoom& room) { room.hero.pack[0].to_hit = points; }});
    cases.push_back({++bit, stat(which, 3), drained(which)});
    cases.push_back({bit, stat(which, 0),
                     [=](TestRoom& room) { drained(which)(room), room.hero.diseases = 1; }});
  }
  try_bits(Tval::potion, 27, cases);
}

TEST(DungeonEffects, OfTheSecondPotions) {
  const auto experience = [](const dungeon::Run& run) { return run.hero.experience; };
  try_bits(
      Tval::second_potion, 18,
      {
          {1, changes(skills_to_learn, 1, 2), [](TestRoom& room) { room.hero.skills = {}; }},
          {2, ends(experience, 6, 8)},
          {3, ends([](const dungeon::Run& run) { return run.hero.food; }, 150, 150)},
          {4, all({lasts(invulnerable, 50, 50),
                   changes([](const dungeon::Run& run) { return run.hero.armour(); }, 100, 100)})},
          {5, all({lasts(heroic, 26, 50), health(10, 10),
                   changes([](const dungeon::Run& run) { return run.hero.talent(Talent::gun); }, 12,
                           12)})},
          {6, all({lasts(superheroic, 26, 50), health(20, 20),
                   changes([](const dungeon::Run& run) { return run.hero.talent(Talent::melee); },
                           24, 24)})},
          cures(7, afraid),
          {8, ends(experience, 10, 10), [](TestRoom& room) { room.hero.experience = 2; }},
          {9, lasts(heatproof, 11, 20)},
          {10, lasts(coldproof, 11, 20)},
          {11,
           all({lasts(seeing_invisible, 13, 24),
                ends([](const dungeon::Run& run) { return run.level.monsters.at(unseen).is_seen; },
                     1, 1)})},
          {12, lasts(poisoned, 20, 20), suffering(poisoned)},
          cures(13, poisoned),
          {14,
           ends(
               [](const dungeon::Run& run) {
                 return run.hero.max_resources() - run.hero.resources;
               },
               0, 0),
           [](TestRoom& room) { room.hero.resources = 0; }},
          {15, lasts(seeing_heat, 101, 200)},
          {16, changes([](const dungeon::Run& run) { return run.hero.max_health(); }, 1, 10)},
          {17, changes([](const dungeon::Run& run) { return run.hero.max_resources(); }, 1, 10)},
          {18, ends([](const dungeon::Run& run) { return run.hero.injuries.empty(); }, 1, 1),
           [](TestRoom& room) { room.hero.injuries = {Injury::torn_knee}; }},
      });
}

TEST(DungeonEffects, OfFood) {
  const Staging of_level_twenty = [](TestRoom& room) { room.hero.pack[0].level = 20; };
  std::vector<Case> cases{
      {1, lasts(poisoned, 21, 30), of_level_twenty},
      {2, lasts(blind, 1, 200)},
      {3, lasts(afraid, 21, 30), of_level_twenty},
      {4, lasts(confused, 21, 30), of_level_twenty},
      {5, lasts(hallucinating, 1, 200)},
      cures(6, poisoned),
      cures(7, blind),
      cures(8, afraid),
      cures(9, confused),
      {22, health(1, 3)},
      {23, health(1, 6)},
      {24, health(1, 12)},
      {25, health(3, 18)},
      {26, health(3, 36)},
      {27, health(-4, -1)},
      {28, health(-8, -1)},
      {29, health(-16, -2)},
      {30, health(-24, -3)},
      {31, all({changes([](const dungeon::Run& run) { return run.hero.max_health(); }, -1, -1),
                changes([](const dungeon::Run& run) { return run.hero.food; }, 5, 5)})},
  };
  int bit = 10;
  for (const Stat which : {strength, constitution, intelligence, wisdom, dexterity, charisma}) {
    cases.push_back({bit, stat(which, -1)});
    cases.push_back({bit++ + 6, stat(which, 3), drained(which)});
  }
  try_bits(Tval::food, 31, cases);
}

TEST(DungeonEffects, OfDevices) {
  try_bits(
      Tval::device, 25,
      {
          {1,
           all({marks({20, 5}, Mark::lit),
                changes([](const dungeon::Run& run) { return run.hero.pack.at(0).p1; }, -1, -1)}),
           in_the_dark},
          {2, grounds(Ground::secret_door, -1, -1)},
          {3, marks({-1, 0}, Mark::revealed)},
          {4, spots({24, 11})},
          {5, spots({24, -11})},
          {6, moved(1, 100)},
          {7, grounds(Ground::rubble, 10, 80)},
          {8, arrivals(1, 4)},
          {9, grants_choice(PendingChoice::genocide)},
          {10, arrivals(-5, -5)},
          {11, all({marks({0, 9}, Mark::lit), marks({-9, -9}, Mark::lit)}), in_the_dark},
          {12, all({of(scum, &Monster::speed, 1, 1), of(far_off, &Monster::speed, 0, 0)})},
          {13, of(scum, &Monster::speed, -1, -1)},
          {14, of(scum, &Monster::sleep, 1, 1000)},
          {15, health(1, 8)},
          {16, shows(unseen)},
          {17, lasts(hasted, 16, 45)},
          {18, lasts(slowed, 16, 45)},
          {19,
           all({arrivals(0, 0),
                changes([](const dungeon::Run& run) { return run.level.monsters.size(); }, 5, 5)})},
          {20, sticks(Slot::body, -1), cursed_coat},
          {21, shows(scum)},
          cures(22, blind),
          cures(22, poisoned),
          cures(22, confused),
          {23, all({harms(scum, 1, 60), harms(mutant, 0, 0)})},
          {24, arrivals(-5, -5)},
          {25, marks({20, 5}, Mark::lit, false)},
      });
}

TEST(DungeonEffects, OfRayGuns) {
  const auto nearer = [](Nature nature) {
    return
        [=](TestRoom& room) { room.monster({2, 0}, [=](Species& one) { one.nature = {nature}; }); };
  };
  const auto newcomer = static_cast<Who>(far_off + 1);
  try_bits(Tval::ray_gun, 24,
           {
               {1, harms(newcomer, 2, 16), nearer(Nature::weak_to_light)},
               {2, harms(in_line, 3, 24)},
               {3, harms(in_line, 4, 32)},
               {4, harms(in_line, 6, 48)},
               {5, grounds(Ground::quartz, -1, -1), ground_at({2, 0}, Ground::quartz)},
               {5, harms(newcomer, 100, 100), nearer(Nature::dissolves)},
               {6, all({arrivals(0, 0), harms(in_line, 901, 901)})},
               {7, harms(in_line, -24, -4)},
               {8, of(in_line, &Monster::speed, 1, 1)},
               {9, of(in_line, &Monster::speed, -1, -1)},
               {10, of(in_line, &Monster::confusion, 1, 20)},
               {10, of(newcomer, &Monster::confusion, 0, 0), nearer(Nature::unshakeable)},
               {11, of(in_line, &Monster::sleep, 1, 1000)},
               {12, harms(in_line, 50, 50)},
               {12, harms(newcomer, 0, 0), nearer(Nature::mutant)},
               {13, grounds(Ground::shut_door, -1, -1), ground_at({2, 0}, Ground::shut_door)},
               {14, harms(in_line, 2, 12)},
               {15, grounds(Ground::magma, 9, 9)},
               {16, arrivals(1, 1)},
               {17, ends(
                        [](const dungeon::Run& run) {
                          return distance(run.level.monsters.at(in_line).at,
                                          TestRoom::home + Point{4, 0});
                        },
                        1, 100)},
               {18, grounds(Ground::trap, -1, -1), ground_at({2, 0}, Ground::trap)},
               {19, harms(in_line, 24, 24)},
               {20, harms(in_line, 32, 32)},
               {21, harms(in_line, 48, 48)},
               {21, all({harms(newcomer, 96, 96), harms(in_line, 16, 16), health(0, 0)}),
                nearer(Nature::weak_to_fire)},
               {22, harms(in_line, 8, 8)},
               {23, harms(in_line, 40, 40)},
               {24, changes([](const dungeon::Run& run) { return run.messages.size(); }, 1, 10)},
           });
}

TEST(DungeonEffects, ThatAreOwedAreAskedOnlyIfThereIsAChoice) {
  TestRoom room;
  place_items_and_traps(room);
  room.give(with_bit(Tval::floppy, 4));
  room.give({.name = "& Bat^ (%P2)", .tval = Tval::sporting, .to_hit = 3});
  EXPECT_THAT(room.keys("r"), testing::HasSubstr("a Bat (+3)"));

  room.hero.pack = {{with_bit(Tval::floppy, 26)}};
  room.monster({-3, 0}, [](Species& one) { one.glyph = 'x'; });
  const Species& rat = *own_data().wanderers_to(1).front();
  const Species& other = **std::ranges::find_if(
      own_data().wanderers_to(5), [&](const Species* one) { return one->glyph != rat.glyph; });
  room.run.kills = {{rat.name, 1}, {other.name, 1}};
  room.run.level.monsters.at(0).species = &rat;
  room.keys("r");
  EXPECT_THAT(room.keys({&rat.glyph, 1}), testing::HasSubstr("deleted"));
  EXPECT_THAT(room.run.level.monsters,
              testing::Each(testing::Field(&Monster::species, testing::Ne(&rat))));

  room.hero.pack = {{with_bit(Tval::second_floppy, 15)}};
  room.keys("r");
  room.choose(other.name);
  EXPECT_EQ(room.run.level.monsters.back().species, &other);
  EXPECT_TRUE(room.run.level.monsters.back().is_ally);
}

TEST(DungeonEffects, OfRingsOfFireBurnForFiveTurns) {
  TestRoom room;
  const Monster& beside_hero = room.monster({1, 0});
  room.hero.conditions[ringed_by_fire] = 5;
  room.keys("55555");
  const int health_then = beside_hero.health;
  EXPECT_THAT(1000 - health_then, from(5 * 3, 5 * 24));
  room.keys("5");
  EXPECT_EQ(beside_hero.health, health_then);
}

TEST(DungeonSkills, AllCanBeLearntFromTheBooksAndUsed) {
  const auto counts = std::to_array<std::pair<Class, std::size_t>>({{Class::scientist, 33},
                                                                    {Class::soldier, 32},
                                                                    {Class::guru, 32},
                                                                    {Class::wanderer, 31},
                                                                    {Class::con_artist, 31},
                                                                    {Class::thief, 30},
                                                                    {Class::journalist, 21}});
  for (const auto& [character_class, count] : counts) {
    TestRoom room(1, character_class);
    room.hero.level = highest_level;
    room.hero.extra_skills = 40;
    for (const int first : {106, 110, 141}) {
      for (int book = 0; book < 4; ++book) room.give(own_data().stock_at(first + book));
    }
    room.keys("G");
    ASSERT_EQ(usable_skills(room.run).size(), count);
    for (const int skill : usable_skills(room.run)) {
      dungeon::Run trial = room.run;
      trial.hero.extra_resources = trial.hero.resources = 1000;
      for (int tried = 0; tried < 10 && !trial.hero.practised.has(skill); ++tried)
        use_skill(trial, skill, east);
      EXPECT_TRUE(trial.hero.practised.has(skill)) << skill_at(trial, skill).name;
      EXPECT_EQ((1000 - trial.hero.resources) % skill_at(trial, skill).cost, 0);
    }
  }
}

TEST(DungeonSkills, FailByTheStatOfTheirFamilyAndOverspendingParalyses) {
  TestRoom room(1, Class::thief);
  const int skill = 23;
  const boss::Skill& info = skill_at(room.run, skill);
  room.hero.level = info.level + 2;
  room.hero.stats[charisma] = 20;
  room.hero.resources = info.cost - 1;
  EXPECT_EQ(failure_chance(room.run, skill), info.failure - 3 * 2 - 3 * (4 - 1) + 5);
  use_skill(room.run, skill, east);
  EXPECT_TRUE(room.hero.is(paralysed));
  EXPECT_EQ(room.hero.resources, 0);
}

}  // namespace
}  // namespace mudlark::test
