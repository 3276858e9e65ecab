// The rule tables against CircleMUD 3.1's figures, and the rules that a transcript cannot show.

#include <cmath>
#include <numeric>
#include <regex>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "formats/circle/ruleset/layers.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/combat/melee.hpp"
#include "realm/features/shops/shops.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "realm/magic/casting.hpp"
#include "realm/ruleset/prices.hpp"
#include "support/test_realm.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using namespace realm;
constexpr const char* mage = "mage";
constexpr const char* cleric = "cleric";
constexpr const char* thief = "thief";
constexpr const char* warrior = "warrior";
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Span = std::pair<int, int>;

std::string proving() { return project("tests/worlds/proving"); }

/// The least and the greatest of many tries.
Span span_of(const std::function<int()>& attempt, int tries = 2000) {
  Span span{INT_MAX, INT_MIN};
  for (int i = 0; i < tries; ++i) {
    const int result = attempt();
    span = {std::min(span.first, result), std::max(span.second, result)};
  }
  return span;
}

/// Ann and a dummy, in a room with no way out. Neither has a bonus of any kind.
class RuleTables : public testing::Test {
 protected:
  RuleTables() {
    for (const Stat ability : ability_stats) with(ability, 13);
  }

  const Character& with(Stat stat, int value) {
    edit(ann)->base[stat] = value;
    edit(ann)->base_percentile = 0;
    return ann;
  }

  const Character& as(const char* character_class, int level) {
    edit_player(ann)->character_class = character_class;
    edit_player(ann)->rank = realm.world().levels().rank_at(level);
    edit(ann)->level = level;
    return ann;
  }

  TestRealm game{proving()};
  Realm& realm = game.realm();
  const Room& ring = *realm.world().room(129);
  const Character& dummy = realm.world().create_mob(*realm.world().lib().mobs.find(100), ring);
  const Character& ann = make_ann();

 private:
  const Character& make_ann() {
    const Character& made = realm.world().create_player();
    edit(made)->own_name = "Ann";
    edit(made)->level = 1;
    edit(made)->health = edit(made)->base[Stat::health] = 100;
    realm.world().move(made, ring);
    return made;
  }
};

/// Works out one of the ruleset's formulas.
int worked_out(const Character& who, std::string_view name) {
  const std::vector<std::string>& names = who.ruleset().formula_names;
  return figure(who, static_cast<Figure>(std::ranges::find(names, name) - names.begin()));
}

int thac0(const Character& who) { return figure(who, Figure::thac0); }

int saving_target(const Character& victim, Stat kind, const Character& attacker) {
  return figure(victim, Figure::save_target, saving_throw(victim, kind, attacker));
}

std::array<int, 4> strength_figures(const Character& who) {
  return {worked_out(who, "strength_to_hit"), worked_out(who, "strength_damage"),
          figure(who, Figure::carry_weight), figure(who, Figure::wield_weight)};
}

TEST_F(RuleTables, Strength) {
  const std::map<int, std::array<int, 4>> by_score{
      {0, {-5, -4, 0, 0}},   {3, {-3, -1, 10, 3}},  {7, {-1, 0, 90, 7}},   {12, {0, 0, 140, 12}},
      {16, {0, 1, 195, 16}}, {18, {1, 2, 255, 20}}, {19, {3, 7, 640, 40}}, {25, {7, 14, 1750, 40}}};
  for (const auto& [score, expected] : by_score) {
    edit(dummy)->base[Stat::strength] = score;
    EXPECT_EQ(strength_figures(dummy), expected) << score;
  }
  const std::map<int, std::array<int, 4>> by_percentile{
      {1, {1, 3, 280, 22}},  {50, {1, 3, 280, 22}}, {51, {2, 3, 305, 24}},
      {76, {2, 4, 330, 26}}, {99, {2, 5, 380, 28}}, {100, {3, 6, 480, 30}}};
  for (const auto& [percentile, expected] : by_percentile) {
    edit(with(Stat::strength, 18))->base_percentile = percentile;
    EXPECT_EQ(strength_figures(ann), expected) << percentile;
  }
}

