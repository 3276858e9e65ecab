#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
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

/// The lobby's records. Accounts stay on disk, behind an index of their names, which are matched in
/// any case.
class Accounts {
 public:
  /// It reads every account once, to make the index.
  explicit Accounts(Ledger& ledger, UndoLog* undo = nullptr);

  /// The name as its owner has it, if there is such an account.
  std::optional<std::string> name_of(std::string_view name) const;
  /// Brings an account into memory, off the game's thread. `then` is called outside any turn.
  void fetch(std::string_view name, std::function<void()> then);
  /// It waits for the disk, unless the account has been fetched or saved.
  std::optional<Account> find(std::string_view name) const;
  void save(const Account& account);
  /// Lets the accounts that are no longer needed go from memory.
  void forget_unless(const std::function<bool(const std::string& name)>& is_needed);

  bool has_staff() const { return has_staff_; }
  /// The names of those whose imported hashes were found unwrapped at the start.
  std::vector<std::string> take_bare_hashes() { return std::exchange(with_bare_hashes_, {}); }

  std::vector<Ban> bans() const;
  void ban(const Ban& ban);
  bool unban(std::string_view pattern);
  /// `who` is a name or an address.
  bool is_banned(std::string_view who, Ban::Scope scope) const;

 private:
  Ledger& ledger_;
  UndoLog* undo_;
  std::set<std::string, CaseBlindLess> names_;
  bool has_staff_ = false;
  std::vector<std::string> with_bare_hashes_;
};

}  // namespace mudlark::lobby
