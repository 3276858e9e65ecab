#include "lobby/game_menu.hpp"

#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/lobby.hpp"
#include "lobby/remembered_browsers.hpp"
#include "session/menu.hpp"

namespace mudlark::lobby {
namespace {

constexpr int margin_width = 5;

/// By number, key or name. Nothing at all means the first.
Game* find_game(const Lobby& lobby, std::string_view typed) {
  int number = 0;
  for (Game* game : lobby.games()) {
    const bool named = abbreviates(typed, game->key()) || abbreviates(typed, game->name());
    if (parse_int(typed) == ++number || named || typed.empty()) return game;
  }
  return nullptr;
}

}  // namespace

Text menu_of(const Lobby& lobby, const Client& client) {
  Text text;
  text.line();
  int number = 0;
  for (const Game* game : lobby.games()) {
    Text entry = Text(style::heading, printable(game->name())).add(": ").add(game->pitch());
    entry.link(0, entry.str().size(), {std::to_string(++number)});
    Text margin(style::notice, fmt::format("{:3}  ", number));

    const Text rows = wrapped(entry, std::max(client.columns() - margin_width, 0));
    for (std::string_view rest = rows.str(); !rest.empty();) {
      const std::size_t begin = rows.str().size() - rest.size();
      text.add(margin).add(rows, begin, begin + take_line(rest).size()).line();
      margin = {style::plain, std::string(margin_width, ' ')};
    }
  }
  return std::move(text.line().line(
      "Type a number, or who, tell, chat, password or quit. Help lists the rest."));
}

void GameMenu::on_line(std::string_view line) {
  if (lobby_.run_command(session_, line, HostCommands::all)) return;
  std::string_view rest = line;
  const std::string word = lowered(take_word(rest));
  if (word == "quit" || word == "q") {
    session_.send_line("Goodbye for now.");
    sign_out(lobby_, session_);
  } else if (word == "help" || word == "?") {
    session_.page(help_on_host_commands(lobby_, *session_.standing, trim(rest)));
  } else if (Game* game = find_game(lobby_, trim(line))) {
    lobby_.start(session_, *game);
  } else {
    session_.send(menu_of(lobby_, session_.client()));
  }
}

void GameMenu::on_talk(std::string_view line) {
  line = trim(line);
  // The page's "Stay signed in" comes this way, since it must work whatever the player is doing.
  if (line == "account remember" || line == "account forget")
    return void(lobby_.run_command(session_, line, HostCommands::all));
  std::string_view rest = line;
  const std::string word = lowered(take_word(rest));
  const bool is_command =
      rest.empty() ? word == "who" : word == "tell" || word == "reply" || word == "chat";
  if (!line.empty())
    lobby_.run_command(session_, is_command ? std::string(line) : fmt::format("chat {}", line),
                       HostCommands::quick);
}

void GameMenu::on_hang_up() {
  // A session that still exists is being closed on purpose, and is not to be taken up again.
  if (session_.id) return lobby_.tokens.revoke(session_.account);
  const Hub& hub = session_.hub();
  lobby_.tokens.end_at(session_.account, hub.timers.now() + hub.limits.resume_time);
}

void GameMenu::report(Client& client) const {
  if (!client.token) return;
  const std::string_view token = lobby_.tokens.of(session_.account);
  if (client.is_news("Session.Token", Fingerprint::of(token)))
    client.event("Session.Token", boost::json::string(token));
  client.state("Session.ScreenReader", client.chosen.screen_reader.value_or(false));
}

}  // namespace mudlark::lobby
