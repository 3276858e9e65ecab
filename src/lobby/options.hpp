#pragma once

#include <array>
#include <set>
#include <string>

#include "session/authority.hpp"

// What an operator may choose of the staff and the login.
namespace mudlark::lobby {

using RolePermissions = std::array<Permissions, role_names.size()>;

constexpr RolePermissions default_role_permissions() {
  using enum StaffPermission;
  const Permissions moderating{mute, freeze, kick, ban, complaints, inspect, log, announce, trail};
  Permissions administering{reimburse, password, rename,   erase, grant,
                            reload,    games,    immortal, god,   greater_god};
  administering |= moderating;
  return {Permissions(), {immortal}, moderating, administering, all_permissions};
}

struct Options {
  RolePermissions roles = default_role_permissions();
  /// Whom to ask for a forgotten password. If it is empty, the staff who can help are named.
  std::string contact;
  /// The addresses that many players may share, and so that no ban may cover.
  std::set<std::string> proxies;
  bool is_private = false;  ///< Nobody can log in but by a token.
};

}  // namespace mudlark::lobby
