#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/game.hpp"
#include "session/ledger.hpp"

// Stores accounts and bans.
namespace mudlark::lobby {

struct Account {
  std::string name;
  std::string password_hash;
  bool staff = false;
};

/// Why a name will not do, if it will not.
std::optional<std::string_view> name_problem(std::string_view name);

/// The lobby's records. Names are matched in any case.
class Accounts {
 public:
  explicit Accounts(Ledger& ledger) : ledger_(ledger) {}

  std::optional<Account> find(std::string_view name) const;
  void save(const Account& account);
  bool has_staff() const;
  /// The names of those whose imported hashes are still to be wrapped.
  std::vector<std::string> with_bare_hashes() const;

  std::vector<Ban> bans() const;
  void ban(const Ban& ban);
  bool unban(std::string_view pattern);
  /// `who` is a name or an address.
  bool is_banned(std::string_view who, Ban::Scope scope) const;

 private:
  Ledger& ledger_;
};

}  // namespace mudlark::lobby
