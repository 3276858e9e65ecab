#include "net/door/door_users.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::net::door {
namespace {

/// By account. They are only ever moved, so their count gives the next number.
constexpr document::RecordKind door_users{"door.user", 1};
/// The names for doors that are no longer those of their accounts.
constexpr document::RecordKind spent_names{"door.name", 1};

struct DoorUserForm {
  static void fields(document::Is<DoorUser> auto& user, auto&& field) {
    field("number", user.number);
    field("name", user.name);
  }
};

}  // namespace

std::optional<DoorUser> DoorUsers::find(std::string_view account) const {
  DoorUser user{.name = proper_name(account)};
  document::decode<DoorUserForm>(door_users.get(ledger_, lowered(account)), user);
  return user.number > 0 ? std::optional(user) : std::nullopt;
}

DoorUser DoorUsers::user_of(const std::string& account) {
  if (auto known = find(account)) return *known;
  const int number = static_cast<int>(ledger_.shelf(door_users.name).size()) + 2;
  const bool is_spent = ledger_.find(spent_names.name, lowered(account)) != nullptr;
  DoorUser user{number, is_spent ? fmt::format("{}{}", account, number) : account};
  door_users.put<DoorUserForm>(ledger_, lowered(account), user);
  return user;
}

std::string DoorUsers::account_of(std::string_view caller) const {
  if (const auto* spent = ledger_.find(spent_names.name, lowered(caller)))
    return document::text_at(document::read(*spent, spent_names.version), "account");
  return lowered(caller.substr(0, caller.find_first_of("0123456789")));
}

document::value DoorUsers::export_account(const std::string& account) const {
  const std::optional<DoorUser> user = find(account);
  return user ? document::value(document::encode<DoorUserForm>(*user)) : nullptr;
}

void DoorUsers::move_user(const std::string& from, const std::string& to_key) {
  const DoorUser user = user_of(from);  // It may have played before these were stored.
  door_users.erase(ledger_, lowered(from));
  door_users.put<DoorUserForm>(ledger_, to_key, user);
  spent_names.put(ledger_, lowered(user.name), {{"account", to_key}});
}

void DoorUsers::transfer(const std::string& from, const std::string& to) {
  move_user(from, lowered(to));
}

void DoorUsers::erase(const std::string& account) {
  move_user(account, fmt::format("#{}", user_of(account).number));
}

}  // namespace mudlark::net::door
