#include "dungeon/modes/run_talk.hpp"

#include "base/strings.hpp"
#include "session/reports.hpp"

namespace mudlark::dungeon {
namespace {

void say_to_all(MainMenu& speaker, const ActiveRun& active, std::string_view words) {
  const Standing& standing = *speaker.who.standing;
  if (!standing.may_speak())
    return speaker.session.send_line(standing.is_frozen ? frozen_refusal : muted_refusal);
  if (words.empty()) return speaker.session.send_line("Say what?");
  const auto show = [&](MainMenu& listener) {
    const bool is_own = &listener == &speaker;
    if (!is_own && (!listener.hears_watchers || listener.who.standing->ignores(standing))) return;
    const std::string line =
        fmt::format("{}, '{}'", is_own ? "You say" : speaker.who.name + " says", words);
    listener.session.send_line(line, style::speech);
    report_talk(listener.session, "say", speaker.who.name, line);
  };
  show(active.players_menu);
  for (const auto& [account, watcher] : active.watchers) show(watcher->own_menu());
}

void toggle_hush(MainMenu& menu) {
  menu.shared.hub.undo.remember(menu.hears_watchers);
  menu.hears_watchers = !menu.hears_watchers;
  menu.session.send_line(
      menu.hears_watchers ? "You will hear what is said at a run again."
                          : "You will not hear what is said at a run, until you type that again.");
}

}  // namespace

bool talk(MainMenu& menu, const ActiveRun& active, std::string_view line) {
  std::string_view rest = line;
  const std::string_view word = take_word(rest);
  if (iequals(word, "say")) {
    say_to_all(menu, active, trim(rest));
  } else if (iequals(trim(line), "hush")) {
    toggle_hush(menu);
  } else {
    return menu.shared.host.run_command(menu.session, line, HostCommands::quick);
  }
  return true;
}

void talk_or_explain(MainMenu& menu, const ActiveRun& active, std::string_view line) {
  if (!trim(line).empty() && !talk(menu, active, line))
    menu.session.send_line(
        "Type 'say WORDS' to the player and the watchers, or 'hush' not to hear them. There are "
        "also 'reply WORDS', 'tell NAME WORDS', 'chat WORDS', 'who' and 'nochat'.");
}

}  // namespace mudlark::dungeon
