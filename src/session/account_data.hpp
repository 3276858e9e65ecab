#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "session/authority.hpp"
#include "session/document.hpp"
#include "session/storage.hpp"

// How the lobby names, moves, exports and erases what a game stores for an account.
namespace mudlark {

/// A character that can still be brought back.
struct DeletedCharacter {
  std::string name;
  std::string account;  ///< Empty if that has been deleted too.
  std::string summary;  ///< Such as "level 12 thief".
  int rank = 0;
  Instant when;
};

/// A mute, a freeze or a list of names that a character has from an import, or from format 1.
struct CharacterMarks {
  std::string account;
  bool is_muted = false;
  bool is_frozen = false;
  std::vector<std::string> ignored;
};

/// It needs only the ledger, so it also works while its game is closed or the server is stopped.
/// Accounts are named as their owners have them. Before a change, the lobby has closed the
/// account's connection and fetched its `records_of`.
class AccountData {
 public:
  virtual ~AccountData() = default;

  /// Its name in an export.
  virtual std::string_view key() const = 0;
  /// Those of its records that stay on disk, for an account or for a deleted character.
  virtual std::vector<RecordName> records_of(const std::string& /*name*/) const { return {}; }
  virtual document::value export_account(const std::string& account) const = 0;

  /// Why the account must be left as it is for now, if it must.
  virtual std::optional<std::string> why_busy(const std::string& /*account*/) const { return {}; }
  /// Why one account cannot hold what these two have, if it cannot.
  virtual std::optional<std::string> why_not_merge(const std::string& /*from*/,
                                                   const std::string& /*to*/) const {
    return {};
  }
  /// Moves everything to an account's new name.
  virtual void transfer(const std::string& from, const std::string& to) = 0;
  /// Moves it to another account.
  virtual void merge(const std::string& from, const std::string& to) { transfer(from, to); }
  virtual void erase(const std::string& account) = 0;

  // For a game whose characters have names of their own. A name is in any case.

  virtual std::optional<std::string> owner_of(std::string_view /*name*/) const { return {}; }
  /// Whether such a name may be given at the login, in place of the account's.
  virtual bool names_log_in() const { return false; }
  /// A line for each, such as "Ada, level 12 thief".
  virtual std::vector<std::string> characters_of(const std::string& /*account*/) const {
    return {};
  }
  virtual std::optional<std::string> why_not_rename(const std::string& /*from*/,
                                                    const std::string& /*to*/) const {
    return {};
  }
  /// The character must exist, and the new name be free.
  virtual void rename_character(const std::string& /*from*/, const std::string& /*to*/) {}

  // For a game whose names log in. Its deleted characters can be brought back.

  virtual void delete_character(const std::string& /*name*/) {}
  /// The likeliest to be wanted come first.
  virtual std::vector<DeletedCharacter> deleted() const { return {}; }
  /// Brings back the first of that name.
  virtual void undelete(const std::string& /*name*/, const std::string& /*account*/) {}

  // For a game whose levels make staff.

  virtual Authority authority_of(const std::string& /*account*/) const { return {}; }
  virtual std::vector<std::string> staff() const { return {}; }
  /// Makes mortals of those of its characters that are above a rank.
  virtual void demote(const std::string& /*account*/, int /*rank*/) {}
  /// Hands over what belongs to accounts, and clears it from the characters.
  virtual std::vector<CharacterMarks> take_marks() { return {}; }
  /// The lobby sets it. It shows nobody anything, so it may be called as a turn is being stored.
  std::function<void(const std::string& account)> on_authority_changed = [](const std::string&) {};
};

}  // namespace mudlark
