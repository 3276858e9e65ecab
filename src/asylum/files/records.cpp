#include "asylum/files/records.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/basic.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

using lunatix::record_bytes;

std::size_t offset_of(int number) { return static_cast<std::size_t>(number - 1) * record_bytes; }

}  // namespace

Records::Records(Home& home) : Transaction(home), home_(home), players_(home.players()) {}

std::string Records::bytes(int number) {
  return all_bytes().substr(offset_of(number), record_bytes);
}

void Records::put_bytes(int number, std::string_view record) {
  patch(players_, offset_of(number), record);
}

std::string Records::alias_in(int number) {
  const std::string record = bytes(number);
  return lunatix::is_vacant(record) ? "" : basic::unpadded(record.substr(0, lunatix::alias_bytes));
}

std::optional<Player> Records::player(int number) {
  if (number < 1 || number > count()) return std::nullopt;
  const std::string record = bytes(number);
  if (lunatix::is_vacant(record) || lunatix::damage_in(record)) return std::nullopt;
  return lunatix::read_player(record);
}

std::vector<Resident> Records::residents() {
  std::vector<Resident> all;
  for (int number = 1; number <= count(); ++number) {
    if (auto one = player(number)) all.push_back({number, std::move(*one)});
  }
  return all;
}

void Records::put(int number, const Player& player) {
  const std::string record = bytes(number);
  put_bytes(number, amend(record, lunatix::read_player(record), player));
}

std::vector<std::string> Records::faults() {
  std::vector<std::string> all;
  for (int number = 1; number <= count(); ++number) {
    const std::string record = bytes(number);
    if (const auto damage = lunatix::damage_in(record); damage && !lunatix::is_vacant(record))
      all.push_back(
          fmt::format("{}: record {} is damaged: {}", players_.string(), number, *damage));
  }
  if (const std::size_t spare = all_bytes().size() % record_bytes; spare != 0) {
    all.push_back(fmt::format("{}: record {} is damaged: it is short, with {} of its {} bytes",
                              players_.string(), count() + 1, spare, record_bytes));
  }
  const Path names = home_.names();
  int number = 0;
  for (const std::string& line : read_lines(names)) {
    ++number;
    if (!line.empty() && !lunatix::read_name(line))
      all.push_back(fmt::format("{}: line {} is damaged: it has no tilde", names.string(), number));
  }
  if (number == 0 && !residents().empty())
    all.push_back(fmt::format("{} is missing or empty, though there are players", names.string()));
  if (number > 0 && !exists(players_))
    all.push_back(fmt::format("{} is missing, though there are names", players_.string()));
  return all;
}

std::optional<int> Records::number_of(std::string_view real_name) {
  for (const std::string& line : read_lines(home_.names())) {
    const auto name = lunatix::read_name(line);
    if (!name || name->alias.empty() || !iequals(name->real, real_name)) continue;
    for (int number = 1; number <= count(); ++number) {
      if (iequals(alias_in(number), name->alias)) return number;
    }
  }
  return std::nullopt;
}

bool Records::is_taken(std::string_view alias) {
  for (int number = 1; number <= count(); ++number) {
    if (lunatix::read_alike(alias_in(number), alias)) return true;
  }
  return lunatix::read_alike(alias, lunatix::deleted_alias);
}

std::optional<int> Records::vacancy() {
  // A newcomer may be the owner of what is damaged, and must not be cut off from it.
  if (!faults().empty()) return std::nullopt;
  int number = 1;
  while (number <= count() && !lunatix::is_vacant(bytes(number))) ++number;
  return number <= lunatix::most_players ? std::optional(number) : std::nullopt;
}

void Records::admit(int number, const std::string& real_name, const Player& player) {
  put_bytes(number, write_player(player));
  remove(mailbox(number));
  forget_names(player.alias, real_name);
  append(home_.names(), {lunatix::write_name({real_name, player.alias})});
}

void Records::discharge(int number) {
  Player leaving = player(number).value();
  forget_names(leaving.alias, std::nullopt);
  leaving.alias = lunatix::deleted_alias;
  put(number, leaving);
  remove(mailbox(number));
}

void Records::forget_names(std::string_view alias, std::optional<std::string_view> real_name) {
  const Path file = home_.names();
  std::vector<std::string> lines = read_lines(file);
  const auto is_stale = [&](const std::string& line) {
    const auto name = lunatix::read_name(line);
    return name && (iequals(name->alias, alias) || (real_name && iequals(name->real, *real_name)));
  };
  if (std::erase_if(lines, is_stale) > 0) replace(file, basic::write_lines(lines));
}

Path Records::mailbox(int number) const { return home_.file(fmt::format("MAIL.{}", number)); }

void Records::post(int number, const lunatix::Letter& letter) {
  append(mailbox(number), write_letter(letter));
}

}  // namespace mudlark::asylum
