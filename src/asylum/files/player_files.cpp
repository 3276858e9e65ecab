#include "asylum/files/player_files.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/basic.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

constexpr std::array own_files{&PlayerFiles::mailbox, &PlayerFiles::kept_mail,
                               &PlayerFiles::draft_file, &PlayerFiles::case_file};

std::size_t offset_of(int number) {
  return static_cast<std::size_t>(number - 1) * lunatix::record_bytes;
}

}  // namespace

PlayerFiles::PlayerFiles(Transaction& files, Path folder)
    : files_(files), folder_(std::move(folder)), players_(find_in(folder_, "PLAYERS.DAT")) {}

std::string PlayerFiles::bytes(int number) {
  return all_bytes().substr(offset_of(number), lunatix::record_bytes);
}

void PlayerFiles::put_bytes(int number, std::string_view record) {
  files_.patch(players_, offset_of(number), record);
}

std::string PlayerFiles::alias_in(int number) {
  const std::string record = bytes(number);
  return lunatix::is_vacant(record) ? "" : basic::unpadded(record.substr(0, lunatix::alias_bytes));
}

std::optional<Player> PlayerFiles::player(int number) {
  if (number < 1 || number > count()) return std::nullopt;
  const std::string record = bytes(number);
  if (lunatix::is_vacant(record) || lunatix::damage_in(record)) return std::nullopt;
  return lunatix::read_player(record);
}

std::vector<NumberedPlayer> PlayerFiles::residents() {
  std::vector<NumberedPlayer> all;
  for (int number = 1; number <= count(); ++number) {
    if (auto one = player(number)) all.push_back({number, std::move(*one)});
  }
  return all;
}

void PlayerFiles::put(int number, const Player& player) {
  const std::string record = bytes(number);
  put_bytes(number, write_changes(record, lunatix::read_player(record), player));
}

std::vector<std::string> PlayerFiles::damage() {
  std::vector<std::string> all;
  for (int number = 1; number <= count(); ++number) {
    const std::string record = bytes(number);
    if (const auto why = lunatix::damage_in(record); why && !lunatix::is_vacant(record))
      all.push_back(fmt::format("{}: record {} is damaged: {}", players_.string(), number, *why));
  }
  if (const std::size_t spare = all_bytes().size() % lunatix::record_bytes; spare != 0) {
    all.push_back(fmt::format("{}: record {} is damaged: it is short, with {} of its {} bytes",
                              players_.string(), count() + 1, spare, lunatix::record_bytes));
  }
  const Path list = names_file();
  int number = 0;
  for (const std::string& line : files_.read_lines(list)) {
    ++number;
    if (!line.empty() && !lunatix::read_name(line))
      all.push_back(fmt::format("{}: line {} is damaged: it has no tilde", list.string(), number));
  }
  if (number == 0 && !residents().empty())
    all.push_back(fmt::format("{} is missing or empty, though there are players", list.string()));
  if (number > 0 && count() == 0 && !exists(players_))
    all.push_back(fmt::format("{} is missing, though there are names", players_.string()));
  return all;
}

std::vector<lunatix::NameEntry> PlayerFiles::names() {
  std::vector<lunatix::NameEntry> all;
  for (const std::string& line : files_.read_lines(names_file())) {
    if (auto name = lunatix::read_name(line)) all.push_back(std::move(*name));
  }
  return all;
}

std::optional<int> PlayerFiles::number_of(std::string_view name) {
  for (const auto& [real, alias] : names()) {
    if (alias.empty() || !iequals(real, name)) continue;
    for (int number = 1; number <= count(); ++number) {
      if (iequals(alias_in(number), alias)) return number;
    }
  }
  return std::nullopt;
}

std::optional<int> PlayerFiles::find_alias(std::string_view alias) {
  for (int number = 1; number <= count(); ++number) {
    const std::string own = alias_in(number);
    if (!own.empty() && lunatix::same_name(own, alias)) return number;
  }
  return std::nullopt;
}

int PlayerFiles::first_vacant() {
  int number = 1;
  while (number <= count() && !lunatix::is_vacant(bytes(number))) ++number;
  return number;
}

void PlayerFiles::add_player(int number, const std::string& name, const Player& player) {
  put_bytes(number, write_player(player));
  for (const auto file : own_files) files_.remove((this->*file)(number));
  forget_names(&lunatix::NameEntry::alias, player.alias);
  list_name({name, player.alias});
}

void PlayerFiles::move(int number, PlayerFiles& to) {
  Player moving = player(number).value();
  const std::string old_alias = moving.alias;
  moving.alias = to.free_alias(old_alias);
  const int place = to.first_vacant();
  to.put_bytes(place, bytes(number));
  to.put(place, moving);

  for (const auto file : own_files) {
    const Path from = (this->*file)(number);
    const Path into = (to.*file)(place);
    const std::string& text = files_.read(from);
    text.empty() ? files_.remove(into) : files_.replace(into, text);
    files_.remove(from);
  }

  std::vector<lunatix::NameEntry> own = names();
  std::erase_if(own, [&](const auto& name) { return !iequals(name.alias, old_alias); });
  if (own.empty()) own.emplace_back();  // Players with no list of names at all are damage.
  to.forget_names(&lunatix::NameEntry::alias, moving.alias);
  for (const lunatix::NameEntry& name : own) to.list_name({name.real, moving.alias});
  forget_names(&lunatix::NameEntry::alias, old_alias);

  moving.alias = lunatix::deleted_alias;
  put(number, moving);
}

/// We keep an absent player's alias for them, but another program that shares the files may not.
std::string PlayerFiles::free_alias(const std::string& wanted) {
  std::string alias = wanted;
  for (int count = 2; find_alias(alias); ++count) {
    const std::string suffix = fmt::format(" {}", count);
    alias = lunatix::uncoloured(wanted).substr(0, lunatix::alias_bytes - suffix.size()) + suffix;
  }
  return alias;
}

void PlayerFiles::list_name(const lunatix::NameEntry& name) {
  if (!name.real.empty()) forget_names(&lunatix::NameEntry::real, name.real);
  files_.append(names_file(), {write_name(name)});
}

void PlayerFiles::forget_names(std::string lunatix::NameEntry::* part, std::string_view text) {
  const Path file = names_file();
  std::vector<std::string> lines = files_.read_lines(file);
  const auto is_stale = [&](const std::string& line) {
    const auto name = lunatix::read_name(line);
    return name && iequals((*name).*part, text);
  };
  if (std::erase_if(lines, is_stale) > 0) files_.replace(file, basic::write_lines(lines));
}

Path PlayerFiles::mailbox(int number) const {
  return find_in(folder_, fmt::format("MAIL.{}", number));
}

Path PlayerFiles::draft_file(int number) const {
  return find_in(folder_, fmt::format("DRAFT.{}", number));
}

Path PlayerFiles::kept_mail(int number) const {
  return find_in(folder_, fmt::format("KEPT.{}", number));
}

Path PlayerFiles::case_file(int number) const {
  return find_in(folder_, fmt::format("CASE.{}", number));
}

void PlayerFiles::post(int number, const lunatix::Letter& letter) {
  files_.append(mailbox(number), write_letter(letter));
}

}  // namespace mudlark::asylum
