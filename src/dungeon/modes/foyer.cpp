#include "dungeon/modes/foyer.hpp"

#include "base/strings.hpp"
#include "dungeon/modes/playing.hpp"
#include "dungeon/modes/seat.hpp"
#include "dungeon/rules/ending.hpp"
#include "session/menu.hpp"

namespace mudlark::dungeon {
namespace {

void list_players(Foyer& foyer, std::string_view) {
  Text text;
  for (const auto& [account, seat] : foyer.dungeon.seats) {
    const Run& run = seat->run();
    text.line(run.stage == Run::Stage::creation
                  ? account + ": making a character"
                  : fmt::format("{}: {}, level {}, {}", account, run.hero.title(), run.hero.level,
                                whereabouts(run)));
  }
  if (text.empty()) text.line("Nobody is playing just now.");
  foyer.session.page(text.add(foyer.dungeon.host.who_else(&foyer.dungeon)));
}

void start_watching(Foyer& foyer, std::string_view name) {
  const auto& seats = foyer.dungeon.seats;
  const auto seat = name.empty() && seats.size() == 1
                        ? seats.begin()
                        : std::ranges::find_if(
                              seats, [&](const auto& one) { return abbreviates(name, one.first); });
  if (seat != seats.end()) return watch(foyer, *seat->second);
  if (!seats.empty()) foyer.session.send_line("Watch whom?");
  list_players(foyer, {});
}

void show_scores(Foyer& foyer, std::string_view) {
  const Table scores = foyer.dungeon.annals.scores();
  scores.rows.empty() ? foyer.session.send_line("Nobody has finished a run yet.")
                      : foyer.session.page(scores);
}

void show_news(Foyer& foyer, std::string_view) {
  const std::vector<std::string>& news = foyer.dungeon.annals.news();
  Text text;
  std::for_each(news.rbegin(), news.rend(), [&](const std::string& story) { text.line(story); });
  foyer.session.page(news.empty() ? text.line("There is no news. Go and make some.") : text);
}

void switch_display(Foyer& foyer, std::string_view) {
  if (foyer.in_lines && !foyer.session.client().has_cursor)
    return foyer.session.send_line("Your client has not said that it can draw a whole screen.");
  foyer.in_lines = !foyer.in_lines;
  foyer.session.send_line(foyer.in_lines ? "You will play by typing words."
                                         : "You will play on the whole screen, a key at a time.");
}

void restore(Foyer& foyer, std::string_view name) {
  Dungeon& dungeon = foyer.dungeon;
  const std::optional<std::string> account = dungeon.host.account_named(name);
  if (!account) return foyer.session.send_line("Restore whose run? Give the name of an account.");
  const auto outcome = dungeon.seats.contains(*account)
                           ? Save::Restored::has_a_run
                           : Save(dungeon.hub, *account).restore(dungeon.data);
  if (outcome == Save::Restored::no_grave)
    return foyer.session.send_line(*account + " has no ended run to restore.");
  if (outcome == Save::Restored::has_a_run)
    return foyer.session.send_line(*account + " has another run, which must end first.");
  const int times = dungeon.annals.count_help(*account, Annals::Help::restore);
  dungeon.hub.log.info("{} restored the dungeon run of {} ({} in all)", foyer.who.name, *account,
                       times);
  foyer.session.send_line(
      fmt::format("{}'s run is back, as it was shortly before its end. That makes {} for them.",
                  *account, counted(times, "restore")),
      style::good);
}

constexpr auto menu = std::to_array<MenuEntry<Foyer>>({
    {"play", "begin a run, or go on with yours (or just press Enter)",
     [](Foyer& foyer, std::string_view) { play(foyer); }},
    {"watch", "look over a player's shoulder", start_watching},
    {"who", "who is playing; 'tell' and 'chat' reach them", list_players},
    {"scores", "the fifty best runs", show_scores},
    {"news", "who has done what", show_news},
    {"lines", "switch between the whole screen and typed words", switch_display},
    {"restore", "bring back an account's last run", restore, true},
    {"quit", "leave",
     [](Foyer& foyer, std::string_view) { foyer.dungeon.host.leave(foyer.session, {}); }},
});

}  // namespace

void Foyer::on_line(std::string_view line) {
  // The lists and the news may tell of a death that is still being stored.
  session.await(dungeon.hub.ledger.open_batch());
  if (talk(line)) return;
  if (trim(line).empty()) return play(*this);
  if (!run_menu_command(menu, who, *this, line)) show_choices();
}

bool Foyer::talk(std::string_view line) {
  if (!iequals(trim(line), "who")) return handle_tell_or_chat(dungeon.host, session, line);
  list_players(*this, {});
  return true;
}

void Foyer::show_choices() { session.send(list_menu(menu, who)); }

void Foyer::come_back(const Text& parting) {
  session.pop();
  session.send(Text().line().add(parting));
  show_choices();
}

}  // namespace mudlark::dungeon
