#include "lobby/accounts.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "lobby/passwords.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::lobby {
namespace {

constexpr document::RecordKind account_kind{"account", 2};
constexpr document::RecordKind ban_kind{"ban", 1};

struct Form {
  static void fields(document::Is<Account> auto& account, auto&& field) {
    field("name", account.name);
    field("password", account.password_hash);
    field("staff", account.staff);
  }
};

bool matches(std::string_view pattern, std::string_view who) {
  if (!pattern.ends_with('*')) return iequals(pattern, who);
  pattern.remove_suffix(1);
  return iequals(pattern, who.substr(0, pattern.size()));
}

}  // namespace

std::optional<std::string_view> name_problem(std::string_view name) {
  // Words that the games' commands give a meaning of their own.
  constexpr std::array<std::string_view, 17> reserved{
      "all", "an",   "at",   "from",    "group",     "in",  "me", "mob", "on",
      "out", "room", "self", "someone", "something", "the", "to", "with"};
  constexpr std::size_t min_letters = 2;
  constexpr std::size_t max_letters = 20;
  if (name.size() < min_letters || name.size() > max_letters ||
      !std::ranges::all_of(name, is_letter)) {
    return "A name is 2 to 20 letters from A to Z, so that everyone can type it.";
  }
  if (position_of(name, reserved)) return "That word means something else here. Try another name.";
  return std::nullopt;
}

std::optional<Account> Accounts::find(std::string_view name) const {
  const document::object fields = account_kind.get(ledger_, lowered(name));
  if (fields.empty()) return std::nullopt;
  Account account;
  document::decode<Form>(fields, account);
  if (document::int_at(fields, "v") < 2)
    account.password_hash = from_version_1(account.password_hash);
  return account;
}

std::vector<std::string> Accounts::with_bare_hashes() const {
  std::vector<std::string> names;
  for (const auto& [key, text] : ledger_.shelf(account_kind.name)) {
    if (is_bare_hash(document::text_at(account_kind.get(ledger_, key), "password")))
      names.push_back(key);
  }
  return names;
}

void Accounts::save(const Account& account) {
  account_kind.put(ledger_, lowered(account.name), document::encode<Form>(account));
}

bool Accounts::has_staff() const {
  return std::ranges::any_of(ledger_.shelf(account_kind.name), [this](const auto& record) {
    return document::bool_at(account_kind.get(ledger_, record.first), "staff");
  });
}

std::vector<Ban> Accounts::bans() const {
  std::vector<Ban> all;
  for (const auto& [pattern, fields] : ban_kind.all(ledger_)) {
    const bool only_new = document::bool_at(fields, "newcomers_only");
    all.push_back({pattern, only_new ? Ban::Scope::newcomers : Ban::Scope::everyone,
                   document::text_at(fields, "by")});
  }
  return all;
}

void Accounts::ban(const Ban& ban) {
  ban_kind.put(ledger_, lowered(ban.pattern),
               {{"newcomers_only", ban.scope == Ban::Scope::newcomers}, {"by", ban.by}});
}

bool Accounts::unban(std::string_view pattern) {
  const bool was_banned = ledger_.find(ban_kind.name, lowered(pattern)) != nullptr;
  ban_kind.erase(ledger_, lowered(pattern));
  return was_banned;
}

bool Accounts::is_banned(std::string_view who, Ban::Scope scope) const {
  return std::ranges::any_of(bans(), [&](const Ban& ban) {
    return (ban.scope == Ban::Scope::everyone || ban.scope == scope) && matches(ban.pattern, who);
  });
}

}  // namespace mudlark::lobby
