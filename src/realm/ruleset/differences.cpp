#include "realm/ruleset/differences.hpp"

#include <array>

#include "realm/ruleset/command_orders.hpp"

namespace mudlark::realm {
namespace {

/// Fly, darkness, identify, whirlwind and bandage.
constexpr std::array skills_added_by_tba{53, 54, identify_spell, 136, 141};

// clang-format off
constexpr auto tba_command_levels = std::to_array<CommandLevel>({
    {"page", 0},
    {"attach", level::immortal}, {"detach", level::immortal}, {"load", level::immortal},
    {"oset", level::immortal}, {"peace", level::immortal}, {"purge", level::immortal},
    {"set", level::immortal}, {"teleport", level::immortal}, {"vdelete", level::immortal}, {"zpurge", level::immortal},
    {"zreset", level::immortal},
    {"qecho", level::god}, {"switch", level::god}, {"uptime", level::god}, {"users", level::god},
    {"advance", level::greater_god}});
// clang-format on

constexpr Differences circle_ways{
    .preset = "circle",
    .command_order = circle_command_order,
    .level_to_build_anywhere = level::god,
    .followers_wander = true,
    .god_room_level = level::greater_god,
    .crimes_may_be_tried = true,
    .slaying_level = level::implementor + 1,  // Nobody.
    .untaught_skills = skills_added_by_tba,
};

constexpr Differences tba_ways{
    .preset = "tba",
    .command_order = tba_command_order,
    .command_levels = tba_command_levels,
    .level_to_build_anywhere = level::greater_god,
    .groups_are_joined = true,
    .players_use_colour = true,
    .shows_all_vnums = true,
    .dot_hides_object = true,
    .has_furniture = true,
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
    .slaying_level = level::greater_god,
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
