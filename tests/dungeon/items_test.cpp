#include "dungeon/combat/shooting.hpp"
#include "dungeon/combat/wounding.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/items/making.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/items/pack.hpp"
#include "dungeon/items/using.hpp"
#include "dungeon/rig.hpp"
#include "dungeon/rules/health.hpp"
#include "dungeon/rules/traps.hpp"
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
  Rig rig;
  const auto name = [&](const char* pattern, int number, bool identified = true) {
    Item item{{.name = pattern,
               .number = number,
               .p1 = 3,
               .to_hit = -1,
               .to_damage = 0,
               .ac = 7,
               .to_ac = 2}};
    item.identified = identified;
    return name_of(rig.run, item);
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
  EXPECT_EQ(short_name(rig.run, {{.name = "& Club (9 iron) (%P2)"}}), "Club");
}

TEST(DungeonNames, HaveFlavoursThatDifferByKindAndByRun) {
  const Rig rig(1);
  const Rig other(2);
  for (const auto& [token, size] :
       {std::pair{"%C", 75}, {"%R", 53}, {"%A", 39}, {"%M", 31}, {"%W", 40}}) {
    std::set<std::string> names;
    int shared = 0;
    for (int subval = 256; subval < 256 + size; ++subval) {
      const Item item{{.name = token, .subval = subval}};
      names.insert(name_of(rig.run, item));
      shared += name_of(rig.run, item) == name_of(other.run, item) ? 1 : 0;
    }
    EXPECT_EQ(std::ssize(names), size) << token;
    EXPECT_LT(shared, size / 2) << token;
  }
}

TEST(DungeonNames, OfAKindAreLearntByNoticeableUseAndOfOneThingByIdentifying) {
  Rig rig;
  boss::Object tonic = with_bit(Tval::potion, 13);
  tonic.subval = 300;
  tonic.number = 3;
  rig.give(tonic);
  rig.keys("q");
  EXPECT_EQ(name_of(rig.run, rig.hero.pack[0]), "2 Things");
  rig.hero.health = 1;
  rig.keys("q");
  EXPECT_EQ(name_of(rig.run, rig.hero.pack[0]), "a Thing of Testing");

  Item ring{{.name = "& Ring| of Pep^ (%P1)", .tval = Tval::ring, .p1 = 2}};
  const Item another = ring;
  identify(rig.run, ring);
  EXPECT_EQ(name_of(rig.run, ring), "a Ring of Pep (+2)");
  EXPECT_EQ(name_of(rig.run, another), "a Ring of Pep");
}

TEST(DungeonPack, StacksByTheThreeRules) {
  for (const auto& [subval, slots, dropped] :
       {std::tuple{255, 2, 1}, {256, 1, 1}, {511, 1, 1}, {512, 1, 2}}) {
    Rig rig;
    for (int i = 0; i < 2; ++i) rig.give({.name = "& Pea~", .tval = Tval::food, .subval = subval});
    EXPECT_EQ(std::ssize(rig.hero.pack), slots) << subval;
    drop(rig.run, 0);
    EXPECT_EQ(rig.run.level.finds.at(Rig::home).item.number, dropped) << subval;
  }
}

