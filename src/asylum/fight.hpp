#pragma once

#include "asylum/visit.hpp"

// A fight between the player and one foe.
namespace mudlark::asylum {

enum class FightResult : std::uint8_t { won, lost, fled };

/// Fights a round at a time. After a loss the player has no hit points, and the caller must say
/// what that means before any question is asked.
FightResult fight(Visit& visit, const Content::Foe& foe, Fighter body);

}  // namespace mudlark::asylum
