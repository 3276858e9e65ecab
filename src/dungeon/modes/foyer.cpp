#include "dungeon/modes/foyer.hpp"

#include "base/strings.hpp"
#include "dungeon/modes/playing.hpp"
#include "dungeon/modes/seat.hpp"
#include "dungeon/rules/ending.hpp"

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

struct Verb {
  std::string_view word;
  std::string_view summary;
  void (*act)(Foyer&, std::string_view rest);
  bool is_for_staff = false;
};

constexpr auto verbs = std::to_array<Verb>({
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
  if (talk(line)) return;
  const std::string_view word = take_word(line);
  if (word.empty()) return play(*this);
  const auto* const verb = std::ranges::find_if(verbs, [&](const Verb& one) {
    return abbreviates(word, one.word) && (who.staff || !one.is_for_staff);
  });
  verb == verbs.end() ? show_choices() : verb->act(*this, trim(line));
}

bool Foyer::talk(std::string_view line) {
  const std::string_view word = take_word(line);
  if (iequals(word, "chat")) {
    dungeon.host.chat(session, who.name, trim(line));
  } else if (iequals(word, "tell")) {
    const std::string_view to = take_word(line);
    dungeon.host.tell(session, to, trim(line));
  } else {
    return false;
  }
  return true;
}

void Foyer::show_choices() {
  Text text;
  text.line();
  for (const Verb& verb : verbs) {
    if (who.staff || !verb.is_for_staff)
      text.add(style::notice, fmt::format("  {:<9}", verb.word)).line(verb.summary);
  }
  session.send(text);
}

void Foyer::come_back(const Text& parting) {
  session.pop();
  session.send(Text().line().add(parting));
  show_choices();
}

}  // namespace mudlark::dungeon
