#include "asylum/files/snapshot.hpp"

#include <algorithm>

#include "asylum/rules.hpp"
#include "base/strings.hpp"
#include "formats/lunatix/colours.hpp"

namespace mudlark::asylum {
namespace {

using lunatix::record_bytes;

/// The traveller's record as the IGM left it, but for what no IGM may do.
std::string vetted(std::string_view record, std::string_view before) {
  const std::string legible = lunatix::without_nonsense(record, before);
  const Player was = lunatix::read_player(before);
  const Player is = lunatix::read_player(legible);
  if (!lunatix::read_alike(is.alias, was.alias)) return std::string(before);
  Player allowed = is;
  allowed.alias = was.alias;
  allowed.last_played = was.last_played;
  if (is.level < 1 || is.level > top_level) allowed.level = was.level;
  for (int* amount : {&allowed.money, &allowed.stash, &allowed.experience}) add(*amount, 0);
  return amend(legible, is, allowed);
}

}  // namespace

Snapshot::Snapshot(Home& home, int traveller) : home_(home), traveller_(traveller) {
  Records records(home);
  players_ = records.all_bytes();
  names_ = records.read_lines(home.names());
}

bool Snapshot::undo_damage() const {
  Records records(home_);
  const bool players = mend_players(records);
  const bool names = mend_names(records);
  records.commit();
  return players || names;
}

bool Snapshot::mend_players(Records& records) const {
  const std::string found = records.all_bytes();
  std::string mended = found;
  if (found.size() != players_.size()) {
    mended.resize(found.size() - found.size() % record_bytes);
    mended += players_.substr(std::min(mended.size(), players_.size()));
  }
  for (std::size_t at = 0; at + record_bytes <= players_.size(); at += record_bytes) {
    const std::string was = players_.substr(at, record_bytes);
    const std::string is = mended.substr(at, record_bytes);
    if (std::cmp_equal(at / record_bytes + 1, traveller_)) {
      mended.replace(at, record_bytes, vetted(is, was));
    } else if (!lunatix::damage_in(was) && lunatix::damage_in(is)) {
      mended.replace(at, record_bytes, lunatix::without_nonsense(is, was));
    }
  }
  while (mended.size() >= players_.size() + record_bytes &&
         lunatix::damage_in(mended.substr(mended.size() - record_bytes)))
    mended.resize(mended.size() - record_bytes);

  if (mended == found) return false;
  records.replace(home_.file("PLAYERS.BAD"), found);
  records.replace(home_.players(), mended);
  return true;
}

/// Puts back the line of each player whom no line leads to any more.
bool Snapshot::mend_names(Records& records) const {
  std::set<std::string> orphans;
  for (const Resident& one : records.residents()) orphans.insert(lowered(one.player.alias));
  const auto adopts = [&](const std::string& line) {
    const auto name = lunatix::read_name(line);
    return name && orphans.erase(lowered(name->alias)) > 0;
  };
  std::ranges::for_each(records.read_lines(home_.names()), adopts);
  std::vector<std::string> lost;
  std::ranges::copy_if(names_, std::back_inserter(lost), adopts);
  if (!lost.empty()) records.append(home_.names(), lost);
  return !lost.empty();
}

}  // namespace mudlark::asylum
