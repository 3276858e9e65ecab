#include "lobby/directory.hpp"

#include <algorithm>

namespace mudlark::lobby {
namespace {

constexpr int max_former_names = 100;

document::value export_sanction(const Sanction* sanction) {
  if (!sanction) return nullptr;
  Sanction shown = *sanction;
  shown.by.clear();
  return document::encode<SanctionForm>(shown);
}

}  // namespace

Directory::Directory(Hub& hub, const RolePermissions& roles)
    : accounts(hub.ledger, &hub.undo),
      bans(hub),
      mutes(hub, {"mute", 1}),
      freezes(hub, {"freeze", 1}),
      inbox(hub),
      hub_(hub),
      roles_(roles) {}

void Directory::add(AccountData& data) {
  data_.push_back(&data);
  data.on_authority_changed = [this](const std::string& account) {
    const std::shared_ptr<Standing> standing = held(account);
    if (!standing) return;
    hub_.undo.record([standing, old = standing->authority] { standing->authority = old; });
    standing->authority = authority_of(account);
  };
  for (const CharacterMarks& marks : data.take_marks()) adopt(marks);
}

void Directory::adopt(const CharacterMarks& marks) {
  std::optional<Account> account = accounts.find(marks.account);
  if (!account) return;
  const Sanction inherited{.by = "the staff"};
  if (marks.is_muted) mutes.impose(account->name, inherited);
  if (marks.is_frozen) freezes.impose(account->name, inherited);
  for (const std::string& name : marks.ignored)
    account->ignored.push_back({owner_of(name).value_or(name), name});
  accounts.save(*account);
}

std::optional<std::string> Directory::owner_of(std::string_view name) const {
  std::optional<std::string> owner = accounts.name_of(name);
  for (const AccountData* data : data_) {
    if (!owner) owner = data->owner_of(name);
  }
  return owner;
}

std::optional<std::string> Directory::login_owner_of(std::string_view name) const {
  std::optional<std::string> owner = accounts.name_of(name);
  for (const AccountData* data : data_) {
    if (!owner && data->names_log_in()) owner = data->owner_of(name);
  }
  return owner ? accounts.name_of(*owner) : std::nullopt;
}

std::vector<std::string> Directory::characters_of(const std::string& account) const {
  std::vector<std::string> all;
  for (const AccountData* data : data_)
    std::ranges::move(data->characters_of(account), std::back_inserter(all));
  return all;
}

Authority Directory::authority_of(const std::string& account) const {
  const StaffRole role = accounts.role_of(account);
  Authority authority{rank_of(role), permissions_of(role)};
  for (const AccountData* data : data_) authority |= data->authority_of(account);
  return authority;
}

std::set<std::string> Directory::staff() const {
  std::set<std::string> all;
  for (const auto& [account, role] : accounts.roles()) all.insert(account);
  for (const AccountData* data : data_)
    std::ranges::move(data->staff(), std::inserter(all, all.end()));
  return all;
}

Directory::SanctionsByState Directory::sanctions_on(const std::string& account) const {
  const Ban* ban = bans.against(account, authority_of(account));
  return {{{"muted", mutes.on(account)},
           {"frozen", freezes.on(account)},
           {"banned", ban ? &ban->terms : nullptr}}};
}

std::string Directory::marks_on(const std::string& account) const {
  std::vector<std::string_view> marks;
  for (const auto& [state, sanction] : sanctions_on(account)) {
    if (sanction) marks.push_back(state);
  }
  return join(marks, ", ");
}

std::set<std::string> Directory::sanctioned() const {
  std::set<std::string> found;
  const auto add_from = [&](const auto& by_name) {
    for (const auto& entry : by_name) {
      const auto account = accounts.name_of(entry.first);
      if (account && !marks_on(*account).empty()) found.insert(*account);
    }
  };
  add_from(mutes.all());
  add_from(freezes.all());
  add_from(bans.all());
  return found;
}

std::shared_ptr<Standing> Directory::held(const std::string& account) const {
  const auto found = standings_.find(account);
  return found == standings_.end() ? nullptr : found->second.lock();
}

SharedStanding Directory::standing_of(const std::string& account) {
  if (auto standing = held(account)) return standing;
  auto made = std::make_shared<Standing>(Standing{.account = account});
  fill(*made);
  standings_[account] = made;
  return made;
}

void Directory::fill(Standing& standing) {
  const std::string& account = standing.account;
  standing.role = accounts.role_of(account);
  standing.authority = authority_of(account);
  standing.is_muted = mutes.on(account) != nullptr;
  standing.is_frozen = freezes.on(account) != nullptr;
  const Account record = accounts.find(account).value_or(Account{});
  standing.former_accounts = record.former_names;
  standing.ignored.clear();
  for (const Ignoring& one : record.ignored) {
    if (one.until && *one.until <= hub_.timers.now()) continue;
    standing.ignored.insert(one.account);
    if (one.until) ends_of_ignoring_.emplace(*one.until, account);
  }
}

std::optional<Standing> Directory::refresh(const std::string& account) {
  const std::shared_ptr<Standing> standing = held(account);
  if (!standing) return std::nullopt;
  Standing before = *standing;
  hub_.undo.record([standing, before] { *standing = before; });
  fill(*standing);
  return before;
}

std::vector<std::string> Directory::expire() {
  std::vector<std::string> changed = mutes.lift_expired();
  std::ranges::move(freezes.lift_expired(), std::back_inserter(changed));
  while (!ends_of_ignoring_.empty() && ends_of_ignoring_.begin()->first <= hub_.timers.now())
    changed.push_back(ends_of_ignoring_.extract(ends_of_ignoring_.begin()).value().second);
  return changed;
}

Instant Directory::next_expiry() const {
  return std::min({mutes.next_end(), freezes.next_end(),
                   ends_of_ignoring_.empty() ? Instant::max() : ends_of_ignoring_.begin()->first});
}

void Directory::forget_unheld() {
  std::erase_if(standings_, [](const auto& entry) { return entry.second.expired(); });
  std::erase_if(ends_of_ignoring_,
                [this](const auto& end) { return !standings_.contains(end.second); });
  accounts.forget_unless([this](const std::string& name) { return standings_.contains(name); });
}

std::vector<RecordName> Directory::records_of(const std::string& account) const {
  std::vector<RecordName> names{Accounts::record_of(account)};
  for (const AccountData* data : data_)
    std::ranges::move(data->records_of(account), std::back_inserter(names));
  return names;
}

std::optional<std::string> Directory::why_busy(const std::string& account) const {
  for (const AccountData* data : data_) {
    if (auto why = data->why_busy(account)) return why;
  }
  return std::nullopt;
}

std::optional<std::string> Directory::why_not_merge(const std::string& from,
                                                    const std::string& to) const {
  if (mutes.on(from) || freezes.on(from) || bans.against(from, authority_of(from)))
    return from + " is under a mute, a freeze or a ban, which must end first.";
  for (const AccountData* data : data_) {
    if (auto why = data->why_not_merge(from, to)) return why;
  }
  return why_busy(from);
}

void Directory::transfer(const std::string& from, const std::string& to) {
  const bool is_merger = accounts.name_of(to).has_value();
  const Account old = accounts.find(from).value();
  Account account = accounts.find(to).value_or(
      Account{to, old.password_hash, {}, old.reset_code, {}, old.logins});
  if (!is_merger) {
    account.ssh_keys = old.ssh_keys;
    account.encoding = old.encoding;
  }
  account.role = std::max(account.role, old.role);
  std::ranges::copy_if(old.ignored, std::back_inserter(account.ignored), [&](const Ignoring& one) {
    return one.account != to &&
           std::ranges::count(account.ignored, one.account, &Ignoring::account) == 0;
  });
  std::erase_if(account.ignored, [&](const Ignoring& one) { return one.account == from; });
  // Those who ignore it may be away, so their lists cannot be changed.
  std::vector<std::string>& names = account.former_names;
  names.insert(names.end(), old.former_names.begin(), old.former_names.end());
  names.push_back(from);
  if (std::ssize(names) > max_former_names)
    names.erase(names.begin(), names.end() - max_former_names);
  accounts.erase(from);
  standings_.erase(from);
  accounts.save(account);
  mutes.transfer(from, to);
  freezes.transfer(from, to);
  if (const Ban* ban = bans.find(from); ban && !ban->newcomers_only) bans.impose(to, *ban);
  for (AccountData* data : data_) is_merger ? data->merge(from, to) : data->transfer(from, to);
}

void Directory::erase(const std::string& account) {
  for (AccountData* data : data_) data->erase(account);
  accounts.erase(account);
  standings_.erase(account);
}

document::object Directory::export_account(const std::string& account) const {
  const Account own = accounts.find(account).value();
  document::array logins;
  for (const LoginRecord& login : own.logins)
    logins.emplace_back(
        document::object{{"when", to_millis(login.when)}, {"address", login.address}});
  document::array ignored;
  for (const Ignoring& one : own.ignored) ignored.emplace_back(one.name);
  document::array keys;
  for (const SshKey& key : own.ssh_keys) {
    keys.emplace_back(document::object{{"fingerprint", key.fingerprint},
                                       {"comment", key.comment},
                                       {"added", to_millis(key.added)}});
  }
  document::object all{
      {"name", own.name},
      {"role", role_names.at(ordinal(own.role))},
      {"logins", std::move(logins)},
      {"ignored", std::move(ignored)},
      {"former_names", document::array(own.former_names.begin(), own.former_names.end())},
      {"ssh_keys", std::move(keys)},
      {"encoding", own.encoding},
      {"mute", export_sanction(mutes.on(account))},
      {"freeze", export_sanction(freezes.on(account))}};
  for (const AccountData* data : data_) all[data->key()] = data->export_account(account);
  return all;
}

}  // namespace mudlark::lobby
