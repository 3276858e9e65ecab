#pragma once

#include "asylum/visit.hpp"

// A fight between the player and one foe. It is kept in the case notes until it is over, so that
// hanging up is no way out of it.
namespace mudlark::asylum {

enum class FightResult : std::uint8_t { won, lost, fled };

/// Brings the foe on. Returns the bout, for its stakes to be filled in.
Bout& begin_fight(Visit& visit, Bout::Kind kind, const Content::Foe& foe, Fighter body);

/// Fights the bout that is under way, a round at a time, and clears it. The caller must settle what
/// the result means before any question is asked. After a loss the player has no hit points.
FightResult fight(Visit& visit);

}  // namespace mudlark::asylum
