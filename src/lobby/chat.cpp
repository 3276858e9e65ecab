#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "lobby/lobby.hpp"
#include "session/reports.hpp"

// The part of the lobby that carries talk and news to players, wherever they are.
namespace mudlark::lobby {
namespace {

bool has_something_to_say(Session& talker, std::string_view words) {
  if (!talker.standing->may_speak()) {
    talker.send_line(talker.standing->is_frozen ? frozen_refusal : muted_refusal);
  } else if (words.empty()) {
    talker.send_line("You have not said anything.");
  }
  return talker.standing->may_speak() && !words.empty();
}

/// Returns whether they heard it.
bool pass_on(const Lobby::OnlinePlayer& player, const Talk& talk) {
  Session* listener = player.session.get();
  if (!listener || !listener->is_open() || listener->standing->ignores(talk.speaker)) return false;
  if (talk.kind == Talk::Kind::chat && !player.hears_chat) return false;
  if (player.game && !player.game->can_hear(listener->account, talk.kind)) return false;
  show_talk(*listener, talk);
  return true;
}

void show_inbox(Session& reader, const Directory& directory, std::vector<InboxItem> items) {
  std::erase_if(items, [&](const InboxItem& item) {
    return reader.standing->ignores(
        {.account = item.talker_account, .authority = directory.authority_of(item.talker_account)});
  });
  if (!items.empty()) reader.send(Text().line().line(style::heading, "While you were away:"));
  for (const InboxItem& item : items) {
    const std::string ago = describe(reader.hub().timers.now() - item.when) + " ago";
    if (item.talker.empty()) {
      reader.send_line(fmt::format("{} ({})", item.text, ago), style::notice);
      continue;
    }
    const std::string line = fmt::format("{} told you, '{}' ({})", item.talker, item.text, ago);
    reader.send_line(line, style::whisper);
    report_talk(reader, "tell", item.talker, line);
    reader.last_teller = item.talker;
  }
}

void show_sanctions(Session& reader, const Directory& directory) {
  for (const auto& [state, sanction] : directory.sanctions_on(reader.account)) {
    if (sanction)
      reader.send_line(fmt::format("You are {}{}.{}", state, sanction->describe_end(),
                                   sanction->describe_reason()),
                       style::notice);
  }
}

}  // namespace

std::string Lobby::name_in_talk(const std::string& account) const {
  const Game* game = online_.at(account).game;
  return game ? game->name_of_player(account) : account;
}

bool Lobby::is_concealed(const std::string& account) const {
  const Game* game = session_of(account) ? online_.at(account).game : nullptr;
  return game && game->conceals(account);
}

void Lobby::tell(Session& talker, std::string_view to, std::string_view words) {
  send_tell(talker, to, words, false);
}

void Lobby::reply(Session& talker, std::string_view words) {
  if (talker.last_teller.empty()) return talker.send_line("Nobody has told you anything yet.");
  send_tell(talker, talker.last_teller, words, true);
}

void Lobby::send_tell(Session& talker, std::string_view to, std::string_view words, bool is_reply) {
  if (!has_something_to_say(talker, words)) return;
  const std::optional<std::string> account = directory.owner_of(to);
  if (!account) return talker.send_line("Nobody of that name is playing.");
  if (account == talker.account) return talker.send_line("You knew that already.");

  const std::string name = proper_name(to);
  const Talk talk{Talk::Kind::tell, *talker.standing, name_in_talk(talker.account),
                  std::string(words)};
  const bool is_here = session_of(*account) != nullptr;
  const bool was_heard = is_here && pass_on(online_.at(*account), talk);
  const bool is_hidden = is_concealed(*account);
  if (is_here && !is_hidden)
    return was_heard ? echo_talk(talker, talk, name) : talker.send_line(name + " cannot hear you.");
  // The answer must not give away who is invisible, or that they are here.
  if (is_hidden && is_reply) return echo_talk(talker, talk, "someone");
  if (!was_heard &&
      !directory.inbox.add(*account, {hub.timers.now(), talk.talker, talker.account, talk.words}))
    return talker.send_line(name + " is away, and has too many messages waiting for another.");
  echo_talk(talker, talk, name);
  talker.send_line(name + " is away, and will be told on coming back.");
}

void Lobby::chat(Session& talker, const std::string& name, std::string_view words) {
  if (!has_something_to_say(talker, words)) return;
  const Talk talk{Talk::Kind::chat, *talker.standing, name, std::string(words)};
  for (const auto& [account, player] : online_) {
    if (account != talker.account) pass_on(player, talk);
  }
  echo_talk(talker, talk);
}

void Lobby::relay(const Game& from, const Talk& talk) {
  for (const auto& [account, player] : online_) {
    if (player.game != &from) pass_on(player, talk);
  }
}

bool Lobby::toggle_chat(const std::string& account) {
  bool& hears = online_.at(account).hears_chat;
  hub.undo.remember(hears);
  return hears = !hears;
}

Text Lobby::who_else(const Game* here) const {
  Text text;
  const auto list = [&](const Game* game, const std::string& heading) {
    std::vector<std::string> names;
    for (const auto& [account, player] : online_) {
      if (player.game == game && session_of(account) && !is_concealed(account))
        names.push_back(name_in_talk(account));
    }
    if (!names.empty()) text.add(style::heading, heading + ": ").line(join(names, ", "));
  };
  for (const Game* game : games_) {
    if (game != here) list(game, printable(game->name()));
  }
  list(nullptr, "At the menu");
  return text;
}

void Lobby::notify(const std::string& account, std::string_view news) {
  if (Session* session = session_of(account)) return session->send_line(news, style::notice);
  if (accounts.name_of(account))
    directory.inbox.add(account, {.when = hub.timers.now(), .text = std::string(news)});
}

void Lobby::tell_staff(std::string_view news,
                       const std::function<bool(const Authority&)>& concerns) const {
  for (const std::string& one : directory.staff()) {
    Session* session = session_of(one);
    if (session && concerns(session->standing->authority)) session->send_line(news, style::notice);
  }
}

void Lobby::warn_of_return(const std::string& account, const std::string& address) const {
  for (const std::string& other : directory.sanctioned()) {
    const auto last = accounts.addresses().find(other);
    if (other == account || last == accounts.addresses().end() || last->second != address) continue;
    const int rank = authority_of(other).rank;
    return tell_staff(
        fmt::format("{} is new, and has the same address as {} ({}). Type 'inspect {}'.", account,
                    other, directory.marks_on(other), account),
        [&](const Authority& staff) {
          return staff.may(StaffPermission::inspect) && staff.rank >= rank;
        });
  }
}

void Lobby::catch_up(Session& session) {
  const std::string& account = session.account;
  const auto awaits_them = [&](const auto& entry) {
    return !entry.second.closed &&
           may_see_complaint(session.standing->authority, authority_of(entry.second.account));
  };
  if (const auto open = session.standing->authority.rank > 0
                            ? std::ranges::count_if(complaints.all(), awaits_them)
                            : 0;
      open > 0)
    session.send_line(counted(open, "complaint") + " to look at: type 'complaints'.",
                      style::notice);
  if (!directory.inbox.has_items(account)) return show_sanctions(session, directory);
  hub.ledger.prefetch(directory.inbox.records_of(account), [this, account] {
    Session* reader = session_of(account);
    if (!reader) return;
    hub.turn(reader, [&] {
      show_inbox(*reader, directory, directory.inbox.take(account));
      show_sanctions(*reader, directory);  // Last, since older news may say that one was lifted.
    });
  });
}

}  // namespace mudlark::lobby
