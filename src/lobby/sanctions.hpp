#pragma once

#include <optional>
#include <string>

#include "session/hub.hpp"
#include "session/stored_map.hpp"

// Mutes and freezes, and the terms that they share with bans.
namespace mudlark::lobby {

struct Sanction {
  std::string by;
  std::string reason;
  std::optional<Instant> until;  ///< With none, it lasts until it is lifted.

  bool holds_at(Instant now) const { return !until || now < *until; }
  /// Such as " until 2026-03-01 14:05 UTC". Empty if it has no end.
  std::string describe_end() const { return until ? " until " + describe(*until) : ""; }
  /// Such as " The reason: spam". Empty if none was given.
  std::string describe_reason() const { return reason.empty() ? "" : " The reason: " + reason; }
};

struct SanctionForm {
  static constexpr bool leaves_out_empty = true;

  static void fields(document::Is<Sanction> auto& sanction, auto&& field) {
    field("by", sanction.by);
    field("reason", sanction.reason);
    field("until", sanction.until);
  }
};

/// The accounts that are muted, or those that are frozen. A sanction outlasts its account, so that
/// making that again does not end it.
class Sanctions {
 public:
  Sanctions(Hub& hub, document::RecordKind kind)
      : timers_(hub.timers), by_account_(kind, hub.ledger, hub.undo) {}

  /// Null unless one is in force.
  const Sanction* on(const std::string& account) const;
  /// By account. Some may have run out.
  const std::map<std::string, Sanction>& all() const { return by_account_.all(); }
  void impose(const std::string& account, const Sanction& sanction) {
    by_account_.put(account, sanction);
  }
  void lift(const std::string& account) { by_account_.erase(account); }
  void transfer(const std::string& from, const std::string& to);
  /// Forgets those that have run out, and returns their accounts.
  std::vector<std::string> lift_expired();
  /// Instant::max() if none has an end.
  Instant next_end() const;

 private:
  const Timers& timers_;
  StoredMap<std::string, Sanction, SanctionForm> by_account_;
};

}  // namespace mudlark::lobby
