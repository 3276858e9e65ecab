#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/lobby.hpp"

// The part of the lobby that carries talk between games.
namespace mudlark::lobby {

bool Lobby::may_talk(Session& talker, std::string_view words) const {
  const bool silenced =
      std::ranges::any_of(games_, [&](const Game* game) { return game->silences(talker.account); });
  if (silenced || words.empty())
    talker.send_line(silenced ? "The staff have muted you." : "You have not said anything.");
  return !silenced && !words.empty();
}

bool Lobby::OnlinePlayer::hears(const Talk& talk) const {
  Session* listener = session.get();
  if (!listener || !listener->is_open()) return false;
  if (game) return game->hear(*listener, talk);
  show_talk(*listener, talk);
  return true;
}

void Lobby::tell(Session& talker, std::string_view to, std::string_view words) {
  if (!may_talk(talker, words)) return;
  const auto found = online_.find(proper_name(to));
  if (found == online_.end() || !found->second.session ||
      (found->second.game && found->second.game->conceals(found->first)))
    return talker.send_line("Nobody of that name is playing.");
  const Talk talk{Talk::Kind::tell, talker.account, talker.account, std::string(words)};
  if (!found->second.hears(talk)) return talker.send_line(found->first + " cannot hear you.");
  echo_talk(talker, talk, found->first);
}

void Lobby::chat(Session& talker, const std::string& name, std::string_view words) {
  if (!may_talk(talker, words)) return;
  const Talk talk{Talk::Kind::chat, talker.account, name, std::string(words)};
  for (const auto& [account, player] : online_) {
    if (account != talker.account) player.hears(talk);
  }
  echo_talk(talker, talk);
}

void Lobby::relay(const Game& from, const Talk& talk) {
  for (const auto& [account, player] : online_) {
    if (player.game != &from) player.hears(talk);
  }
}

Text Lobby::who_else(const Game* here) const {
  Text text;
  for (const Game* game : games_) {
    if (game == here) continue;
    std::vector<std::string_view> names;
    for (const auto& [account, player] : online_) {
      if (player.game == game && player.session && !game->conceals(account))
        names.emplace_back(account);
    }
    if (!names.empty())
      text.add(style::heading, printable(game->name()) + ": ").line(join(names, ", "));
  }
  return text;
}

}  // namespace mudlark::lobby
