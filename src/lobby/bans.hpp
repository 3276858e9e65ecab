#pragma once

#include "lobby/sanctions.hpp"
#include "session/authority.hpp"

// Bans of names and of addresses.
namespace mudlark::lobby {

struct Ban {
  bool newcomers_only = false;
  bool spares_site_ok = false;  ///< CircleMUD's `select`.
  /// That of whoever made it. It never holds against an equal or a superior of theirs.
  int rank = operator_rank;
  Sanction terms;

  bool spares(const Authority& authority) const {
    return authority.rank >= rank || (spares_site_ok && authority.may(StaffPermission::site_ok));
  }
  /// "connecting", or "new accounts".
  std::string_view describe_scope() const;
};

/// A pattern is a name or an address, in any case. A final * matches any ending.
bool is_address_pattern(std::string_view pattern);
bool is_name_pattern(std::string_view pattern);
/// `who` is a name or an address.
bool pattern_covers(std::string_view pattern, std::string_view who);

class Bans {
 public:
  explicit Bans(Hub& hub);

  /// By pattern, in small letters. Some may have run out.
  const std::map<std::string, Ban>& all() const { return by_pattern_.all(); }
  const Ban* find(std::string_view pattern) const;
  void impose(std::string_view pattern, const Ban& ban);
  void lift(std::string_view pattern);
  void lift_expired();

  /// The ban, if any, that keeps out an account with that authority, by its name or its address.
  const Ban* against(std::string_view who, const Authority& authority) const;
  /// The same, for someone who wants a new account or a new name.
  const Ban* against_newcomer(std::string_view who) const;

 private:
  struct Form;

  const Timers& timers_;
  StoredMap<std::string, Ban, Form> by_pattern_;
};

}  // namespace mudlark::lobby
