#include "asylum/files/callers.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/cp437.hpp"
#include "base/flags.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

constexpr std::size_t max_account_name_bytes = 80;

/// Fit for a field of this file, and for NAMELIST.DAT.
std::string listable(std::string_view name) {
  std::string text(trim(name.substr(0, max_account_name_bytes)));
  std::ranges::replace_if(text, [](char c) { return c == '~' || cp437::is_control(c); }, '?');
  return text;
}

CallerAccount account_of(const drop::Caller& caller) {
  const std::string name = listable(caller.name);
  if (name.empty()) throw Failure("the caller has no name");
  // Our own server never gives an account's name to another, or changes it.
  const auto number = caller.host == drop::HostType::bbs ? caller.number : std::nullopt;
  return {caller.host, number, name, caller.alias.empty() ? name : listable(caller.alias), name};
}

bool is_same_account(const CallerAccount& known, const CallerAccount& class_or_race) {
  if (known.host != class_or_race.host || known.number != class_or_race.number) return false;
  if (!known.number) return iequals(known.name, class_or_race.name);
  // Which of the two is the user name depends on the host, and on the kind of drop file.
  const auto is_known = [&](const std::string& name) {
    return iequals(name, known.name) || iequals(name, known.alias);
  };
  return is_known(class_or_race.name) || is_known(class_or_race.alias);
}

/// The sysop has changed to a kind of drop file that has numbers.
bool has_gained_number(const CallerAccount& known, const CallerAccount& class_or_race) {
  return known.host == class_or_race.host && !known.number && class_or_race.number &&
         iequals(known.name, class_or_race.alias);
}

std::optional<CallerAccount> read_account(const std::string& line) {
  std::vector<std::string> fields(1);
  for (const char c : line) {
    if (c == '\t') fields.emplace_back();
    if (c != '\t') fields.back() += c;
  }
  const auto host = position_of(fields[0], drop::host_names);
  if (fields.size() != 5 || !host || (!fields[1].empty() && !parse_int(fields[1])))
    return std::nullopt;
  return CallerAccount{static_cast<drop::HostType>(*host), parse_int(fields[1]), fields[2],
                       fields[3], fields[4]};
}

std::string write_account(const CallerAccount& account) {
  return fmt::format("{}\t{}\t{}\t{}\t{}", drop::host_names.at(ordinal(account.host)),
                     account.number ? std::to_string(*account.number) : "", account.name,
                     account.alias, account.listed);
}

}  // namespace

CallerRegistry::CallerRegistry(PlayerRecords& records, const GameFolder& game)
    : records_(records), file_(game.file("CALLERS.DAT")) {
  int number = 0;
  for (const std::string& line : records.read_lines(file_)) {
    ++number;
    if (const auto account = read_account(line)) {
      accounts_.push_back(*account);
    } else if (!line.empty()) {
      faults_.push_back(
          fmt::format("{}: line {} is damaged: it must have a host, a number and three names, with "
                      "tabs between",
                      file_.string(), number));
    }
  }
}

std::string CallerRegistry::identify(const drop::Caller& caller) {
  CallerAccount class_or_race = account_of(caller);
  // A local player can edit the files anyway, so may play as anyone, and does not become their
  // owner.
  if (class_or_race.host == drop::HostType::local &&
      (is_owned(class_or_race.name) || records_.number_of(class_or_race.name) ||
       records_.away().number_of(class_or_race.name)))
    return class_or_race.name;

  if (CallerAccount* const known = find(class_or_race)) {
    class_or_race.listed = known->listed;
    if (std::exchange(*known, class_or_race) != class_or_race && faults_.empty()) save();
  } else {
    check_sound();
    class_or_race.listed = free_name(class_or_race.name);
    accounts_.push_back(class_or_race);
    records_.append(file_, {write_account(class_or_race)});
  }
  return class_or_race.listed;
}

void CallerRegistry::assign(const std::string& listed, const drop::Caller& caller, bool shared) {
  check_sound();
  CallerAccount wanted = account_of(caller);
  wanted.listed = listed;
  // The account's previous player is marked local, so that no other caller can claim them.
  if (CallerAccount* const old = find(wanted))
    *old = {drop::HostType::local, std::nullopt, old->listed, old->listed, old->listed};
  std::erase_if(accounts_, [&](const CallerAccount& one) {
    return iequals(one.listed, listed) && (!shared || one.host == drop::HostType::local);
  });
  accounts_.push_back(wanted);
  save();
}

/// The newest comes first, since a number may have been a deleted account's.
CallerAccount* CallerRegistry::find(const CallerAccount& class_or_race) {
  for (const auto matches : {is_same_account, has_gained_number}) {
    for (std::size_t left = accounts_.size(); left > 0; --left) {
      if (matches(accounts_[left - 1], class_or_race)) return &accounts_[left - 1];
    }
  }
  return nullptr;
}

bool CallerRegistry::is_owned(std::string_view listed) const {
  return std::ranges::any_of(accounts_,
                             [&](const auto& one) { return iequals(one.listed, listed); });
}

std::string CallerRegistry::free_name(const std::string& wanted) {
  if (!is_owned(wanted)) return wanted;
  for (int count = 2;; ++count) {
    std::string name = fmt::format("{} {}", wanted, count);
    if (!is_owned(name) && !records_.number_of(name) && !records_.away().number_of(name))
      return name;
  }
}

/// A damaged line may record who owns a player. Ignoring it could let a stranger claim them.
void CallerRegistry::check_sound() const {
  if (!faults_.empty()) throw Failure(faults_[0] + "; nothing has been changed");
}

void CallerRegistry::save() {
  std::vector<std::string> lines;
  std::ranges::transform(accounts_, std::back_inserter(lines), write_account);
  records_.replace(file_, basic::write_lines(lines));
}

void assign_player(GameFolder& game, std::string_view alias, const drop::Caller& caller,
                   bool shared) {
  PlayerRecords records(game);
  PlayerFiles away = records.away();
  PlayerFiles& files = records.find_alias(alias) ? records : away;
  const std::optional<int> number = files.find_alias(alias);
  for (const lunatix::NameEntry& name : files.names()) {
    if (!number || name.real.empty() || !lunatix::same_name(name.alias, alias)) continue;
    CallerRegistry(records, game).assign(name.real, caller, shared);
    return records.commit();
  }
  throw Failure(fmt::format("no player is listed as {}; to see them: mudlark door callers {}",
                            cp437::to_utf8(alias), game.folder.string()));
}

}  // namespace mudlark::asylum
