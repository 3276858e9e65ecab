#include "dungeon/actions/item_use.hpp"
#include "dungeon/actions/shooting.hpp"
#include "dungeon/actions/traps.hpp"
#include "dungeon/combat/damage.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/generation.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/test_room.hpp"
#include "support/paths.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;
using testing::MatchesRegex;

TEST(DungeonNames, FollowTheTemplates) {
  TestRoom room;
  const auto name = [&](const char* pattern, int number, bool identified = true) {
    Item item{{.name = pattern,
               .number = number,
               .p1 = 3,
               .to_hit = -1,
               .to_damage = 0,
               .ac = 7,
               .to_ac = 2}};
    item.identified = identified;
    return name_of(room.run, item);
  };
  EXPECT_EQ(name("& Axe~ (%P2,%P3)", 1), "an Axe (-1,+0)");
  EXPECT_EQ(name("& Torch~", 2), "2 Torches");
  EXPECT_EQ(name("& Knife~", 3), "3 Knives");
  EXPECT_EQ(name("& Floppy~ and Key", 2), "2 Floppies and Key");
  EXPECT_EQ(name("& Key~", 0), "no more Keys");
  EXPECT_EQ(name("Mail [%P6,%P4]", 1), "Mail [7,+2]");
  EXPECT_EQ(name("& Ticket %P5% off (%P1) %P1", 1), "a Ticket 3% off (+3) %P1");
  EXPECT_EQ(name("& Ring| of Pep^ (%P1)", 1, false), "a Ring");
  EXPECT_EQ(name("& Bat^ (%P2)", 1, false), "a Bat");
  EXPECT_THAT(name("& Disk~ %T| of Light", 1, false), MatchesRegex(R"(a Disk "\S+ \S+ \S+ \S+")"));
  EXPECT_EQ(name("& Disk~ %T| of Light", 1), "a Disk of Light");
  EXPECT_EQ(short_name(room.run, {{.name = "& Club (9 iron) (%P2)"}}), "Club");
}

TEST(DungeonNames, HaveFlavoursThatDifferByKindAndByRun) {
  const TestRoom room(1);
  const TestRoom other(2);
  for (const auto& [token, size] :
       {std::pair{"%C", 75}, {"%R", 53}, {"%A", 39}, {"%M", 31}, {"%W", 40}}) {
    std::set<std::string> names;
    int shared = 0;
    for (int subval = 256; subval < 256 + size; ++subval) {
      const Item item{{.name = token, .subval = subval}};
      names.insert(name_of(room.run, item));
      shared += name_of(room.run, item) == name_of(other.run, item) ? 1 : 0;
    }
    EXPECT_EQ(std::ssize(names), size) << token;
    EXPECT_LT(shared, size / 2) << token;
  }
}

TEST(DungeonNames, OfAKindAreLearntByNoticeableUseAndOfOneThingByIdentifying) {
  TestRoom room;
  boss::Object tonic = with_bit(Tval::potion, 13);
  tonic.subval = 300;
  tonic.number = 3;
  room.give(tonic);
  room.keys("q");
  EXPECT_EQ(name_of(room.run, room.hero.pack[0]), "2 Things");
  room.hero.health = 1;
  room.keys("q");
  EXPECT_EQ(name_of(room.run, room.hero.pack[0]), "a Thing of Testing");

  Item ring{{.name = "& Ring| of Pep^ (%P1)", .tval = Tval::ring, .p1 = 2}};
  const Item another = ring;
  identify(room.run, ring);
  EXPECT_EQ(name_of(room.run, ring), "a Ring of Pep (+2)");
  EXPECT_EQ(name_of(room.run, another), "a Ring of Pep");
}

