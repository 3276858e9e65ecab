#include "asylum/maintenance.hpp"

#include <fmt/core.h>

#include "asylum/rules.hpp"
#include "formats/basic.hpp"

namespace mudlark::asylum {
namespace {

/// A game brought from elsewhere has no LASTDAY.DAT, and its players' dates have to do.
std::optional<Date> last_day(PlayerRecords& records, const Path& file) {
  const std::vector<std::string> lines = records.read_lines(file);
  std::optional<Date> day = lines.empty() ? std::nullopt : lunatix::read_date(lines[0]);
  if (day) return day;
  for (const NumberedPlayer& resident : records.residents())
    day = std::max(day, resident.player.last_played);
  return day;
}

void maintain_all_players(PlayerRecords& records, const lunatix::Settings& settings) {
  // Nobody is moved while a file is damaged, since the damaged line may hold their name.
  const bool may_move_away = records.faults().empty();
  for (auto& [number, player] : records.residents()) {
    if (records.is_awake(number)) continue;
    if (player.idle_days >= max_idle_days) {
      if (!may_move_away || !records.move_away(number)) continue;
      records.report(fmt::format("`%{}`7 has not been seen for ten days, and is counted as cured.",
                                 player.alias));
      continue;
    }
    run_player_maintenance(player, settings);
    ++player.idle_days;
    records.put(number, player);
  }
}

}  // namespace

void run_player_maintenance(Player& player, const lunatix::Settings& settings) {
  player.tried_escape = player.did_crazy = player.flirted = false;
  player.pranked = player.was_nuisance = player.saw_map = false;
  player.closet_fights = settings.closet_fights;
  player.player_fights = settings.player_fights;
  player.life = player.life == Life::dead ? Life::reviving : Life::alive;
  player.hit_points = std::max(player.hit_points, level(player).hit_points);
  add(player.stash, interest_on(player.stash));
  // A guard's pay decays by a quarter each day.
  player.guard_pay = static_cast<int>(std::int64_t{player.guard_pay} * 3 / 4);
  if (player.guard_pay <= 0) player.guard.clear();
}

void run_daily_maintenance(PlayerRecords& records, const GameFolder& game, Date today,
                           const Content& content, Dice& dice) {
  const Path day_file = game.file("LASTDAY.DAT");
  const std::optional<Date> last = last_day(records, day_file);
  // A node whose clock is a little behind must not take the day back, to be begun again.
  if (last == today + std::chrono::days(1)) return;
  if (const std::string stamp = basic::write_lines({lunatix::write_date(today)});
      records.read(day_file) != stamp)
    records.replace(day_file, stamp);
  if (last >= today) return;

  records.replace(game.old_news(), records.read(game.news()));
  records.replace(game.news(), basic::write_lines({"`3" + dice.pick(content.bulletins)}));
  maintain_all_players(records, game.settings);
}

void clear_stale_awake_flags(PlayerRecords& records) {
  for (auto& [number, player] : records.residents()) {
    if (!player.awake || records.is_awake(number)) continue;
    player.awake = false;
    records.put(number, player);
  }
}

}  // namespace mudlark::asylum
