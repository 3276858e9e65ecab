#pragma once

#include "session/account_data.hpp"
#include "session/ledger.hpp"

// The name and the number by which doors know each account.
namespace mudlark::net::door {

struct DoorUser {
  int number = 0;  ///< From 2, since a BBS's 1 is its sysop.
  std::string name;
};

/// A door keeps its players in files of its own, which cannot follow a change of name. So a renamed
/// account keeps its name for doors, and no such name or number is ever given to another account.
class DoorUsers : public AccountData {
 public:
  explicit DoorUsers(Ledger& ledger) : ledger_(ledger) {}

  /// At an account's first call it is given them.
  DoorUser user_of(const std::string& account);
  /// Whose a name for doors is, in small letters. That account may have gone.
  std::string account_of(std::string_view caller) const;

  std::string_view key() const override { return "doors"; }
  document::value export_account(const std::string& account) const override;
  void transfer(const std::string& from, const std::string& to) override;
  void merge(const std::string& from, const std::string&) override { erase(from); }
  void erase(const std::string& account) override;

 private:
  std::optional<DoorUser> find(std::string_view account) const;
  void move_user(const std::string& from, const std::string& to_key);

  Ledger& ledger_;
};

}  // namespace mudlark::net::door
