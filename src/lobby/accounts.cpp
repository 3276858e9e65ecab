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

/// Its pattern is its key.
struct StoredBan {
  bool newcomers_only = false;
  std::string by;
};

struct Form {
  static void fields(document::Is<StoredBan> auto& ban, auto&& field) {
    field("newcomers_only", ban.newcomers_only);
    field("by", ban.by);
  }

  static void fields(document::Is<Account> auto& account, auto&& field) {
    field("name", account.name);
    field("password", account.password_hash);
    field("staff", account.staff);
  }
};

Account decode_account(const std::string& text) {
  const document::object fields = document::read(text, account_kind.version);
  Account account;
  document::decode<Form>(fields, account);
  if (document::int_at(fields, "v") < 2)
    account.password_hash = from_version_1(account.password_hash);
  return account;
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
  constexpr std::size_t min_letters = 2;
  constexpr std::size_t max_letters = 20;
  if (name.size() < min_letters || name.size() > max_letters ||
      !std::ranges::all_of(name, is_letter)) {
    return "A name is 2 to 20 letters from A to Z, so that everyone can type it.";
  }
  if (position_of(name, reserved)) return "That word means something else here. Try another name.";
  return std::nullopt;
}

Accounts::Accounts(Ledger& ledger, UndoLog* undo) : ledger_(ledger), undo_(undo) {
  ledger.scan(account_kind.name, [this](const std::string& key, const std::string& text) {
    const Account account = decode_account(text);
    names_.insert(account.name);
    has_staff_ |= account.staff;
    if (is_bare_hash(account.password_hash)) with_bare_hashes_.push_back(key);
  });
}

std::optional<std::string> Accounts::name_of(std::string_view name) const {
  const auto found = names_.find(name);
  return found == names_.end() ? std::nullopt : std::optional(*found);
}

void Accounts::fetch(std::string_view name, std::function<void()> then) {
  const std::string key = lowered(name);
  ledger_.fetch(account_kind.name, key,
                [this, key, then = std::move(then)](const Ledger::Fetched& fetched) {
                  if (fetched.document) ledger_.cache(account_kind.name, key, *fetched.document);
                  then();
                });
}

std::optional<Account> Accounts::find(std::string_view name) const {
  if (!names_.contains(name)) return std::nullopt;
  return decode_account(ledger_.read_now(account_kind.name, lowered(name)).value());
}

void Accounts::save(const Account& account) {
  const std::string key = lowered(account.name);
  const std::string text = document::write(document::encode<Form>(account), account_kind.version);
  ledger_.put(account_kind.name, key, text);
  ledger_.cache(account_kind.name, key, text);
  if (undo_ && !names_.contains(key)) undo_->record([this, key] { names_.erase(key); });
  names_.insert(account.name);
  has_staff_ |= account.staff;
}

void Accounts::forget_unless(const std::function<bool(const std::string& name)>& is_needed) {
  ledger_.uncache_unless(account_kind.name, [&](const std::string& key) {
    return is_needed(name_of(key).value_or(key));
  });
}

std::vector<Ban> Accounts::bans() const {
  std::vector<Ban> all;
  for (const auto& [pattern, fields] : ban_kind.all(ledger_)) {
    StoredBan stored;
    document::decode<Form>(fields, stored);
    all.push_back({pattern, stored.newcomers_only ? Ban::Scope::newcomers : Ban::Scope::everyone,
                   std::move(stored.by)});
  }
  return all;
}

void Accounts::ban(const Ban& ban) {
  const auto& [pattern, scope, by] = ban;  // So that none can be forgotten.
  ban_kind.put(ledger_, lowered(pattern),
               document::encode<Form>(StoredBan{scope == Ban::Scope::newcomers, by}));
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