TEST(DungeonPack, StacksByTheThreeRules) {
  for (const auto& [subval, slots, dropped] :
       {std::tuple{255, 2, 1}, {256, 1, 1}, {511, 1, 1}, {512, 1, 2}}) {
    TestRoom room;
    for (int i = 0; i < 2; ++i) room.give({.name = "& Pea~", .tval = Tval::food, .subval = subval});
    EXPECT_EQ(std::ssize(room.hero.pack), slots) << subval;
    drop(room.run, 0);
    EXPECT_EQ(room.run.level.floor_items.at(TestRoom::home).item.number, dropped) << subval;
  }
}

TEST(DungeonPack, KeepsApartDifferentThingsWithOneSubval) {
  TestRoom room;
  room.give({.name = "& Potion~", .flags = 0x8000'0001, .tval = Tval::potion, .subval = 312});
  room.give({.name = "& Potion~", .flags = 0x20, .tval = Tval::potion, .subval = 312});
  EXPECT_EQ(room.hero.pack.size(), 2);
}

TEST(DungeonPack, HasFiftyTwoSlotsAndALoadLimit) {
  TestRoom room;
  room.leave(
      {1, 0},
      {.name = "& Piano", .tval = Tval::weapon, .weight = 60 * 12 + room.hero.body_weight + 1});
  EXPECT_THAT(room.keys("l"), HasSubstr("weight of a Piano"));
  for (int i = 0; i < 51; ++i) room.give({.name = "& Pea"});
  for (const int x : {2, 3}) room.leave({x, 0}, {.name = "& Bean", .tval = Tval::food});
  EXPECT_THAT(room.keys("l"), HasSubstr("You take a Bean"));
  EXPECT_THAT(room.keys("l"), HasSubstr("no room for a Bean"));
  EXPECT_EQ(room.run.level.floor_items.size(), 2);
}

/// How much a measure changes when something with one flag is put on.
template <class Measure>
int effect_of(int bit, Measure measure, Tval tval = Tval::ring, int p1 = 2) {
  const auto measured = [&](bool with_it) {
    TestRoom room;
    if (with_it) {
      room.give(with_bit(tval, bit, p1));
      wear(room.run, 0, *room.hero.pack[0].slot());
    }
    return static_cast<int>(measure(room));
  };
  return measured(true) - measured(false);
}

TEST(DungeonEquipment, RaisesWhatItsBitsSay) {
  for (const Tval tval : {Tval::ring, Tval::weapon}) {
    int bit = 0;
    for (const Stat stat : {Stat::strength, Stat::dexterity, Stat::constitution, Stat::intelligence,
                            Stat::wisdom, Stat::charisma})
      EXPECT_EQ(effect_of(++bit, [&](TestRoom& room) { return room.hero.stat(stat); }, tval), 2);
    for (const auto& one : {std::tuple{7, Talent::search, 20},
                            {7, Talent::perception, 20},
                            {9, Talent::stealth, 2},
                            {31, Talent::infravision, 2}})
      EXPECT_EQ(effect_of(
                    std::get<0>(one),
                    [&](TestRoom& room) { return room.hero.talent(std::get<1>(one)); }, tval),
                std::get<2>(one));
    EXPECT_EQ(effect_of(13, [](TestRoom& room) { return room.hero.speed(); }, tval), 2);
  }
}

TEST(DungeonEquipment, ChangesEachTurn) {
  const auto eaten = [](TestRoom& room) { return room.keys("5555555555"), -room.hero.food; };
  EXPECT_EQ(effect_of(8, eaten), -10);
  EXPECT_EQ(effect_of(12, eaten), 30);
  EXPECT_EQ(effect_of(12,
                      [](TestRoom& room) {
                        return room.hero.health = 1, room.keys("5"), room.hero.health;
                      }),
            12);
  EXPECT_EQ(effect_of(10,
                      [](TestRoom& room) {
                        return room.monster({9, 0}).sleep = 9999, room.keys("5"),
                                                room.run.level.monsters[0].sleep == 0;
                      }),
            1);
  EXPECT_EQ(effect_of(11,
                      [](TestRoom& room) {
                        return room.keys(std::string(500, '5')).find("elsewhere") !=
                               std::string::npos;
                      }),
            1);
}

TEST(DungeonEquipment, ProtectsWhenWornButABrandDoesNot) {
  for (const auto& one : {std::pair{19, Element::gas},
                          {20, Element::fire},
                          {21, Element::acid},
                          {22, Element::frost},
                          {26, Element::lightning}}) {
    const auto left = [&](TestRoom& room) {
      return hurt_with_element(room.run, one.second, 100, "a test"), room.hero.health;
    };
    EXPECT_EQ(effect_of(one.first, left), 50);
    if (one.first <= 20) {
      EXPECT_EQ(effect_of(one.first, left, Tval::weapon), 0);
    }
  }
  int p1 = 0;
  for (const Stat stat : {Stat::strength, Stat::intelligence, Stat::wisdom, Stat::constitution,
                          Stat::dexterity, Stat::charisma})
    EXPECT_EQ(
        effect_of(
            23,
            [&](TestRoom& room) { return change_stat(room.run, stat, -1), room.hero.stats[stat]; },
            Tval::ring, ++p1),
        1);
  EXPECT_EQ(effect_of(24,
                      [](TestRoom& room) {
                        return paralyse(room.run, 5), room.hero.conditions[Condition::paralysed];
                      }),
            -5);
  EXPECT_EQ(effect_of(25,
                      [](TestRoom& room) {
                        return room
                            .monster({2, 0}, [](Species& one) { one.habits.set(Habit::invisible); })
                            .is_seen;
                      }),
            1);
  EXPECT_THAT(effect_of(27,
                        [](TestRoom& room) {
                          return room.square({}).become(Ground::trap), spring_trap(room.run),
                                 room.hero.health;
                        }),
              AllOf(Ge(2), Le(12)));
}

TEST(DungeonEquipment, CanBlindFrightenDigAndStick) {
  EXPECT_EQ(effect_of(28, [](TestRoom& room) { return room.hero.conditions[Condition::blind]; }),
            1000);
  EXPECT_EQ(effect_of(29, [](TestRoom& room) { return room.hero.conditions[Condition::afraid]; }),
            50);
  EXPECT_EQ(effect_of(
                30,
                [](TestRoom& room) {
                  return room.square({1, 0}).become(Ground::granite), room.keys("TT"),
                         room.square({1, 0}).is_open();
                },
                Tval::digger, 4),
            1);

  TestRoom room;
  const int bare = room.hero.armour();
  room.wear(
      {.name = "Coat", .flags = 0x8000'0000, .tval = Tval::soft_armour, .ac = 9, .to_ac = -2});
  EXPECT_EQ(room.hero.armour(), bare - 2);
  EXPECT_FALSE(take_off(room.run, Slot::body));
}

TEST(DungeonEquipment, SlaysOnceInTheOrderOfTheRules) {
  TestRoom room;
  const auto damage = [&](std::uint32_t flags, Flags<Nature> nature) {
    return with_slaying({{.flags = flags}},
                        room.monster({1, 0}, [&](Species& one) { one.nature = nature; }), 10);
  };
  using enum Nature;
  for (const auto& [bit, victim, expected] : {std::tuple{14, alien, 40},
                                              {15, creature, 20},
                                              {16, scum, 20},
                                              {17, mutant, 30},
                                              {18, weak_to_frost, 15},
                                              {19, weak_to_fire, 15},
                                              {20, robot, 20}}) {
    EXPECT_EQ(damage(1U << (bit - 1), {victim}), expected);
    EXPECT_EQ(damage(1U << (bit - 1), {}), 10);
  }
  EXPECT_EQ(damage(0xFE000, {creature, mutant, scum}), 30);
}

class DungeonGuns : public testing::Test {
 protected:
  void load(Tval gun, Tval ammunition, int rounds, int burst = 0) {
    room.hero.talents[Talent::gun] = 1'000'000;
    room.wear({.name = "& Gun",
               .tval = gun,
               .subval = static_cast<int>(ammunition),
               .p1 = 10,
               .to_damage = burst,
               .dice = {4, 1}});
    // So poor a round can never be a critical.
    room.give({.name = "& round~",
               .tval = ammunition,
               .subval = 512,
               .number = rounds,
               .to_hit = -10,
               .to_damage = 2});
  }

  TestRoom room;
};

TEST_F(DungeonGuns, FireBurstsAtTheFirstMonsterWithoutAsking) {
  load(Tval::automatic, Tval::nine_mm, 8, 6);
  const Monster& near = room.monster({3, 0});
  const Monster& behind = room.monster({5, 0});
  room.keys("f");
  EXPECT_EQ(near.health, 1000 - (4 + 3 * 2) * 6);
  room.keys("f");
  EXPECT_EQ(near.health, 1000 - (4 + 3 * 2) * 8);
  EXPECT_EQ(behind.health, 1000);
  EXPECT_THAT(room.keys("f"), HasSubstr("no ammunition"));
}

TEST_F(DungeonGuns, HaveARangeAndTheirOwnAmmunition) {
  load(Tval::gun, Tval::forty_five, 1, 5);
  room.give({.name = "& shell~", .tval = Tval::shells});
  const Monster& far = room.monster({11, 0});
  room.keys("flf");
  EXPECT_EQ(far.health, 1000);
  EXPECT_EQ(room.hero.pack.at(0).tval, Tval::shells);
}

TEST_F(DungeonGuns, ThatAreLasersHitEveryoneUpToTheWall) {
  load(Tval::gun, Tval::power_pack, 1);
  room.hero.talents[Talent::gun] = 0;
  for (const int x : {2, 22}) room.monster({x, 0}).ac = 500;
  room.keys("f");
  EXPECT_THAT(room.run.level.monsters, testing::Each(testing::Field(&Monster::health, 990)));
}

TEST_F(DungeonGuns, AndGrenadesCanHurtTheirThrower) {
  room.give({.name = "& Bomb~",
             .tval = Tval::grenade,
             .subval = 513,
             .number = 2,
             .p1 = 6,
             .to_damage = 10,
             .dice = {20, 1}});
  const Monster& scum = room.monster({2, 0}, [](Species& one) { one.nature = {Nature::scum}; });
  const int health = room.hero.health;
  throw_item(room.run, 0, {1, 0});
  EXPECT_EQ(scum.health, 1000 - 60);
  EXPECT_EQ(room.hero.health, health - 30 / 3);
  EXPECT_EQ(room.hero.pack.at(0).number, 1);
}

TEST_F(DungeonGuns, AndThrownThingsGoAsFarAsTheirWeightAllows) {
  room.give({.name = "& Brick~", .tval = Tval::thrown, .subval = 513, .weight = 50});
  throw_item(room.run, 0, {1, 0});
  EXPECT_TRUE(room.run.level.floor_items.contains(TestRoom::home + Point{10 * (12 + 25) / 50, 0}));
}

TEST(DungeonComputers, DestroyDisksAsOftenAsTheirSubvalSays) {
  TestRoom room;
  boss::Object blanks = with_bit(Tval::floppy, 10);
  blanks.subval = 300;
  blanks.number = 999;
  room.give(blanks);
  EXPECT_THAT(room.keys("r"), HasSubstr("need a computer"));
  room.wear({.tval = Tval::computer, .subval = 370});
  for (int i = 0; i < 1000; ++i) run_floppy(room.run, 0);
  EXPECT_NEAR(999 - room.hero.pack.at(0).number, 690, 50);
}

TEST(DungeonPotions, MixByTheRoll) {
  TestRoom room;
  std::map<char, int> outcomes;
  for (int i = 0; i < 1000; ++i) {
    room.hero.pack = {{{.tval = Tval::potion, .subval = 300, .number = 2, .level = 5}}};
    room.hero.health = 100;
    mix(room.run, 0, 0);
    if (!room.hero.pack.empty()) {
      EXPECT_LE(room.hero.pack[0].level, 30);
    }
    ++outcomes[room.hero.health < 100 ? 'x' : static_cast<char>('0' + room.hero.pack.size())];
  }
  // 1d20 + 1: under 6 is 4 faces, and from 16 is 6.
  EXPECT_NEAR(outcomes['x'], 200, 45);
  EXPECT_NEAR(outcomes['1'], 300, 50);
}

TEST(DungeonChests, SpringTheirTrapsAndGiveUpTheirContents) {
  const auto opened = [](std::uint32_t flags, const char* keys = "o") {
    auto room = std::make_unique<TestRoom>();
    room->hero.talents[Talent::disarm] = 1000;
    room->leave({1, 0}, {.flags = flags | 0x2100'0001, .tval = Tval::chest});
    room->keys(keys);
    return room;
  };
  EXPECT_THAT(opened(0)->run.level.floor_items.size(), AllOf(Ge(2), Le(4)));
  EXPECT_EQ(opened(0x10)->hero.stats[Stat::strength], 11);
  EXPECT_TRUE(opened(0x20)->hero.is(Condition::poisoned));
  EXPECT_GT(opened(0x40)->run.turn, opened(0)->run.turn + 5);
  EXPECT_TRUE(opened(0x80)->run.level.floor_items.empty());
  EXPECT_EQ(opened(0x100)->run.level.monsters.size(), 3);
  EXPECT_EQ(opened(0x10, "Do")->hero.stats[Stat::strength], 12);
}

TEST(DungeonEnchantment, HappensAsOftenAsPowerSays) {
  dungeon::Run run(own_data(), "Ada", 1);
  int better = 0;
  int cursed = 0;
  int named = 0;
  for (int i = 0; i < 10'000; ++i) {
    const Item item = make_item(run, {.tval = Tval::weapon}, MagicOdds::at_power(Constants(), 20));
    better += item.to_hit > 0 ? 1 : 0;
    cursed += item.is_cursed() ? 1 : 0;
    named += item.property.empty() ? 0 : 1;
  }
  EXPECT_NEAR(better, 4000, 200);
  EXPECT_NEAR(cursed, 6000 * 0.2, 130);
  EXPECT_NEAR(named, 4000 * (0.4 / 7 + (1 - 0.4 / 7) * 0.4 / 14), 70);
}

TEST(DungeonContent, CoversEveryTvalEffectAndDepth) {
  const Data& data = own_data();
  std::map<Tval, std::uint32_t> flags;
  for (const boss::Object& object : data.objects) flags[object.tval] |= object.flags;
  EXPECT_GE(data.objects.size(), 200);
  EXPECT_EQ(flags.size(), 37);
  for (const auto& [tval, bits] : flags) {
    const auto effects = item_effects(tval);
    for (std::size_t bit = 0; bit < effects.size(); ++bit)
      EXPECT_TRUE(effects[bit].summary.empty() || (bits >> bit & 1U)) << effects[bit].summary;
  }
  EXPECT_GE(data.species.size(), 150);
  for (int level = 1; level <= 50; ++level)
    EXPECT_EQ(data.wanderers_to(level).back()->level, level);
}

TEST(DungeonContent, OfTheOriginalIsNamedWithNoTokenLeftOver) {
  NEEDS_CORPUS();
  dungeon::Run run = new_run(real_data(), 1);
  for (const auto* records : {&real_data().objects, &real_data().stock}) {
    for (const boss::Object& record : *records) {
      Item item = make_item(run, record, MagicOdds::at_power(Constants(), 30));
      for (int pass = 0; pass < 2; ++pass, identify(run, item))
        EXPECT_THAT(name_of(run, item), testing::Not(testing::ContainsRegex("%[A-Z]|[|^~]|^&")));
    }
  }
}

}  // namespace
}  // namespace mudlark::test