TEST_F(RuleTables, OtherAbilities) {
  // Dexterity's five figures, then constitution's, intelligence's and wisdom's.
  const std::map<int, std::array<int, 8>> by_score{
      {0, {6, -99, -99, -99, -60, -4, 3, 0}}, {5, {2, -50, -50, -50, -30, -1, 10, 0}},
      {9, {0, -15, -10, -20, -10, 0, 15, 0}}, {12, {0, 0, 0, -5, 0, 0, 22, 2}},
      {16, {-2, 0, 5, 0, 0, 2, 40, 3}},       {18, {-4, 10, 15, 10, 10, 3, 50, 5}},
      {25, {-6, 25, 30, 25, 25, 6, 60, 7}}};
  std::deque<std::string> files;
  Diagnostics diagnostics;
  const auto stock =
      circle::read_layers(circle::stock_ruleset_path("circle"), files, diagnostics).value().tree;
  const auto& tables = *std::ranges::find(stock.children, "tables", &settings::TomlValue::key);
  for (const auto& [score, expected] : by_score) {
    for (const Stat ability : ability_stats) edit(dummy)->base[ability] = score;
    const auto table = [&](const char* name) {
      return static_cast<int>(std::ranges::find(tables.children, name, &settings::TomlValue::key)
                                  ->children.at(static_cast<std::size_t>(score))
                                  .number);
    };
    const std::array found{table("armour_by_dexterity"),      figure(dummy, Figure::steal_bonus),
                           figure(dummy, Figure::pick_bonus), figure(dummy, Figure::sneak_bonus),
                           figure(dummy, Figure::hide_bonus), table("health_by_constitution"),
                           table("learning_by_intelligence"), table("practices_by_wisdom")};
    EXPECT_EQ(found, expected) << score;
  }
}

TEST_F(RuleTables, AbilitiesAreCappedByRank) {
  EXPECT_EQ(with(Stat::wisdom, 25).stat(Stat::wisdom), 18);
  EXPECT_EQ(as(mage, 33).stat(Stat::wisdom), 25);
  EXPECT_EQ(with(Stat::strength, 25).stat(Stat::strength), 18);
}

TEST_F(RuleTables, ExperienceForLevels) {
  const auto at_2_9_20_31 = [](const char* character_class) {
    const CharacterClass& one = *stock_ruleset()->class_named(character_class);
    return std::array{one.experience_for(2), one.experience_for(9), one.experience_for(20),
                      one.experience_for(31)};
  };
  EXPECT_THAT(at_2_9_20_31(mage), ElementsAre(2'500, 135'000, 3'750'000, 8'000'000));
  EXPECT_THAT(at_2_9_20_31(cleric), ElementsAre(1'500, 225'000, 3'000'000, 7'000'000));
  EXPECT_THAT(at_2_9_20_31(thief), ElementsAre(1'250, 110'000, 3'500'000, 7'000'000));
  EXPECT_THAT(at_2_9_20_31(warrior), ElementsAre(2'000, 250'000, 3'600'000, 8'000'000));
}

