#pragma once

#include "realm/ruleset/terms.hpp"
#include "session/authority.hpp"

// What a character's rank gives its account, outside the realm's own commands.
namespace mudlark::realm {

/// Each rank may do what CircleMUD's commands let it do, or the nearest thing.
constexpr Authority authority_of(Rank rank) {
  using enum StaffPermission;
  Permissions allowed;
  if (rank >= Rank::god)
    allowed |= {mute, kick, inspect, complaints, log, announce, trail, reimburse};
  if (rank >= Rank::greater_god) allowed |= {freeze, ban, password};
  if (rank >= Rank::implementor) allowed |= {rename, erase, grant, reload, games, site_ok, rules};
  return {static_cast<int>(rank), allowed};
}

/// The lowest rank that has the permission, or failing any, the highest.
constexpr Rank rank_with(StaffPermission permission) {
  for (const Rank rank : {Rank::immortal, Rank::god, Rank::greater_god}) {
    if (authority_of(rank).may(permission)) return rank;
  }
  return Rank::implementor;
}

}  // namespace mudlark::realm
