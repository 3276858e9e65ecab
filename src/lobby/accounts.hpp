#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "base/time.hpp"
#include "session/authority.hpp"
#include "session/ledger.hpp"

// Stores accounts.
namespace mudlark::lobby {

struct Ignoring {
  std::string account;
  std::string name;  ///< The one that was given. Whose it is, is not the ignorer's to know.
  std::optional<Instant> until;
  std::string reason;
};

struct LoginRecord {
  Instant when;
  std::string address;
  bool by_browser = false;
  bool by_ssh = false;
};

/// It stands in for the password once, and only to choose a new one.
struct ResetCode {
  std::string digest;
  Instant until;
};

/// Lets one browser in without the password, until it runs out or is revoked.
struct SavedLogin {
  std::string digest;
  bool is_for_studio = false;
  Instant made;
  Instant until;
  std::string address;
};

/// Lets whoever has the private half in by SSH.
struct SshKey {
  std::string fingerprint;  ///< As `ssh-keygen -l` shows it.
  std::string comment;
  Instant added;
};

struct Account {
  std::string name;
  std::string password_hash;
  StaffRole role = StaffRole::none;
  std::optional<ResetCode> reset_code;
  std::vector<Ignoring> ignored;
  std::vector<LoginRecord> logins;       ///< The latest few, newest first.
  std::vector<SavedLogin> saved_logins;  ///< Oldest first.
  std::vector<SshKey> ssh_keys;
  std::string encoding;  ///< The name of a Charset. If it is empty, the client is believed.
  std::vector<std::string> former_names;  ///< By which others may be ignoring it. Oldest first.
};

/// Accounts stay on disk, behind an index of their names, which are matched in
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
  void save(const Account& account, Ledger::Urgency urgency = Ledger::Urgency::told);
  void erase(const std::string& name);
  static RecordName record_of(std::string_view name);
  /// Lets the accounts that are no longer needed go from memory.
  void forget_unless(const std::function<bool(const std::string& name)>& is_needed);

  const std::set<std::string, CaseBlindLess>& names() const { return names_; }
  /// Of those who have one.
  const std::map<std::string, StaffRole>& roles() const { return roles_; }
  StaffRole role_of(const std::string& name) const;
  bool has_owner() const;
  /// By name: the address of the latest login of those who have logged in.
  const std::map<std::string, std::string>& addresses() const { return addresses_; }
  /// The names of those whose imported hashes were found unwrapped at the start.
  std::vector<std::string> take_bare_hashes() { return std::exchange(with_bare_hashes_, {}); }

 private:
  struct IndexEntry {
    StaffRole role = StaffRole::none;
    std::string address;
  };

  void index(const Account& account);
  /// With no entry, the name leaves the index.
  void reindex(const std::string& name, const std::optional<IndexEntry>& entry);
  void remember(const std::string& name);

  Ledger& ledger_;
  UndoLog* undo_;
  std::set<std::string, CaseBlindLess> names_;
  std::map<std::string, StaffRole> roles_;
  std::map<std::string, std::string> addresses_;
  std::vector<std::string> with_bare_hashes_;
};

}  // namespace mudlark::lobby
