#include "realm/actions/levels.hpp"

#include <algorithm>
#include <functional>

#include "realm/actions/abilities.hpp"
#include "realm/actions/skills.hpp"
#include "realm/model/calendar.hpp"
#include "realm/model/world.hpp"
#include "realm/ruleset/classes.hpp"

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

void gain_level(const Character& character, Dice& dice) {
  const ClassRules& rules = rules_of(character.character_class());
  const auto gain = [&](Range range, int bonus) {
    return std::max(1, dice.between(range.min, range.max) + bonus);
  };
  const auto state = edit(character);
  const int level = ++state->level;
  state->base[Stat::health] += gain(rules.health_per_level, health_per_level_bonus(character));
  state->base[Stat::moves] += gain(rules.moves_per_level, 0);
  if (rules.casts && level > 1) {
    state->base[Stat::mana] += std::min(dice.between(level, level * 3 / 2), 10);
  }
  const int wisdom = practices_for_wisdom(character);
  const auto player = edit_player(character);
  player->practices += rules.casts ? std::max(wisdom, 2) : std::clamp(wisdom, 1, 2);
  if (level == level::immortal) {
    player->preferences |= {Preference::holy_light, Preference::no_hassle};
    player->fullness = player->thirst = max_condition;
    player->drunkenness = 0;
  }
}

}  // namespace

void roll_abilities(const Character& player, Dice& dice) {
  std::array<int, 6> scores{};
  for (int& score : scores) score = best_three_of_four(dice);
  std::ranges::sort(scores, std::greater());
  for (std::size_t i = 0; i < scores.size(); ++i) {
    edit(player)->base[rules_of(player.character_class()).priorities.at(i)] = scores.at(i);
  }
  const bool exceptional =
      player.character_class() == Class::warrior && player.base[Stat::strength] == 18;
  edit(player)->base_percentile = exceptional ? dice.between(0, 100) : 0;
}

void start_life(const Character& player, Dice& dice) {
  edit(player)->base[Stat::health] = 10;
  edit(player)->base[Stat::mana] = 100;
  edit(player)->base[Stat::moves] = 82;
  edit(player)->base[Stat::armour] = 100;
  edit(player)->base[Stat::weight] = dice.between(110, 180);
  edit(player)->base[Stat::height] = dice.between(150, 195);
  edit(player)->experience = 1;
  if (player.character_class() == Class::thief) {
    edit_player(player)->skills = {{skill::sneak.number, 10},     {skill::hide.number, 5},
                                   {skill::steal.number, 15},     {skill::backstab.number, 10},
                                   {skill::pick_lock.number, 10}, {skill::track.number, 10}};
  }
  roll_abilities(player, dice);
  gain_level(player, dice);
}

int top_level(const World& world) {
  return world.rules().immortal_by_experience ? level::immortal : level::last_mortal;
}

std::int64_t gain_experience(const Character& character, std::int64_t amount, Dice& dice) {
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
         character.experience >= experience_for(character.character_class(), character.level + 1)) {
    gain_level(character, dice);
    character.tell(style::good, "You have reached level {}! Your guild has more to teach you.",
                   character.level);
    character.world->events.did_gain_level.announce({character});
  }
  return amount;
}

void set_level(const Character& player, int level, Dice& dice) {
  while (player.level < level) gain_level(player, dice);
  edit(player)->level = level;
  edit(player)->experience = experience_for(player.character_class(), level);
  edit_player(player)->invisibility = std::min(player.player->invisibility, level);
  if (!player.is_staff()) drop_staff_powers(*edit_player(player));
}

void drop_staff_powers(PlayerSheet& player) {
  using enum Preference;
  player.invisibility = 0;
  for (const Preference power : {holy_light, no_hassle, room_flags, syslog})
    player.preferences.clear(power);
}

int gain_per_practice(const Character& player) {
  const int percent = learning_percent(player);
  return rules_of(player.character_class()).casts ? std::max(percent, 25) : std::min(percent, 12);
}

int age_in_years(const Character& character, Instant now) {
  const auto lived = character.player ? (now - character.player->born) / game_year : 0;
  return 17 + static_cast<int>(lived) + character.stat(Stat::age);
}

std::string level_range(int min, int max) {
  if (max < 0 || max >= level::last_mortal) return min > 1 ? fmt::format("{} and up", min) : "any";
  return fmt::format("{} to {}", std::max(min, 1), max);
}

}  // namespace mudlark::realm
