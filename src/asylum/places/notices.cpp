#include <algorithm>

#include "asylum/calendar.hpp"
#include "asylum/places/place.hpp"
#include "base/ranking.hpp"
#include "base/strings.hpp"

// What there is to read: the news, the rankings, the rules and one's own file.
namespace mudlark::asylum {
namespace {

constexpr std::size_t max_headlines = 4;

void show_paper(Visit& visit, const Path& file, std::string_view edition) {
  std::vector<std::string> lines = Transaction(visit.game).read_lines(file);
  visit.screen.heading(fmt::format("The Daily Incident: {}", edition));
  if (lines.empty()) lines.emplace_back("Nothing happened, and an inquiry has cleared everyone.");
  visit.screen.page(lines);
}

std::string_view status_of(PlayerRecords& records, const NumberedPlayer& resident) {
  if (records.is_awake(resident.number)) return "`0awake";
  if (resident.player.life == Life::dead) return "`@dead, on paper";
  return resident.player.guard.empty() ? "`8asleep" : "`6guarded";
}

/// Two short rows for each resident, where the table would not fit.
std::vector<std::string> narrow_rankings(PlayerRecords& records,
                                         const std::vector<NumberedPlayer>& all) {
  std::vector<std::string> rows;
  for (int place = 0; const NumberedPlayer& one : all) {
    const Player& player = one.player;
    rows.push_back(fmt::format("`${:>2}. {}`7, level {}, {}", ++place, named(player), player.level,
                               status_of(records, one)));
    rows.push_back(fmt::format("    `!{} `7experience, {}, {}, {} {}",
                               with_commas(player.experience), counted(player.escapes, "escape"),
                               counted(player.kills, "kill"), player.notches,
                               player.notches == 1 ? "notch" : "notches"));
  }
  return rows;
}

std::vector<std::string> rankings(Visit& visit) {
  PlayerRecords records(visit.game);
  std::vector<NumberedPlayer> all = records.residents();
  rank_by(all, [](const NumberedPlayer& one) {
    return std::tuple(one.player.escapes, one.player.level, one.player.experience);
  });
  if (!visit.screen.is_wide()) return narrow_rankings(records, all);
  std::vector<std::string> rows{"`3      Resident        Escapes Level  Experience Kills Notches"};
  for (const NumberedPlayer& one : all) {
    const Player& player = one.player;
    rows.push_back(fmt::format("`${:>4}  {} `0{:>7} `7{:>5} `!{:>11} `7{:>5} {:>7}  {}",
                               rows.size(), padded(named(player), lunatix::alias_bytes),
                               player.escapes, player.level, with_commas(player.experience),
                               player.kills, player.notches, status_of(records, one)));
  }
  return rows;
}

}  // namespace

void show_headlines(Visit& visit) {
  const std::vector<std::string> news = Transaction(visit.game).read_lines(visit.game.news());
  const bool can_read_on = visit.me.life == Life::alive;
  const std::size_t shown = can_read_on ? std::min(news.size(), max_headlines) : news.size();
  if (can_read_on) visit.screen.tell("`#{}", occasion_on(visit.content, visit.io.today()).notice);
  if (news.empty()) return;
  visit.screen.tell("`%The Daily Incident{}",
                    shown < news.size()
                        ? fmt::format(" `8(N in the corridor has {} more)", news.size() - shown)
                        : "");
  visit.screen.page(std::span(news).last(shown));
}

void show_news(Visit& visit) { show_paper(visit, visit.game.news(), "today"); }

void show_old_news(Visit& visit) { show_paper(visit, visit.game.old_news(), "yesterday"); }

void show_rankings(Visit& visit) {
  visit.screen.heading("The Residents, in Order of Inconvenience");
  visit.screen.page(rankings(visit));
}

void show_rules(Visit& visit) {
  visit.screen.heading("Information for Residents");
  visit.screen.page(visit.content.rules);
}

void show_file(Visit& visit) {
  const Player& me = visit.me;
  const Fighter body = fighter_of(me);
  const auto entry = [&](std::string_view label, const std::string& value) {
    visit.screen.row(fmt::format(" `3{:<15}`7{}", label, value), 16);
  };
  visit.screen.heading(fmt::format("Confidential: {}", formally(me)));
  entry("Level", fmt::format("`%{}`7, {}", me.level, visit.level_text().status));
  entry("Experience", level_of(me) == top_level
                          ? fmt::format("`!{}", with_commas(me.experience))
                          : fmt::format("`!{}`7 of the {} needed", with_commas(me.experience),
                                        with_commas(experience_to_pass(level_of(me)))));
  entry("Health", fmt::format("`0{}`7 of {}", me.hit_points, level(me).hit_points));
  entry("Crazy Bucks", fmt::format("`${}`7 in hand, `${}`7 in the mattress", with_commas(me.money),
                                   with_commas(me.stash)));
  entry("Weapon", fmt::format("{} (attack {})", visit.item(GearKind::weapon, me.weapon.grade).name,
                              body.attack));
  entry("Defence", fmt::format("{} (armour {})",
                               visit.item(GearKind::defence, me.defence.grade).name, body.armour));
  entry("Advantage", me.advantage ? "`#one, unused" : "none");
  entry("Guard", me.guard.empty()
                     ? "none"
                     : fmt::format("{}`7, loyal up to {}", me.guard, bucks(me.guard_pay)));
  entry("Fights left",
        fmt::format("{} in the closet, {} on the ward", me.closet_fights, me.player_fights));
  entry("The Nurse",
        fmt::format("stage {} of {}; notches on the bedpost: {}",
                    std::clamp(me.next_flirt, 1, flirt_stages), flirt_stages, me.notches));
  entry("On record", fmt::format("{}, {} guessed, {}", counted(me.kills, "kill"),
                                 counted(me.codes_guessed, "code"), counted(me.escapes, "escape")));
  entry("Remarks", visit.is_newcomer()
                       ? "Not on the system yet, so cannot be raided or die in the closet."
                       : "Keeps asking to leave. Cause unknown.");
}

}  // namespace mudlark::asylum
