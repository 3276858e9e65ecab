#pragma once

#include "realm/ruleset/terms.hpp"
#include "session/authority.hpp"

// What a character's level gives its account, outside the realm's own commands.
namespace mudlark::realm {

/// Levels 31 to 34 rank with the roles from builder to owner.
constexpr int rank_of_level(int level) {
  return level >= level::immortal ? level - level::last_mortal : 0;
}

/// Each level may do what CircleMUD's commands let it do, or the nearest thing.
constexpr Authority authority_of_level(int level) {
  using enum StaffPermission;
  Permissions allowed;
  if (level >= level::god)
    allowed |= {mute, kick, inspect, complaints, log, announce, trail, reimburse};
  if (level >= level::greater_god) allowed |= {freeze, ban, password};
  if (level >= level::implementor) allowed |= {rename, erase, grant, reload, games, site_ok};
  return {rank_of_level(level), allowed};
}

/// The lowest level that has the permission, or failing any, the highest.
constexpr int level_with(StaffPermission permission) {
  int lowest = level::immortal;
  while (lowest < level::implementor && !authority_of_level(lowest).may(permission)) ++lowest;
  return lowest;
}

}  // namespace mudlark::realm
