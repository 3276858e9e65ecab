#pragma once

#include "dungeon/state/run.hpp"

// Sizes a monster up against the hero as they are now.
namespace mudlark::dungeon {

enum class Threat : std::uint8_t { harmless, easy, tough, dangerous, deadly };
inline constexpr EnumArray<Threat, std::string_view, 5> threat_names{
    {"harmless", "easy", "tough", "dangerous", "deadly"}};

/// How a fight at close quarters would go, on average.
struct Forecast {
  int turns = 0;   ///< To beat it.
  int damage = 0;  ///< That the hero would take meanwhile.
  Threat threat = Threat::harmless;
};

Forecast forecast(const Run& run, const Monster& monster);
/// An unhurt one of average health.
Monster typical(const Species& species);

}  // namespace mudlark::dungeon