TEST_F(RuleTables, OneGainOrLossIsLimitedAndLevelsAreKept) {
  set_level(ann, 20);
  EXPECT_EQ(gain_experience(ann, 100'001), 100'000);
  EXPECT_EQ(gain_experience(ann, -500'001), -500'000);
  EXPECT_EQ(ann.level, 20);
}

TEST_F(RuleTables, GainsPerLevel) {
  const auto gains = [&](const char* character_class, Stat stat) {
    return span_of(
        [&] {
          edit(as(character_class, 7))->base[stat] = 0;
          set_level(ann, 8);
          return ann.base[stat];
        },
        200);
  };
  EXPECT_EQ(gains(mage, Stat::health), Span(3, 8));
  EXPECT_EQ(gains(cleric, Stat::health), Span(5, 10));
  EXPECT_EQ(gains(thief, Stat::health), Span(7, 13));
  EXPECT_EQ(gains(warrior, Stat::health), Span(10, 15));
  EXPECT_EQ(gains(mage, Stat::mana), Span(8, 10));
  EXPECT_EQ(gains(thief, Stat::mana), Span(0, 0));
  EXPECT_EQ(gains(cleric, Stat::moves), Span(1, 2));
  EXPECT_EQ(gains(warrior, Stat::moves), Span(1, 3));
}

TEST_F(RuleTables, Thac0) {
  const auto at_1_7_8_30 = [&](const char* character_class) {
    return std::array{thac0(as(character_class, 1)), thac0(as(character_class, 7)),
                      thac0(as(character_class, 8)), thac0(as(character_class, 30))};
  };
  EXPECT_THAT(at_1_7_8_30(mage), ElementsAre(20, 18, 18, 11));
  EXPECT_THAT(at_1_7_8_30(cleric), ElementsAre(20, 16, 16, 2));
  EXPECT_THAT(at_1_7_8_30(thief), ElementsAre(20, 17, 17, 6));
  EXPECT_THAT(at_1_7_8_30(warrior), ElementsAre(20, 14, 14, 1));
  as(mage, 1);
  EXPECT_EQ(thac0(with(Stat::intelligence, 18)), 17);
  EXPECT_EQ(thac0(with(Stat::wisdom, 8)), 20);
}

TEST_F(RuleTables, BackstabMultiplier) {
  const std::map<int, int> by_level{{7, 2},  {8, 3},  {13, 3}, {14, 4}, {20, 4},
                                    {21, 5}, {28, 5}, {29, 6}, {30, 6}, {31, 20}};
  for (const auto& [level, times] : by_level)
    EXPECT_EQ(figure(as(thief, level), Figure::backstab), times) << level;
}

TEST_F(RuleTables, SavingTargets) {
  const auto five = [&](const Character& victim) {
    std::vector<int> targets;
    for (const Stat kind : {Stat::save_paralysis, Stat::save_rod, Stat::save_petrify,
                            Stat::save_breath, Stat::save_spell})
      targets.push_back(saving_target(victim, kind, dummy));
    return targets;
  };
  EXPECT_THAT(five(as(mage, 1)), ElementsAre(70, 55, 65, 75, 60));
  EXPECT_THAT(five(as(mage, 30)), ElementsAre(28, 9, 13, 23, 8));
  EXPECT_THAT(five(as(cleric, 3)), ElementsAre(48, 68, 63, 78, 73));
  EXPECT_THAT(five(as(cleric, 21)), ElementsAre(21, 41, 36, 51, 46));
  EXPECT_THAT(five(as(thief, 4)), ElementsAre(62, 64, 58, 77, 69));
  EXPECT_THAT(five(as(thief, 30)), ElementsAre(36, 13, 31, 51, 17));
  EXPECT_THAT(five(as(warrior, 11)), ElementsAre(47, 57, 52, 55, 62));
  edit(dummy)->level = 0;
  EXPECT_THAT(five(dummy), testing::Each(90));
  edit(dummy)->level = 40;
  EXPECT_THAT(five(dummy), ElementsAre(2, 4, 7, 7, 7));
  edit(dummy)->level = 60;
  EXPECT_THAT(five(dummy), testing::Each(1));
}

TEST_F(RuleTables, AWardHelpsASaveAndACurseHindersIt) {
  edit(dummy)->alignment = -350;
  edit(ann)->innate = {AffectFlag::protect_evil};
  EXPECT_EQ(saving_target(as(mage, 1), Stat::save_spell, dummy), 50);
  edit(ann)->innate = {AffectFlag::protect_good, AffectFlag::curse};
  EXPECT_EQ(saving_target(as(mage, 1), Stat::save_spell, dummy), 70);
}

TEST_F(RuleTables, Regeneration) {
  const auto recovery_at = [&](const Character& who, int age) {
    if (who.player) edit_player(who)->born = realm.world().now() - (age - 17) * game_year;
    for (const Stat most : {Stat::health, Stat::mana, Stat::moves}) edit(who)->base[most] = 1000;
    return hourly_recovery(who);
  };
  const std::map<int, Recovery> by_age{{14, {8, 4, 16}},   {17, {13, 8, 20}},  {30, {20, 12, 24}},
                                       {45, {32, 16, 20}}, {70, {13, 11, 14}}, {80, {4, 8, 10}}};
  for (const auto& [age, expected] : by_age) EXPECT_EQ(recovery_at(ann, age), expected) << age;

  const std::map<Position, Recovery> by_position{{Position::sleeping, {48, 32, 30}},
                                                 {Position::resting, {40, 24, 25}},
                                                 {Position::sitting, {36, 20, 22}}};
  for (const auto& [position, expected] : by_position) {
    edit(ann)->position = position;
    EXPECT_EQ(recovery_at(ann, 45), expected) << name_of(position);
  }

  edit(ann)->position = Position::standing;
  EXPECT_EQ(recovery_at(as(cleric, 1), 45), (Recovery{16, 32, 20}));
  edit_player(ann)->thirst = 0;
  EXPECT_EQ(recovery_at(ann, 45), (Recovery{4, 8, 5}));
  edit(ann)->innate = {AffectFlag::poison};
  EXPECT_EQ(recovery_at(as(cleric, 1), 45), (Recovery{1, 2, 1}));
  edit(dummy)->level = 12;
  edit(dummy)->health = 1;
  EXPECT_EQ(recovery_at(dummy, 17), (Recovery{12, 12, 12}));
}

TEST_F(RuleTables, SpellLevelsAndMana) {
  // Number; the levels of mage and cleric, or 0; the highest cost, the lowest, and the step.
  constexpr auto rows = std::to_array<std::array<int, 6>>({
      {1, 4, 1, 30, 15, 3},   {3, 0, 5, 35, 5, 3},       {4, 9, 6, 35, 25, 1},
      {5, 5, 0, 30, 10, 3},   {6, 0, 15, 40, 25, 3},     {7, 16, 0, 75, 50, 2},
      {8, 3, 0, 30, 10, 3},   {9, 30, 0, 80, 65, 5},     {10, 11, 0, 30, 15, 3},
      {11, 0, 17, 75, 25, 5}, {12, 0, 2, 30, 5, 4},      {13, 0, 2, 30, 5, 4},
      {14, 0, 4, 30, 5, 2},   {15, 0, 9, 30, 10, 2},     {16, 0, 1, 30, 10, 2},
      {17, 14, 0, 80, 50, 2}, {18, 0, 4, 20, 10, 2},     {19, 2, 6, 20, 10, 2},
      {20, 2, 0, 20, 10, 2},  {21, 10, 3, 15, 5, 1},     {22, 0, 14, 40, 25, 3},
      {23, 0, 12, 40, 25, 3}, {24, 26, 0, 150, 100, 10}, {25, 13, 0, 40, 25, 1},
      {26, 15, 0, 40, 30, 2}, {27, 0, 19, 75, 45, 3},    {28, 0, 16, 60, 40, 3},
      {29, 4, 0, 35, 25, 1},  {30, 9, 0, 30, 15, 1},     {31, 6, 0, 25, 20, 1},
      {32, 1, 0, 25, 10, 3},  {33, 14, 8, 50, 20, 3},    {34, 0, 8, 40, 10, 3},
      {35, 0, 26, 45, 25, 5}, {36, 0, 15, 110, 85, 5},   {37, 7, 0, 30, 15, 3},
      {38, 8, 0, 40, 25, 5},  {39, 6, 0, 35, 30, 1},     {40, 0, 10, 75, 50, 3},
      {42, 0, 12, 20, 10, 2}, {43, 0, 10, 40, 8, 4},     {44, 0, 18, 20, 10, 2},
      {46, 0, 14, 40, 25, 3}, {47, 0, 9, 50, 30, 2},     {48, 0, 22, 80, 60, 5},
      {50, 3, 7, 25, 10, 1},
  });
  for (const auto& [number, mage_level, cleric_level, highest, lowest, step] : rows) {
    const Spell& spell = *stock_ruleset()->spell_numbered(number);
    SCOPED_TRACE(spell.name);
    for (const auto& [character_class, level] :
         {std::pair{mage, mage_level}, {cleric, cleric_level}, {thief, 0}, {warrior, 0}}) {
      EXPECT_EQ(level_to_learn(as(character_class, 1), spell.id).value_or(0), level);
      if (level == 0) continue;
      EXPECT_EQ(mana_cost(as(character_class, level), spell), highest);
      EXPECT_EQ(mana_cost(as(character_class, level + 1), spell), highest - step);
      EXPECT_EQ(mana_cost(as(character_class, level + 30), spell), lowest);
    }
  }
}

/// Casts at the dummy many times, and gathers what each casting did to its health.
class SpellDice : public RuleTables {
 protected:
  static constexpr int tries = 400;

  std::vector<int> changes(std::string_view name, int save = 100) {
    const Spell& spell = *stock_ruleset()->spell(name);
    edit(dummy)->level = 3;
    edit(dummy)->base[Stat::save_spell] = edit(dummy)->base[Stat::save_rod] = save;
    std::vector<int> all;
    for (int i = 0; i < tries; ++i) {
      edit(dummy)->health = 500;
      edit(ann)->experience = 0;
      apply_effects({realm.world(), spell, ann, {&dummy}, 20, Stat::save_spell});
      all.push_back(std::abs(dummy.health - 500));
    }
    return all;
  }

  static double mean(const std::vector<int>& all) {
    return std::accumulate(all.begin(), all.end(), 0.0) / tries;
  }

  void expect_dice(std::string_view name, Roll roll) {
    const std::vector<int> all = changes(name);
    EXPECT_GE(std::ranges::min(all), roll.count + roll.bonus) << name;
    EXPECT_LE(std::ranges::max(all), roll.count * roll.sides + roll.bonus) << name;
    // Four standard errors.
    const double margin = 4 * std::sqrt(roll.count * (roll.sides * roll.sides - 1) / 12.0 / tries);
    EXPECT_NEAR(mean(all), roll.count * (roll.sides + 1) / 2.0 + roll.bonus, margin) << name;
  }
};

TEST_F(SpellDice, MagesRollLargerDice) {
  const std::map<std::string_view, int> counts{
      {"magic missile", 1},  {"chill touch", 1}, {"burning hands", 3}, {"shocking grasp", 5},
      {"lightning bolt", 7}, {"color spray", 9}, {"fireball", 11}};
  for (const auto& [name, count] : counts) {
    as(mage, 20);
    expect_dice(name, {count, 8, count});
    as(cleric, 20);
    expect_dice(name, {count, 6, count});
  }
}

TEST_F(SpellDice, TheRestAtLevel20) {
  const std::map<std::string_view, Roll> rolls{
      {"call lightning", {7, 8, 7}}, {"dispel evil", {6, 8, 6}},   {"dispel good", {6, 8, 6}},
      {"earthquake", {2, 8, 20}},    {"energy drain", {1, 10, 0}}, {"harm", {8, 8, 8}},
      {"cure light", {1, 8, 6}},     {"cure critic", {3, 8, 8}},   {"heal", {3, 8, 100}}};
  for (const auto& [name, roll] : rolls) expect_dice(name, roll);
}

TEST_F(SpellDice, ASaveHalvesDamage) {
  // Against the least target, 1, two rolls in a hundred still fail. Halving rounds down.
  EXPECT_NEAR(mean(changes("harm", -100)), 0.98 * 21.75 + 0.02 * 44, 1.0);
}

TEST(Prices, FollowTheRatesAndCharisma) {
  const ShopRecord shop{.selling_rate = 1.5F, .buying_rate = 0.5F};
  EXPECT_EQ(selling_price(shop, 101, 0), 151);
  EXPECT_EQ(buying_price(shop, 101, 0), 50);
  // Against a keeper 8 points more charming: 1500 x 78/70, and 500 x 62/70.
  EXPECT_EQ(selling_price(shop, 1000, 8), 1671);
  EXPECT_EQ(buying_price(shop, 1000, 8), 442);
  // Nobody can buy and sell back at a profit: both are 1000 x 62/70.
  const ShopRecord generous{.selling_rate = 1.0F, .buying_rate = 1.0F};
  EXPECT_EQ(selling_price(generous, 1000, -8), 885);
  EXPECT_EQ(buying_price(generous, 1000, -8), 885);
}

TEST(Presets, BindOnlyMobsThatAreTheStockOnes) {
  std::string guildmaster = mob(3021);
  guildmaster.replace(guildmaster.find("newt"), 4, "priest guildmaster");
  TestWorld draft;
  draft.with("1.mob", mob(3020) + guildmaster + "$\n");
  const auto teaches = [&](Vnum vnum) {
    const auto loaded = load_world(draft.folder().path());
    return std::ranges::count(loaded->behaviours.of(BehaviourOwner::mob, vnum), "guild",
                              &Behaviour::kind) > 0;
  };
  EXPECT_FALSE(teaches(3020));
  EXPECT_TRUE(teaches(3021));

  draft.with("world.toml",
             "[[behaviour]]\nkind = 'none'\nmobs = [3021]\n"
             "[[behaviour]]\nkind = 'guild'\nmobs = [3020]\n");
  EXPECT_TRUE(teaches(3020));
  EXPECT_FALSE(teaches(3021));
}

/// How many of a world's mobs have a behaviour of that kind.
auto mobs_with(std::string_view kind, const LoadedWorld& loaded) {
  return std::ranges::count_if(loaded.lib->mobs, [&](const MobRecord& mob) {
    return std::ranges::count(loaded.behaviours.of(BehaviourOwner::mob, mob.vnum), kind,
                              &Behaviour::kind) > 0;
  });
}

TEST(Presets, FindEveryStockService) {
  NEEDS_CORPUS();
  const auto circle = load_world(corpus("circle31/lib"));
  EXPECT_EQ(mobs_with("guild", *circle), 4);
  EXPECT_EQ(mobs_with("inn", *circle), 4);
  EXPECT_EQ(mobs_with("post", *circle), 2);
}

TEST(Staff, OnlyTheirCommandsAreLogged) {
  std::vector<std::string> entries;
  Log log([&](Log::Level, std::string_view entry) { entries.emplace_back(entry); });
  MemoryStorage storage;
  ManualWorker worker;
  Hub hub(tools::Sandbox::start_time, {}, storage, worker, log);
  lobby::Lobby lobby(hub, worker);
  Realm realm(hub, lobby, worker, load_world(proving()), 1);
  const Character& gaffer = realm.world().create_player();
  edit(gaffer)->own_name = "Gaffer";
  edit(gaffer)->level = 34;
  edit_player(gaffer)->rank = Rank::implementor;
  realm.world().move(gaffer, *realm.world().room(100));

  entries.clear();
  for (const char* line : {"look", "tell gaffer secret", "at 101 loa obj 120"})
    realm.interpreter().perform(gaffer, line);
  EXPECT_THAT(entries, ElementsAre(testing::EndsWith("typed as Gaffer: at 101 loa obj 120"),
                                   testing::EndsWith("typed as Gaffer: loa obj 120")));
}

TEST(Staff, CommandsHaveCirclesLevels) {
  const std::map<int, std::string_view> by_level{
      {31,
       "at date echo goto handbook holylight imotd invis nohassle nowiz poofin poofout qecho "
       "roomflags show stat syslog uptime users vnum vstat wiznet ; wizhelp"},
      {32,
       "dc force gecho last load mute notitle page pardon purge restore send set snoop "
       "teleport transfer unaffect"},
      {33, "ban freeze hcontrol reroll skillset switch thaw unban zreset"},
      {34, "advance shutdown trackthru wizlock"}};
  TestRealm game(proving());
  std::map<std::string_view, int> ranks;
  for (const auto& entry : game.realm().interpreter().commands.entries())
    ranks[entry.name] = entry.command->level;
  for (const auto& [level, names] : by_level) {
    for (const std::string_view name : split_words(names)) EXPECT_EQ(ranks[name], level) << name;
  }
}

TEST(Screen, ClearScrollsAWholeWindow) {
  TestRealm game(proving());
  game.join("Ann", {});
  for (const char* name : {"clear", "cls"})
    EXPECT_THAT(game.type("Ann", name), HasSubstr(std::string(23, '\n')));
}

// A player of neither sex is "they", so no verb after the pronoun may be for one person only.
TEST(OurWords, SuitEveryPronoun) {
  const std::regex singular(R"(\$[eE] \w+s\b)");
  for (const std::string name : {"messages", "socials"}) {
    const std::string text = read_file(project("content/realm/misc/" + name));
    std::smatch found;
    EXPECT_FALSE(std::regex_search(text, found, singular)) << name << ": " << found.str();
  }
}

TEST(OwnWords, WinOverOurs) {
  TestRealm game(project("tests/worlds/frontier"));
  const std::string welcome = game.join("Ann", {.level = 31, .room = 101});
  EXPECT_THAT(game.type("Ann", "motd"), HasSubstr("Leave your horse outside."));
  EXPECT_THAT(game.type("Ann", "howdy"), HasSubstr("You touch your hat."));
  EXPECT_THAT(game.type("Ann", "socials"), Not(HasSubstr("smile")));
  EXPECT_THAT(game.type("Ann", "help kick"), HasSubstr("We kick with spurs here."));
  EXPECT_THAT(game.type("Ann", "kick hotelier"), HasSubstr("Your spur catches a hotelier."));

  // Ours fill the gaps.
  EXPECT_THAT(welcome, HasSubstr("You are on the staff here."));
  game.wait("Ann", 6s);
  EXPECT_THAT(game.type("Ann", "help bash"), HasSubstr("A warrior's skill"));
  EXPECT_THAT(game.type("Ann", "cast 'magic missile'"), HasSubstr("Your magic missile"));
}

}  // namespace
}  // namespace mudlark::test
