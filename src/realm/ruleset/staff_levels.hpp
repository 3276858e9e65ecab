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

/// The rank whose commands a role's permissions give.
inline Rank rank_by_role(const Authority& authority) {
  using enum StaffPermission;
  if (authority.may(implementor)) return Rank::implementor;
  if (authority.may(greater_god)) return Rank::greater_god;
  if (authority.may(god)) return Rank::god;
  return authority.may(immortal) ? Rank::immortal : Rank::mortal;
}

/// The lowest rank that has the permission, or failing any, the highest.
constexpr Rank rank_with(StaffPermission permission) {
  for (const Rank rank : {Rank::immortal, Rank::god, Rank::greater_god}) {
    if (authority_of(rank).may(permission)) return rank;
  }
  return Rank::implementor;
}

}  // namespace mudlark::realm
