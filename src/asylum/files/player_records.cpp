#include "asylum/files/player_records.hpp"

#include <algorithm>

#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

/// So that their PLAYERS.DAT stays within the limit on a file's size.
constexpr int max_away = 60'000;

}  // namespace

PlayerRecords::PlayerRecords(GameFolder& game)
    : Transaction(game), PlayerFiles(*this, game.master()), game_(game) {}

std::vector<std::string> PlayerRecords::faults() {
  std::vector<std::string> all = damage();
  std::ranges::move(away().damage(), std::back_inserter(all));
  return all;
}

bool PlayerRecords::is_taken(std::string_view alias) {
  return find_alias(alias) || away().find_alias(alias) ||
         lunatix::same_name(alias, lunatix::deleted_alias);
}

std::optional<int> PlayerRecords::vacancy() {
  // A caller who seems new may own a damaged record, and a second player would hide it from them.
  if (!faults().empty()) return std::nullopt;
  const int number = first_vacant();
  return number <= lunatix::max_players ? std::optional(number) : std::nullopt;
}

bool PlayerRecords::move_away(int number) {
  PlayerFiles absent = away();
  if (absent.first_vacant() > max_away) return false;
  move(number, absent);
  return true;
}

bool PlayerRecords::bring_back(std::string_view name) {
  if (number_of(name)) return false;
  PlayerFiles absent = away();
  const std::optional<int> number = absent.number_of(name);
  if (!number) return false;
  if (!vacancy()) throw Failure("PLAYERS.DAT has no room for a player who has come back");
  absent.move(*number, *this);
  return true;
}

}  // namespace mudlark::asylum
