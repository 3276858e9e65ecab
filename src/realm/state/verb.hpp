#pragma once

#include <span>
#include <string_view>

#include "realm/world/terms.hpp"

namespace mudlark::realm {

class Call;

/// Who may use a verb. The ranks of staff have their levels.
enum class Who : std::uint8_t {
  anyone,  ///< Mobs too.
  players,
  immortals = level::immortal,
  gods = level::god,
  greater_gods = level::greater_god,
  implementors = level::implementor,
};

/// All that there is to know about one command.
struct Verb {
  /// Its name, then any others. One that ends in ! must be typed in full.
  std::string_view names;
  Who who;
  Position posture;  ///< The least that it needs.
  void (*run)(Call&);
  std::string_view usage;  ///< What may follow the name. Alternatives are parted by " | ".
  std::string_view help;
};

// Each file of verbs has its own table.
std::span<const Verb> movement_verbs();
std::span<const Verb> door_verbs();
std::span<const Verb> looking_verbs();
std::span<const Verb> item_verbs();
std::span<const Verb> equipment_verbs();
std::span<const Verb> nourishment_verbs();
std::span<const Verb> speech_verbs();
std::span<const Verb> channel_verbs();
std::span<const Verb> information_verbs();
std::span<const Verb> help_verbs();
std::span<const Verb> preference_verbs();
std::span<const Verb> self_verbs();
std::span<const Verb> combat_verbs();
std::span<const Verb> group_verbs();
std::span<const Verb> stealth_verbs();
std::span<const Verb> magic_verbs();
std::span<const Verb> trade_verbs();
std::span<const Verb> lodging_verbs();
std::span<const Verb> writing_verbs();
std::span<const Verb> quest_verbs();
std::span<const Verb> staff_travel_verbs();
std::span<const Verb> staff_inspection_verbs();
std::span<const Verb> staff_power_verbs();
std::span<const Verb> staff_editing_verbs();
std::span<const Verb> staff_discipline_verbs();
std::span<const Verb> staff_speech_verbs();
std::span<const Verb> staff_building_verbs();
std::span<const Verb> staff_scripting_verbs();

}  // namespace mudlark::realm
