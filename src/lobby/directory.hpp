#pragma once

#include <map>
#include <memory>

#include "lobby/accounts.hpp"
#include "lobby/bans.hpp"
#include "lobby/inbox.hpp"
#include "lobby/options.hpp"
#include "session/standing.hpp"

// Everything that is stored of an account, in the lobby and in each game, taken together.
namespace mudlark::lobby {

/// It knows nothing of who is connected. Accounts are named as their owners have them.
class Directory {
 public:
  Directory(Hub& hub, const RolePermissions& roles);
  Directory(const Directory&) = delete;
  Directory& operator=(const Directory&) = delete;

  /// `data` must outlive its use here.
  void add(AccountData& data);
  const std::vector<AccountData*>& games_data() const { return data_; }

  /// The account that has that name, or a character of that name.
  std::optional<std::string> owner_of(std::string_view name) const;
  /// The same, but only for a name that may be given at the login.
  std::optional<std::string> login_owner_of(std::string_view name) const;
  std::vector<std::string> characters_of(const std::string& account) const;

  Authority authority_of(const std::string& account) const;
  const Permissions& permissions_of(StaffRole role) const { return roles_.at(ordinal(role)); }
  /// Those who have a rank, by role or by level.
  std::set<std::string> staff() const;
  /// "muted", "frozen" and "banned", each with the sanction that is in force, or null.
  using SanctionsByState = std::array<std::pair<std::string_view, const Sanction*>, 3>;
  SanctionsByState sanctions_on(const std::string& account) const;
  /// Such as "muted, banned". Empty if no sanction is in force.
  std::string marks_on(const std::string& account) const;
  /// The accounts that are muted, frozen, or banned by their whole names.
  std::set<std::string> sanctioned() const;

  /// The account should have been fetched.
  SharedStanding standing_of(const std::string& account);
  /// Brings up to date the standing that is held, if one is. Returns what it was before.
  std::optional<Standing> refresh(const std::string& account);
  /// Lifts what has run out, and returns the accounts that must be refreshed.
  std::vector<std::string> expire();
  /// When there will next be something to expire; or Instant::max().
  Instant next_expiry() const;
  void forget_unheld();

  /// What to fetch before any of the rest.
  std::vector<RecordName> records_of(const std::string& account) const;
  std::optional<std::string> why_busy(const std::string& account) const;
  std::optional<std::string> why_not_merge(const std::string& from, const std::string& to) const;
  /// `to` may be a free name, which renames the account, or another account, which gains all of it.
  void transfer(const std::string& from, const std::string& to);
  void erase(const std::string& account);
  /// Without its secrets.
  document::object export_account(const std::string& account) const;

  Accounts accounts;
  Bans bans;
  Sanctions mutes;
  Sanctions freezes;
  Inbox inbox;

 private:
  void adopt(const CharacterMarks& marks);
  std::shared_ptr<Standing> held(const std::string& account) const;
  void fill(Standing& standing);

  Hub& hub_;
  RolePermissions roles_;
  std::vector<AccountData*> data_{&inbox};
  std::map<std::string, std::weak_ptr<Standing>> standings_;
  /// When an account whose standing is held stops ignoring someone.
  std::set<std::pair<Instant, std::string>> ends_of_ignoring_;
};

}  // namespace mudlark::lobby
