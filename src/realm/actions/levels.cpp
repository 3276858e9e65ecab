#include "realm/actions/levels.hpp"

#include <algorithm>
#include <functional>

#include "realm/actions/figures.hpp"
#include "realm/model/world.hpp"

namespace mudlark::realm {
namespace {

int best_three_of_four(Dice& dice) {
  int total = 0;
  int lowest = 6;
  for (int die = 0; die < 4; ++die) {
    const int face = dice.between(1, 6);
    total += face;
    lowest = std::min(lowest, face);
  }
  return total - lowest;
}

/// A formula must not bring a sum near the end of an int.
int bounded_figure(const Character& character, Figure which) {
  constexpr int max = 100'000;
  return std::clamp(figure(character, which), 0, max);
}

void take_level(const Character& character, int level) {
  const Rank before = character.rank();
  edit_player(character)->rank = character.ruleset().levels.rank_at(level);
  edit(character)->level = level;
  if (before != Rank::mortal || !character.is_staff()) return;
  const auto player = edit_player(character);
  player->preferences |= {Preference::holy_light, Preference::no_hassle};
  player->fullness = player->thirst = max_condition;
  player->drunkenness = 0;
}

void gain_level(const Character& character) {
  take_level(character, character.level + 1);
  for (const auto& [stat, gain] : {std::pair(Stat::health, Figure::health_gain),
                                   {Stat::moves, Figure::move_gain},
                                   {Stat::mana, Figure::mana_gain}}) {
    const int amount = bounded_figure(character, gain);
    edit(character)->base[stat] += amount;
  }
  edit_player(character)->practices += bounded_figure(character, Figure::practices_gain);
}

std::vector<const ClassOrRace*> classes_or_races_of(const Character& player) {
  std::vector<const ClassOrRace*> both{&player.character_class()};
  if (player.race()) both.push_back(player.race());
  return both;
}

/// All that a new character and one who remorts have in common.
void go_to_level_0(const Character& player) {
  edit(player)->level = 0;
  edit(player)->experience = 1;
  for (const auto& [stat, start] : {std::pair(Stat::health, Figure::starting_health),
                                    {Stat::mana, Figure::starting_mana},
                                    {Stat::moves, Figure::starting_moves}}) {
    const int amount = bounded_figure(player, start);
    edit(player)->base[stat] = amount;
  }
  for (const ClassOrRace* class_or_race : classes_or_races_of(player)) {
    for (const auto& [id, percent] : class_or_race->knows) {
      const int known = player.player->skill(id);
      edit_player(player)->skills[id] = std::max(known, percent);
    }
  }
}

}  // namespace

void roll_abilities(const Character& player) {
  Dice& dice = player.world->dice;
  std::array<int, 6> scores{};
  for (int& score : scores) score = best_three_of_four(dice);
  std::ranges::sort(scores, std::greater());
  Stats rolled;
  for (std::size_t i = 0; i < scores.size(); ++i)
    rolled[player.character_class().priorities.at(i)] = scores.at(i);

  const std::span<const Race::Range> ranges =
      player.race() ? std::span(player.race()->abilities) : std::span<const Race::Range>();
  for (const auto& [ability, min, max] : ranges) rolled[ability] = dice.between(min, max);
  for (const ClassOrRace* class_or_race : classes_or_races_of(player)) {
    for (const auto& [ability, bonus] : class_or_race->bonuses)
      rolled[ability] +=
          std::clamp(formula::whole(evaluate(bonus, player)), -max_ability, max_ability);
  }
  for (const auto& [ability, min, max] : ranges) rolled[ability] = std::min(rolled[ability], max);
  for (const Stat ability : ability_stats)
    edit(player)->base[ability] = std::clamp(rolled[ability], 1, player.ability_limit(ability));

  const bool is_exceptional =
      player.base[Stat::strength] == 18 && figure(player, Figure::exceptional_strength) != 0;
  edit(player)->base_percentile = is_exceptional ? dice.between(0, 100) : 0;
}

void start_life(const Character& player) {
  Dice& dice = player.world->dice;
  go_to_level_0(player);
  edit(player)->base[Stat::armour] = 100;
  edit(player)->base[Stat::weight] = dice.between(110, 180);
  edit(player)->base[Stat::height] = dice.between(150, 195);
  roll_abilities(player);
  gain_level(player);
}

void remort(const Character& player, const CharacterClass& next) {
  edit_player(player)->character_class = next.id;
  edit_player(player)->practices = 0;
  ++edit_player(player)->remorts;
  if (!player.ruleset().remorting.keeps_skills) edit_player(player)->skills.clear();
  go_to_level_0(player);
  gain_level(player);
}

int top_level(const World& world) {
  return world.levels().last_mortal() + (world.rules().immortal_by_experience ? 1 : 0);
}

std::int64_t gain_experience(const Character& character, std::int64_t amount) {
  if (character.is_staff() || amount == 0) return 0;
  if (character.is_mob()) {
    edit(character)->experience += amount;
    return amount;
  }
  const Rules& rules = character.world->rules();
  amount = std::clamp<std::int64_t>(amount, -rules.max_experience_loss, rules.max_experience_gain);
  amount = std::max(amount, -character.experience);
  edit(character)->experience += amount;
  while (character.level < top_level(*character.world) &&
         character.experience >= character.character_class().experience_for(character.level + 1)) {
    gain_level(character);
    character.tell(style::good, "You have reached level {}! Your guild has more to teach you.",
                   character.level);
    character.world->events.did_gain_level.announce({character});
  }
  return amount;
}

void set_level(const Character& player, int level) {
  while (player.level < level) gain_level(player);
  take_level(player, level);
  edit(player)->experience = player.character_class().experience_for(level);
  edit_player(player)->invisibility = std::min(player.player->invisibility, level);
  if (!player.is_staff()) drop_staff_powers(*edit_player(player));
}

void drop_staff_powers(PlayerSheet& player) {
  using enum Preference;
  player.invisibility = 0;
  for (const Preference power : {holy_light, no_hassle, room_flags, syslog})
    player.preferences.clear(power);
}

std::string level_range(const Levels& levels, int min, int max) {
  if (max < 0 || max >= levels.last_mortal())
    return min > 1 ? fmt::format("{} and up", min) : "any";
  return fmt::format("{} to {}", std::max(min, 1), max);
}

}  // namespace mudlark::realm
