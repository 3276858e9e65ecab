#include "lobby/accounts.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "session/document.hpp"

namespace mudlark::lobby {
namespace {

constexpr std::string_view account_kind = "account";
constexpr std::string_view ban_kind = "ban";
constexpr int version = 1;

Account decode(std::string_view text) {
  const document::object fields = document::read(text, version);
  return {document::text_at(fields, "name"), document::text_at(fields, "password"),
          document::bool_at(fields, "staff")};
}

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
  if (name.size() < 2 || name.size() > 20 || !std::ranges::all_of(name, is_letter)) {
    return "A name is 2 to 20 letters from A to Z, so that everyone can type it.";
  }
  if (position_of(name, reserved)) return "That word means something else here. Try another name.";
  return std::nullopt;
}

std::optional<Account> Accounts::find(std::string_view name) const {
  const std::string* text = ledger_.find(account_kind, lowered(name));
  return text ? std::optional(decode(*text)) : std::nullopt;
}

void Accounts::save(const Account& account) {
  ledger_.put(
      account_kind, lowered(account.name),
      document::write(
          {{"name", account.name}, {"password", account.password_hash}, {"staff", account.staff}},
          version));
}

bool Accounts::has_staff() const {
  return std::ranges::any_of(ledger_.shelf(account_kind),
                             [](const auto& record) { return decode(record.second).staff; });
}

std::vector<Ban> Accounts::bans() const {
  std::vector<Ban> all;
  for (const auto& [pattern, text] : ledger_.shelf(ban_kind)) {
    const document::object fields = document::read(text, version);
    const bool only_new = document::bool_at(fields, "newcomers_only");
    all.push_back({pattern, only_new ? Ban::Scope::newcomers : Ban::Scope::everyone,
                   document::text_at(fields, "by")});
  }
  return all;
}

void Accounts::ban(const Ban& ban) {
  ledger_.put(
      ban_kind, lowered(ban.pattern),
      document::write({{"newcomers_only", ban.scope == Ban::Scope::newcomers}, {"by", ban.by}},
                      version));
}

bool Accounts::unban(std::string_view pattern) {
  const bool was_banned = ledger_.find(ban_kind, lowered(pattern)) != nullptr;
  ledger_.erase(ban_kind, lowered(pattern));
  return was_banned;
}

bool Accounts::is_banned(std::string_view who, Ban::Scope scope) const {
  return std::ranges::any_of(bans(), [&](const Ban& ban) {
    return (ban.scope == Ban::Scope::everyone || ban.scope == scope) && matches(ban.pattern, who);
  });
}

}  // namespace mudlark::lobby
