#include "asylum/night.hpp"

#include <fmt/core.h>

#include "asylum/rules.hpp"
#include "formats/basic.hpp"

namespace mudlark::asylum {
namespace {

/// A game brought from elsewhere has no LASTDAY.DAT, and its players' dates have to do.
std::optional<Date> last_day(Records& records, const Path& file) {
  const std::vector<std::string> lines = records.read_lines(file);
  std::optional<Date> day = lines.empty() ? std::nullopt : lunatix::read_date(lines[0]);
  if (day) return day;
  for (const Resident& resident : records.residents())
    day = std::max(day, resident.player.last_played);
  return day;
}

void put_everyone_to_bed(Records& records, const lunatix::Settings& settings) {
  // A damaged line may be the name that a player is to be kept under.
  const bool may_discharge = records.faults().empty();
  for (auto& [number, player] : records.residents()) {
    if (records.is_awake(number)) continue;
    if (player.idle_days >= most_idle_days) {
      if (!may_discharge || !records.discharge(number)) continue;
      records.report(fmt::format("`%{}`7 has not been seen for ten days, and is counted as cured.",
                                 player.alias));
      continue;
    }
    sleep_through_night(player, settings);
    ++player.idle_days;
    records.put(number, player);
  }
}

}  // namespace

void sleep_through_night(Player& player, const lunatix::Settings& settings) {
  player.tried_escape = player.did_crazy = player.flirted = false;
  player.pranked = player.was_nuisance = player.saw_map = false;
  player.closet_fights = settings.closet_fights;
  player.player_fights = settings.player_fights;
  player.life = player.life == Life::dead ? Life::reviving : Life::alive;
  player.hit_points = std::max(player.hit_points, level(player).hit_points);
  add(player.stash, player.stash / 10);
  // A guard's memory of being paid fades.
  player.guard_pay = static_cast<int>(std::int64_t{player.guard_pay} * 3 / 4);
  if (player.guard_pay <= 0) player.guard.clear();
}

void turn_day(Records& records, const Home& home, Date today, const Book& book, Dice& dice) {
  const Path day_file = home.file("LASTDAY.DAT");
  const std::optional<Date> last = last_day(records, day_file);
  // A node whose clock is a little behind must not take the day back, to be begun again.
  if (last == today + std::chrono::days(1)) return;
  if (const std::string stamp = basic::write_lines({lunatix::write_date(today)});
      records.read(day_file) != stamp)
    records.replace(day_file, stamp);
  if (last >= today) return;

  records.replace(home.old_news(), records.read(home.news()));
  records.replace(home.news(), basic::write_lines({"`3" + dice.pick(book.bulletins)}));
  put_everyone_to_bed(records, home.settings);
}

void clear_stale_wakers(Records& records) {
  for (auto& [number, player] : records.residents()) {
    if (!player.awake || records.is_awake(number)) continue;
    player.awake = false;
    records.put(number, player);
  }
}

}  // namespace mudlark::asylum