TEST(DungeonPack, KeepsApartDifferentThingsWithOneSubval) {
  Rig rig;
  rig.give({.name = "& Potion~", .flags = 0x8000'0001, .tval = Tval::potion, .subval = 312});
  rig.give({.name = "& Potion~", .flags = 0x20, .tval = Tval::potion, .subval = 312});
  EXPECT_EQ(rig.hero.pack.size(), 2);
}

TEST(DungeonPack, HasFiftyTwoSlotsAndALoadLimit) {
  Rig rig;
  rig.leave(
      {1, 0},
      {.name = "& Piano", .tval = Tval::weapon, .weight = 60 * 12 + rig.hero.body_weight + 1});
  EXPECT_THAT(rig.keys("l"), HasSubstr("weight of a Piano"));
  for (int i = 0; i < 51; ++i) rig.give({.name = "& Pea"});
  for (const int x : {2, 3}) rig.leave({x, 0}, {.name = "& Bean", .tval = Tval::food});
  EXPECT_THAT(rig.keys("l"), HasSubstr("You take a Bean"));
  EXPECT_THAT(rig.keys("l"), HasSubstr("no room for a Bean"));
  EXPECT_EQ(rig.run.level.finds.size(), 2);
}

/// How much a measure changes when something with one flag is put on.
template <class Measure>
int effect_of(int bit, Measure measure, Tval tval = Tval::ring, int p1 = 2) {
  const auto measured = [&](bool with_it) {
    Rig rig;
    if (with_it) {
      rig.give(with_bit(tval, bit, p1));
      wear(rig.run, 0, *rig.hero.pack[0].slot());
    }
    return static_cast<int>(measure(rig));
  };
  return measured(true) - measured(false);
}

TEST(DungeonEquipment, RaisesWhatItsBitsSay) {
  for (const Tval tval : {Tval::ring, Tval::weapon}) {
    int bit = 0;
    for (const Stat stat : {Stat::strength, Stat::dexterity, Stat::constitution, Stat::intelligence,
                            Stat::wisdom, Stat::charisma})
      EXPECT_EQ(effect_of(++bit, [&](Rig& rig) { return rig.hero.stat(stat); }, tval), 2);
    for (const auto& one : {std::tuple{7, Talent::search, 20},
                            {7, Talent::perception, 20},
                            {9, Talent::stealth, 2},
                            {31, Talent::infravision, 2}})
      EXPECT_EQ(
          effect_of(
              std::get<0>(one), [&](Rig& rig) { return rig.hero.talent(std::get<1>(one)); }, tval),
          std::get<2>(one));
    EXPECT_EQ(effect_of(13, [](Rig& rig) { return rig.hero.speed(); }, tval), 2);
  }
}

TEST(DungeonEquipment, ChangesEachTurn) {
  const auto eaten = [](Rig& rig) { return rig.keys("5555555555"), -rig.hero.food; };
  EXPECT_EQ(effect_of(8, eaten), -10);
  EXPECT_EQ(effect_of(12, eaten), 30);
  EXPECT_EQ(
      effect_of(12, [](Rig& rig) { return rig.hero.health = 1, rig.keys("5"), rig.hero.health; }),
      12);
  EXPECT_EQ(effect_of(10,
                      [](Rig& rig) {
                        return rig.monster({9, 0}).sleep = 9999, rig.keys("5"),
                                               rig.run.level.monsters[0].sleep == 0;
                      }),
            1);
  EXPECT_EQ(effect_of(11,
                      [](Rig& rig) {
                        return rig.keys(std::string(500, '5')).find("elsewhere") !=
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
    const auto left = [&](Rig& rig) {
      return expose(rig.run, one.second, 100, "a test"), rig.hero.health;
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
            23, [&](Rig& rig) { return change_stat(rig.run, stat, -1), rig.hero.stats[stat]; },
            Tval::ring, ++p1),
        1);
  EXPECT_EQ(effect_of(24,
                      [](Rig& rig) {
                        return paralyse(rig.run, 5), rig.hero.conditions[Condition::paralysed];
                      }),
            -5);
  EXPECT_EQ(effect_of(25,
                      [](Rig& rig) {
                        return rig
                            .monster({2, 0}, [](Species& one) { one.habits.set(Habit::invisible); })
                            .is_seen;
                      }),
            1);
  EXPECT_THAT(effect_of(27,
                        [](Rig& rig) {
                          return rig.square({}).become(Ground::trap), spring_trap(rig.run),
                                 rig.hero.health;
                        }),
              AllOf(Ge(2), Le(12)));
}

TEST(DungeonEquipment, CanBlindFrightenDigAndStick) {
  EXPECT_EQ(effect_of(28, [](Rig& rig) { return rig.hero.conditions[Condition::blind]; }), 1000);
  EXPECT_EQ(effect_of(29, [](Rig& rig) { return rig.hero.conditions[Condition::afraid]; }), 50);
  EXPECT_EQ(effect_of(
                30,
                [](Rig& rig) {
                  return rig.square({1, 0}).become(Ground::granite), rig.keys("TT"),
                         rig.square({1, 0}).is_open();
                },
                Tval::digger, 4),
            1);

  Rig rig;
  const int bare = rig.hero.armour();
  rig.wear({.name = "Coat", .flags = 0x8000'0000, .tval = Tval::soft_armour, .ac = 9, .to_ac = -2});
  EXPECT_EQ(rig.hero.armour(), bare - 2);
  EXPECT_FALSE(take_off(rig.run, Slot::body));
}

TEST(DungeonEquipment, SlaysOnceInTheOrderOfTheRules) {
  Rig rig;
  const auto damage = [&](std::uint32_t flags, Flags<Nature> nature) {
    return with_slaying({{.flags = flags}},
                        rig.monster({1, 0}, [&](Species& one) { one.nature = nature; }), 10);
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
    rig.hero.talents[Talent::gun] = 1'000'000;
    rig.wear({.name = "& Gun",
              .tval = gun,
              .subval = static_cast<int>(ammunition),
              .p1 = 10,
              .to_damage = burst,
              .dice = {4, 1}});
    // So poor a round can never be a critical.
    rig.give({.name = "& round~",
              .tval = ammunition,
              .subval = 512,
              .number = rounds,
              .to_hit = -10,
              .to_damage = 2});
  }

  Rig rig;
};

TEST_F(DungeonGuns, FireBurstsAtTheFirstMonsterWithoutAsking) {
  load(Tval::automatic, Tval::nine_mm, 8, 6);
  const Monster& near = rig.monster({3, 0});
  const Monster& behind = rig.monster({5, 0});
  rig.keys("f");
  EXPECT_EQ(near.health, 1000 - (4 + 3 * 2) * 6);
  rig.keys("f");
  EXPECT_EQ(near.health, 1000 - (4 + 3 * 2) * 8);
  EXPECT_EQ(behind.health, 1000);
  EXPECT_THAT(rig.keys("f"), HasSubstr("no ammunition"));
}

TEST_F(DungeonGuns, HaveARangeAndTheirOwnAmmunition) {
  load(Tval::gun, Tval::forty_five, 1, 5);
  rig.give({.name = "& shell~", .tval = Tval::shells});
  const Monster& far = rig.monster({11, 0});
  rig.keys("ff");
  EXPECT_EQ(far.health, 1000);
  EXPECT_EQ(rig.hero.pack.at(0).tval, Tval::shells);
}

TEST_F(DungeonGuns, ThatAreLasersHitEveryoneUpToTheWall) {
  load(Tval::gun, Tval::power_pack, 1);
  rig.hero.talents[Talent::gun] = 0;
  for (const int x : {2, 22}) rig.monster({x, 0}).ac = 500;
  rig.keys("f");
  EXPECT_THAT(rig.run.level.monsters, testing::Each(testing::Field(&Monster::health, 990)));
}

TEST_F(DungeonGuns, AndGrenadesCanHurtTheirThrower) {
  rig.give({.name = "& Bomb~",
            .tval = Tval::grenade,
            .subval = 513,
            .number = 2,
            .p1 = 6,
            .to_damage = 10,
            .dice = {20, 1}});
  const Monster& scum = rig.monster({2, 0}, [](Species& one) { one.nature = {Nature::scum}; });
  const int health = rig.hero.health;
  hurl(rig.run, 0, {1, 0});
  EXPECT_EQ(scum.health, 1000 - 60);
  EXPECT_EQ(rig.hero.health, health - 30 / 3);
  EXPECT_EQ(rig.hero.pack.at(0).number, 1);
}

TEST_F(DungeonGuns, AndThrownThingsGoAsFarAsTheirWeightAllows) {
  rig.give({.name = "& Brick~", .tval = Tval::thrown, .subval = 513, .weight = 50});
  hurl(rig.run, 0, {1, 0});
  EXPECT_TRUE(rig.run.level.finds.contains(Rig::home + Point{10 * (12 + 25) / 50, 0}));
}

TEST(DungeonComputers, DestroyDisksAsOftenAsTheirSubvalSays) {
  Rig rig;
  boss::Object blanks = with_bit(Tval::floppy, 10);
  blanks.subval = 300;
  blanks.number = 999;
  rig.give(blanks);
  EXPECT_THAT(rig.keys("r"), HasSubstr("need a computer"));
  rig.wear({.tval = Tval::computer, .subval = 370});
  for (int i = 0; i < 1000; ++i) run_floppy(rig.run, 0);
  EXPECT_NEAR(999 - rig.hero.pack.at(0).number, 690, 50);
}

TEST(DungeonPotions, MixByTheRoll) {
  Rig rig;
  std::map<char, int> outcomes;
  for (int i = 0; i < 1000; ++i) {
    rig.hero.pack = {{{.tval = Tval::potion, .subval = 300, .number = 2, .level = 5}}};
    rig.hero.health = 100;
    mix(rig.run, 0, 0);
    if (!rig.hero.pack.empty()) {
      EXPECT_LE(rig.hero.pack[0].level, 30);
    }
    ++outcomes[rig.hero.health < 100 ? 'x' : static_cast<char>('0' + rig.hero.pack.size())];
  }
  // 1d20 + 1: under 6 is 4 faces, and from 16 is 6.
  EXPECT_NEAR(outcomes['x'], 200, 45);
  EXPECT_NEAR(outcomes['1'], 300, 50);
}

TEST(DungeonChests, SpringTheirTrapsAndGiveUpTheirContents) {
  const auto opened = [](std::uint32_t flags, const char* keys = "o") {
    auto rig = std::make_unique<Rig>();
    rig->hero.talents[Talent::disarm] = 1000;
    rig->leave({1, 0}, {.flags = flags | 0x2100'0001, .tval = Tval::chest});
    rig->keys(keys);
    return rig;
  };
  EXPECT_THAT(opened(0)->run.level.finds.size(), AllOf(Ge(2), Le(4)));
  EXPECT_EQ(opened(0x10)->hero.stats[Stat::strength], 11);
  EXPECT_TRUE(opened(0x20)->hero.is(Condition::poisoned));
  EXPECT_GT(opened(0x40)->run.turn, opened(0)->run.turn + 5);
  EXPECT_TRUE(opened(0x80)->run.level.finds.empty());
  EXPECT_EQ(opened(0x100)->run.level.monsters.size(), 3);
  EXPECT_EQ(opened(0x10, "Do")->hero.stats[Stat::strength], 12);
}

TEST(DungeonEnchantment, HappensAsOftenAsPowerSays) {
  Dice dice(1);
  int better = 0;
  int cursed = 0;
  int named = 0;
  for (int i = 0; i < 10'000; ++i) {
    const Item item = make_item(dice, {.tval = Tval::weapon}, Luck::at_power(20));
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
      Item item = make_item(run.dice, record, Luck::at_power(30));
      for (int pass = 0; pass < 2; ++pass, identify(run, item))
        EXPECT_THAT(name_of(run, item), testing::Not(testing::ContainsRegex("%[A-Z]|[|^~]|^&")));
    }
  }
}

}  // namespace
}  // namespace mudlark::test
