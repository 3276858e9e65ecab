#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/flags.hpp"

// What staff may do, and to whom.
namespace mudlark {

/// Each is also a rank, in this order. They are stored by name.
enum class StaffRole : std::uint8_t { none, builder, moderator, admin, owner };
inline constexpr auto role_names =
    std::to_array<std::string_view>({"none", "builder", "moderator", "admin", "owner"});

// docs/staff.md says what each allows.
// clang-format off
enum class StaffPermission : std::uint8_t {
  mute, freeze, kick, ban, complaints, inspect, log, announce, trail, reimburse, password, rename,
  erase, grant, reload, games, site_ok, immortal, god, greater_god, implementor, rules };
inline constexpr auto permission_names = std::to_array<std::string_view>({
  "mute", "freeze", "kick", "ban", "complaints", "inspect", "log", "announce", "trail", "reimburse",
  "password", "rename", "delete", "grant", "reload", "games", "siteok", "immortal", "god",
  "greater_god", "implementor", "rules"});
// clang-format on

using Permissions = Flags<StaffPermission>;
inline constexpr auto all_permissions =
    Permissions::from_bits((std::uint64_t{1} << permission_names.size()) - 1);

constexpr int rank_of(StaffRole role) { return static_cast<int>(role); }
/// That of whoever runs `mudlark admin`.
inline constexpr int operator_rank = rank_of(StaffRole::owner) + 1;

/// What an account has from its role and its characters' levels together.
struct Authority {
  int rank = 0;  ///< Staff act only on those of a lower one.
  Permissions permissions;

  bool may(StaffPermission permission) const { return permissions.has(permission); }
  Authority& operator|=(const Authority& more) {
    rank = rank > more.rank ? rank : more.rank;
    permissions |= more.permissions;
    return *this;
  }
  bool operator==(const Authority&) const = default;
};

}  // namespace mudlark
