#pragma once

#include <algorithm>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "session/authority.hpp"

// How an account stands with the server, in every game.
namespace mudlark {

/// The lobby keeps it up to date for as long as anything holds it, so a game never asks twice.
struct Standing {
  std::string account;
  StaffRole role = StaffRole::none;
  Authority authority;
  bool is_muted = false;
  bool is_frozen = false;
  std::set<std::string, std::less<>> ignored;  ///< Accounts.
  std::vector<std::string> former_accounts;    ///< Its old names, and those of any joined to it.

  bool may(StaffPermission permission) const { return authority.may(permission); }
  bool may_speak() const { return !is_muted && !is_frozen; }
  /// Staff cannot be ignored.
  bool ignores(const Standing& speaker) const {
    if (ignored.empty() || speaker.authority.rank != 0) return false;
    const auto is_ignored = [this](const std::string& name) { return ignored.contains(name); };
    return is_ignored(speaker.account) || std::ranges::any_of(speaker.former_accounts, is_ignored);
  }

  /// That of a mob, or of someone who has not logged in.
  static const std::shared_ptr<const Standing>& nobodys() {
    static const auto blank = std::make_shared<const Standing>();
    return blank;
  }
};

using SharedStanding = std::shared_ptr<const Standing>;

inline constexpr std::string_view muted_refusal = "The staff have muted you.";
inline constexpr std::string_view frozen_refusal = "The staff have frozen you. You can do nothing.";

}  // namespace mudlark
