#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/boss/readers.hpp"

namespace mudlark::boss {
namespace {

struct Tunable {
  std::string_view name;
  int Constants::* member;
  int min;
  int max;
  int step = 1;
};

constexpr auto tunables = std::to_array<Tunable>({
    {"level_height", &Constants::level_height, 22, 132, plot_height},
    {"level_width", &Constants::level_width, 66, 396, plot_width},
    {"rooms", &Constants::rooms, 8, 200},
    {"special_room_die", &Constants::special_room_die, 1, 10'000},
    {"corridor_turn_percent", &Constants::corridor_turn_percent, 1, 100},
    {"corridor_stray_one_in", &Constants::corridor_stray_one_in, 1, 1000},
    {"corridor_cross_percent", &Constants::corridor_cross_percent, 0, 100},
    {"room_door_percent", &Constants::room_door_percent, 0, 100},
    {"junction_door_percent", &Constants::junction_door_percent, 0, 100},
    {"magma_veins", &Constants::magma_veins, 0, 50},
    {"magma_cash_one_in", &Constants::magma_cash_one_in, 1, 10'000},
    {"quartz_veins", &Constants::quartz_veins, 0, 50},
    {"quartz_cash_one_in", &Constants::quartz_cash_one_in, 1, 10'000},
    {"vein_density", &Constants::vein_density, 1, 50},
    {"vein_spread", &Constants::vein_spread, 0, 10},
    {"room_objects", &Constants::room_objects, 0, 60},
    {"stray_objects", &Constants::stray_objects, 0, 60},
    {"cash_piles", &Constants::cash_piles, 0, 60},
    {"deep_object_one_in", &Constants::deep_object_one_in, 1, 10'000},
    {"min_magic_percent", &Constants::min_magic_percent, 0, 100},
    {"max_magic_percent", &Constants::max_magic_percent, 0, 100},
    {"property_divisor", &Constants::property_divisor, 1, 1000},
    {"rare_property_divisor", &Constants::rare_property_divisor, 1, 1000},
    {"curse_divisor", &Constants::curse_divisor, 1, 1000},
    {"min_bonus_spread", &Constants::min_bonus_spread, 0, 100},
    {"bonus_spread_percent", &Constants::bonus_spread_percent, 0, 1000},
    {"lantern_capacity", &Constants::lantern_capacity, 1, 32'767},
    {"min_stock", &Constants::min_stock, 1, 20},
    {"max_stock", &Constants::max_stock, 1, 20},
    {"stock_power", &Constants::stock_power, 0, 100},
    {"min_monsters", &Constants::min_monsters, 0, 100},
    {"townsfolk", &Constants::townsfolk, 0, 50},
    {"newcomer_one_in", &Constants::newcomer_one_in, 1, 100'000},
    {"deep_monster_one_in", &Constants::deep_monster_one_in, 1, 100'000},
    {"max_births", &Constants::max_births, 0, 1000},
    {"breeding_die", &Constants::breeding_die, 1, 100'000},
    {"spell_range", &Constants::spell_range, 1, 20},
    {"drain_percent", &Constants::drain_percent, 0, 100},
    {"skill_per_level", &Constants::skill_per_level, 0, 100},
    {"skill_per_plus", &Constants::skill_per_plus, 0, 100},
    {"damage_per_plus", &Constants::damage_per_plus, 0, 100},
    {"lucky_hit_one_in", &Constants::lucky_hit_one_in, 1, 10'000},
    {"device_difficulty", &Constants::device_difficulty, 0, 100},
    {"last_day", &Constants::last_day, 2, 10'000},
    {"food_fainting", &Constants::food_fainting, 0, 30'000},
    {"food_weak", &Constants::food_weak, 0, 30'000},
    {"food_hungry", &Constants::food_hungry, 0, 30'000},
    {"food_full", &Constants::food_full, 2500, 30'000},
    {"food_limit", &Constants::food_limit, 2500, 30'000},
    {"recovery", &Constants::recovery, 0, 1000},
    {"recovery_weak", &Constants::recovery_weak, 0, 1000},
    {"recovery_fainting", &Constants::recovery_fainting, 0, 1000},
    {"health_trickle", &Constants::health_trickle, 0, 10'000},
    {"resources_trickle", &Constants::resources_trickle, 0, 10'000},
    {"refund_limit", &Constants::refund_limit, 0, 10'000},
    {"kit_resale", &Constants::kit_resale, 0, 1},
});

/// Pairs in which the first may not be more than the second.
constexpr auto ordered_tunables = std::to_array<std::array<std::string_view, 2>>({
    {"min_magic_percent", "max_magic_percent"},
    {"min_stock", "max_stock"},
    {"food_fainting", "food_weak"},
    {"food_weak", "food_hungry"},
    {"food_hungry", "food_full"},
    {"food_full", "food_limit"},
});

const Tunable& tunable_named(const Line& name) {
  std::vector<std::string_view> names;
  for (const Tunable& one : tunables) {
    if (iequals(one.name, name.text)) return one;
    names.push_back(one.name);
  }
  const auto likely = closest_match(lowered(name.text), names);
  throw ParseError(code::unknown_constant, name,
                   fmt::format("there is no constant '{}'{}", name.text,
                               likely ? fmt::format("; did you mean '{}'?", *likely) : ""));
}

int read_value(const Tunable& tunable, const Line& value) {
  const std::optional<int> number = parse_int(value.text);
  if (number && *number >= tunable.min && *number <= tunable.max && *number % tunable.step == 0)
    return *number;
  throw ParseError(code::bad_constant, value,
                   fmt::format("{} is '{}', but must be {} from {} to {}", tunable.name, value.text,
                               tunable.step > 1 ? fmt::format("a multiple of {}", tunable.step)
                                                : "a whole number",
                               tunable.min, tunable.max));
}

}  // namespace

Constants read_constants(const Source& source) {
  Constants constants;
  std::map<std::string_view, int> set_on_line;
  for (const Line& line : source.lines) {
    std::string_view rest = line.text.substr(0, line.text.find('#'));
    if (rest.empty()) continue;
    try {
      const Tunable& tunable = tunable_named({take_word(rest), line.number});
      if (const auto [first, is_new] = set_on_line.emplace(tunable.name, line.number); !is_new)
        throw ParseError(code::repeated_constant, line,
                         fmt::format("{} was set on line {}", tunable.name, first->second));
      constants.*tunable.member = read_value(tunable, {trim(rest), line.number});
    } catch (const ParseError& error) {
      source.report(error);
    }
  }
  for (const auto& [lesser, greater] : ordered_tunables) {
    const int low = constants.*tunable_named({lesser}).member;
    const int high = constants.*tunable_named({greater}).member;
    if (low > high)
      source.report(
          {code::crossed_constants,
           {{}, std::max(set_on_line[lesser], set_on_line[greater])},
           fmt::format("{} is {}, which is more than {}, {}", lesser, low, greater, high)});
  }
  return constants;
}

}  // namespace mudlark::boss
