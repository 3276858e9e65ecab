#include "dungeon/modes/main_menu.hpp"

#include <ranges>

#include "base/strings.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/modes/active_run.hpp"
#include "dungeon/modes/archives.hpp"
#include "dungeon/modes/playing.hpp"
#include "dungeon/modes/watching.hpp"
#include "dungeon/persistence/run_store.hpp"
#include "session/menu.hpp"

namespace mudlark::dungeon {
namespace {

void list_players(MainMenu& menu, std::string_view) {
  Text text;
  for (const auto& [account, active] : menu.shared.active_runs) {
    const Run& run = active->run();
    text.line(run.stage == Run::Stage::creation
                  ? account + ": making a character"
                  : fmt::format("{}: {}, level {}, {}{}", account, run.hero.title(), run.hero.level,
                                describe_location(run), run.daily ? " (daily)" : ""));
  }
  if (text.empty()) text.line("Nobody is playing just now.");
  menu.session.page(text.add(menu.shared.host.who_else(&menu.shared.game)));
}

void start_watching(MainMenu& menu, std::string_view name) {
  const auto& active_runs = menu.shared.active_runs;
  const auto active = name.empty() && active_runs.size() == 1
                          ? active_runs.begin()
                          : std::ranges::find_if(active_runs, [&](const auto& one) {
                              return abbreviates(name, one.first);
                            });
  if (active != active_runs.end()) {
    return menu.shared.would_spoil(active->second->run().daily, menu.who.name)
               ? menu.session.send_line(spoiler_refusal)
               : watch(menu, active->second);
  }
  if (!active_runs.empty()) menu.session.send_line("Watch whom?");
  list_players(menu, {});
}

void play_daily(MainMenu& menu, std::string_view) {
  const SharedState& shared = menu.shared;
  if (stored_snapshot(shared.hub.ledger, slot_of(menu.who.name, RunKind::daily)) ||
      !shared.history.has_tried(shared.today(), menu.who.name))
    return play(menu, RunKind::daily);
  const Instant midnight{std::chrono::days(shared.today() + 1)};
  menu.session.send_line(fmt::format("You have had today's try. The next is in {}.",
                                     mudlark::describe(midnight - shared.hub.timers.now())));
  show_scores(menu, "daily");
}

void show_news(MainMenu& menu, std::string_view) {
  const std::vector<std::string>& news = menu.shared.history.news();
  Text text;
  for (const std::string& story : std::views::reverse(news)) text.line(story);
  menu.session.page(news.empty() ? text.line("There is no news. Go and make some.") : text);
}

void switch_display(MainMenu& menu, std::string_view) {
  if (menu.in_lines && !menu.session.client().has_cursor)
    return menu.session.send_line("Your client has not agreed to send a key at a time.");
  menu.shared.hub.undo.remember(menu.in_lines);
  menu.in_lines = !menu.in_lines;
  menu.session.send_line(menu.in_lines ? "You will play by typing words."
                                       : "You will play on the whole screen, a key at a time.");
}

void restore(MainMenu& menu, std::string_view name) {
  SharedState& shared = menu.shared;
  const std::optional<std::string> account = shared.host.account_named(name);
  if (!account) return menu.session.send_line("Restore whose run? Give the name of an account.");
  const auto outcome = shared.active_runs.contains(*account)
                           ? Restored::has_a_run
                           : restore_run(shared.hub.ledger, shared.data, *account);
  if (outcome == Restored::none_archived)
    return menu.session.send_line(*account + " has no ended run to restore.");
  if (outcome == Restored::has_a_run)
    return menu.session.send_line(*account + " has another run, which must end first.");
  const int times = shared.history.count_help(*account, &StaffHelp::restores);
  shared.host.log_staff_action(
      menu.who.name, fmt::format("restored the dungeon run of {} ({} in all)", *account, times));
  if (*account != menu.who.name)
    shared.host.notify(*account, "The staff have brought back your last run in the dungeon.");
  menu.session.send_line(
      fmt::format("{}'s run is back, as it was shortly before its end. That makes {} for them.",
                  *account, counted(times, "restore")),
      style::good);
}

constexpr auto menu_entries = std::to_array<MenuEntry<MainMenu>>({
    {.word = "play",
     .summary = "begin a run, or go on with yours (or just press Enter)",
     .run = [](MainMenu& menu, std::string_view) { play(menu); }},
    {.word = "daily",
     .summary = "today's dungeon, the same for all: one try, beside your run",
     .run = play_daily},
    {.word = "watch", .summary = "look over a player's shoulder", .run = start_watching},
    {.word = "who", .summary = "who is playing; 'tell' and 'chat' reach them", .run = list_players},
    {.word = "scores",
     .summary = "the fifty best runs; 'scores daily' has today's",
     .run = show_scores},
    {.word = "news", .summary = "who has done what", .run = show_news},
    {.word = "morgue", .summary = "the files on runs that have ended", .run = show_morgue},
    {.word = "replay", .summary = "watch one of those again", .run = start_replay},
    {.word = "monsters", .summary = "those that you have met", .run = show_monsters},
    {.word = "lines",
     .summary = "switch between the whole screen and typed words",
     .run = switch_display},
    {.word = "restore",
     .summary = "bring back an account's last run",
     .run = restore,
     .is_for_staff = true},
    {.word = "quit",
     .summary = "leave",
     .run = [](MainMenu& menu, std::string_view) { menu.shared.host.leave(menu.session, {}); }},
});

}  // namespace

void MainMenu::on_line(std::string_view line) {
  // The lists and the news may tell of a death that is still being stored.
  session.await(shared.hub.ledger.open_batch());
  follow_screen_reader();
  if (trim(line).empty()) return play(*this);
  if (!iequals(trim(line), "who") && shared.host.run_command(session, line, HostCommands::all))
    return;
  if (!run_menu_command(menu_entries, who, *this, line)) show_choices();
}

void MainMenu::follow_screen_reader() {
  if (!screen_reader_changed()) return;
  shared.hub.undo.remember(had_screen_reader_);
  shared.hub.undo.remember(in_lines);
  had_screen_reader_ = session.client().screen_reader();
  in_lines = !session.client().can_show_screens();
}

void MainMenu::show_choices() { session.send(list_menu(menu_entries, who)); }

void MainMenu::come_back(const Text& parting) {
  session.pop();
  session.send(Text().line().add(parting));
  show_choices();
}

}  // namespace mudlark::dungeon
