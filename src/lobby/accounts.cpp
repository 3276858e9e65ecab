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

struct AccountForm {
  static constexpr bool leaves_out_empty = true;

  static void fields(document::Is<Ignoring> auto& ignoring, auto&& field) {
    field("account", ignoring.account);
    field("name", ignoring.name);
    field("until", ignoring.until);
    field("reason", ignoring.reason);
  }

  static void fields(document::Is<LoginRecord> auto& login, auto&& field) {
    field("when", login.when);
    field("address", login.address);
    field("browser", login.by_browser);
    field("ssh", login.by_ssh);
  }

  static void fields(document::Is<ResetCode> auto& code, auto&& field) {
    field("digest", code.digest);
    field("until", code.until);
  }

  static void fields(document::Is<SavedLogin> auto& login, auto&& field) {
    field("digest", login.digest);
    field("studio", login.is_for_studio);
    field("made", login.made);
    field("until", login.until);
    field("address", login.address);
  }

  static void fields(document::Is<SshKey> auto& key, auto&& field) {
    field("fingerprint", key.fingerprint);
    field("comment", key.comment);
    field("added", key.added);
  }

  static void fields(document::Is<Account> auto& account, auto&& field) {
    field("name", account.name);
    field("password", account.password_hash);
    field("role", document::Named(account.role, role_names));
    field("reset_code", account.reset_code);
    field("ignored", account.ignored);
    field("logins", account.logins);
    field("saved_logins", account.saved_logins);
    field("ssh_keys", account.ssh_keys);
    field("encoding", account.encoding);
    field("former_names", account.former_names);
  }
};

Account decode_account(const std::string& text) {
  const document::object fields = document::read(text, account_kind.version);
  Account account;
  document::decode<AccountForm>(fields, account);
  // Format 1 had one kind of staff.
  if (document::bool_at(fields, "staff")) account.role = StaffRole::owner;
  if (document::int_at(fields, "v") < 2)
    account.password_hash = from_version_1(account.password_hash);
  return account;
}

}  // namespace

Accounts::Accounts(Ledger& ledger, UndoLog* undo) : ledger_(ledger), undo_(undo) {
  ledger.scan(account_kind.name, [this](const std::string& key, const std::string& text) {
    const Account account = decode_account(text);
    index(account);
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

void Accounts::save(const Account& account, Ledger::Urgency urgency) {
  const std::string key = lowered(account.name);
  const std::string text = document::stored_text<AccountForm>(account_kind.version, account);
  ledger_.put(account_kind.name, key, text, urgency);
  ledger_.cache(account_kind.name, key, text);
  remember(account.name);
  index(account);
}

void Accounts::erase(const std::string& name) {
  account_kind.erase(ledger_, lowered(name));
  remember(name);
  reindex(name, std::nullopt);
}

RecordName Accounts::record_of(std::string_view name) {
  return {std::string(account_kind.name), lowered(name)};
}

StaffRole Accounts::role_of(const std::string& name) const {
  return roles_.contains(name) ? roles_.at(name) : StaffRole::none;
}

bool Accounts::has_owner() const {
  return std::ranges::any_of(roles_,
                             [](const auto& entry) { return entry.second == StaffRole::owner; });
}

void Accounts::remember(const std::string& name) {
  if (!undo_) return;
  std::optional<IndexEntry> old;
  if (names_.contains(name))
    old = IndexEntry{role_of(name), addresses_.contains(name) ? addresses_.at(name) : ""};
  undo_->record([this, name, old] { reindex(name, old); });
}

void Accounts::index(const Account& account) {
  reindex(account.name,
          IndexEntry{account.role, account.logins.empty() ? "" : account.logins.front().address});
}

void Accounts::reindex(const std::string& name, const std::optional<IndexEntry>& entry) {
  entry ? void(names_.insert(name)) : void(names_.erase(name));
  entry && entry->role > StaffRole::none ? void(roles_[name] = entry->role)
                                         : void(roles_.erase(name));
  entry && !entry->address.empty() ? void(addresses_[name] = entry->address)
                                   : void(addresses_.erase(name));
}

void Accounts::forget_unless(const std::function<bool(const std::string& name)>& is_needed) {
  ledger_.uncache_unless(account_kind.name, [&](const std::string& key) {
    return is_needed(name_of(key).value_or(key));
  });
}

}  // namespace mudlark::lobby
