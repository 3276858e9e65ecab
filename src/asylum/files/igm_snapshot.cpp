#include "asylum/files/igm_snapshot.hpp"

#include <algorithm>

#include "asylum/rules.hpp"
#include "base/folders.hpp"
#include "base/strings.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

using lunatix::record_bytes;

/// The caller's record as the IGM left it, less the changes that no IGM may make.
std::string without_forbidden_changes(std::string_view record, std::string_view before) {
  const std::string legible = lunatix::repair_record(record, before);
  const Player was = lunatix::read_player(before);
  const Player is = lunatix::read_player(legible);
  if (!lunatix::same_name(is.alias, was.alias)) return std::string(before);
  Player allowed = is;
  allowed.alias = was.alias;
  allowed.last_played = was.last_played;
  if (is.level < 1 || is.level > top_level) allowed.level = was.level;
  for (int* amount : {&allowed.money, &allowed.stash, &allowed.experience}) add(*amount, 0);
  return write_changes(legible, is, allowed);
}

}  // namespace

IgmSnapshot::IgmSnapshot(GameFolder& game, int player_number)
    : game_(game), player_number_(player_number) {
  PlayerRecords records(game);
  players_ = records.all_bytes();
  names_ = records.read_lines(game.names());
}

bool IgmSnapshot::undo_damage() const {
  PlayerRecords records(game_);
  // IGMs do not wait for the disk, and the player is about to be shown what they came back with.
  for (const Path& file : {game_.players(), game_.names(), game_.master()}) {
    if (game_.syncs && exists(file)) sync_path(file);
  }
  const bool players = repair_players(records);
  const bool names = repair_names(records);
  records.commit();
  return players || names;
}

bool IgmSnapshot::repair_players(PlayerRecords& records) const {
  const std::string found = records.all_bytes();
  std::string mended = found;
  if (found.size() != players_.size()) {
    mended.resize(found.size() - found.size() % record_bytes);
    mended += players_.substr(std::min(mended.size(), players_.size()));
  }
  for (std::size_t at = 0; at + record_bytes <= players_.size(); at += record_bytes) {
    const std::string was = players_.substr(at, record_bytes);
    const std::string is = mended.substr(at, record_bytes);
    if (std::cmp_equal(at / record_bytes + 1, player_number_)) {
      mended.replace(at, record_bytes, without_forbidden_changes(is, was));
    } else if (!lunatix::damage_in(was) && lunatix::damage_in(is)) {
      mended.replace(at, record_bytes, lunatix::repair_record(is, was));
    }
  }
  while (mended.size() >= players_.size() + record_bytes &&
         lunatix::damage_in(mended.substr(mended.size() - record_bytes)))
    mended.resize(mended.size() - record_bytes);

  if (mended == found) return false;
  records.replace(game_.file("PLAYERS.BAD"), found);
  records.replace(game_.players(), mended);
  return true;
}

/// Puts back the line of each player whom no line leads to any more.
bool IgmSnapshot::repair_names(PlayerRecords& records) const {
  std::set<std::string> orphans;
  for (const NumberedPlayer& one : records.residents()) orphans.insert(lowered(one.player.alias));
  const auto adopts = [&](const std::string& line) {
    const auto name = lunatix::read_name(line);
    return name && orphans.erase(lowered(name->alias)) > 0;
  };
  std::ranges::for_each(records.read_lines(game_.names()), adopts);
  std::vector<std::string> lost;
  std::ranges::copy_if(names_, std::back_inserter(lost), adopts);
  if (!lost.empty()) records.append(game_.names(), lost);
  return !lost.empty();
}

}  // namespace mudlark::asylum
