#pragma once

#include <functional>
#include <string>

#include "realm/staff/any_player.hpp"

// Remakes what a player lost, by its entry in their trail.
namespace mudlark::realm {

struct ReimbursementClaim {
  PlayerSummary player;
  std::int64_t entry = 0;
  bool is_forced = false;  ///< Even if the original still exists.
};

struct Reimbursed {
  bool is_done = false;
  std::string words;
  bool needs_force = false;
};

/// Reads what it must from the disk. `then` is called outside any turn. It should start one, check
/// that whoever asked still may, and call `finish`.
void prepare_reimbursement(World& world, AnyPlayer& players, Trail& trail, Ledger& ledger,
                           const ReimbursementClaim& claim,
                           std::function<void(const std::function<Reimbursed()>& finish)> then);

}  // namespace mudlark::realm
