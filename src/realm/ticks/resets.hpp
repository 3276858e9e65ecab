#pragma once

#include <functional>

#include "realm/model/world.hpp"

// Zone resets.
namespace mudlark::realm {

/// What came of one command of a reset.
enum class Outcome : std::uint8_t {
  done,
  skipped,  ///< It depends on a command that did not succeed.
  at_limit,
  already_there,
  slot_taken,
  unlucky,
  out_of_season,
  no_mob,
  no_container,
  impossible,  ///< It names something that the world does not have.
  given_up,
};

struct ResetStep {
  const ResetCommand& command;
  Outcome outcome;
  const ResetCommand* held_back_by;  ///< For one that was skipped: the failure that began it.
  Entity made;
};

/// Runs a zone's commands once. `watch` hears of each.
void reset_zone(World& world, Zone& zone, const std::function<void(const ResetStep&)>& watch = {});

/// Of the zones whose lifespan is up and whose mode allows it, the one that has waited longest.
Zone* next_zone_due(World& world);

}  // namespace mudlark::realm
