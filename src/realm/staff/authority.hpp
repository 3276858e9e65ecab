#pragma once

#include "realm/interpreter/call.hpp"

// Whom staff may act on.
namespace mudlark::realm {

/// The same, but it tells the actor if not.
inline bool outranks(const Call& call, const Character& other) {
  if (has_power_over(call.actor, other)) return true;
  call.reply("{} is not below you in rank.", other.name());
  return false;
}

inline const Character* subordinate(Call& call) {
  const Character* other = call.anyone();
  return other && outranks(call, *other) ? other : nullptr;
}

inline const Character* subordinate_player(Call& call) {
  const Character* other = call.any_player();
  return other && outranks(call, *other) ? other : nullptr;
}

}  // namespace mudlark::realm
