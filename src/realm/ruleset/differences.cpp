#include "realm/ruleset/differences.hpp"

#include <array>

namespace mudlark::realm {
namespace {

/// Fly, darkness, identify, whirlwind and bandage.
constexpr std::array skills_added_by_tba{53, 54, identify_spell, 136, 141};

constexpr Differences circle_ways{
    .preset = "circle",
    .followers_wander = true,
    .god_room_level = level::greater_god,
    .crimes_may_be_tried = true,
    .untaught_skills = skills_added_by_tba,
};

constexpr Differences tba_ways{
    .preset = "tba",
    .abbreviated_keywords = true,
    .floors_list_oldest_first = true,
    .mobs_lift_any_weight = true,
    .sacrifice_pays = true,
    .sacrifice_takes_carried = true,
    .water_rooms_quench = true,
    .air_and_depths_bar_the_way = true,
    .god_room_level = level::god,
    .nohassle_passes_doors = true,
    .initiative_by_dexterity = true,
    .immunity_needs_nohassle = true,
    .death_ends_all_grudges = true,
    .clone_ingredient = 161,
    .area_spells_spare_group = true,
    .staff_resist_blindness = true,
    .offers_in_double_precision = true,
    .shops_identify = true,
    .rent_by_whole_days = true,
    .returns_where_quit = true,
    .act_triggers_match_cues = true,
    .only_room_echoes_are_acts = true,
};

}  // namespace

const Differences& differences_of(Dialect dialect) {
  return dialect == Dialect::tba ? tba_ways : circle_ways;
}

}  // namespace mudlark::realm
