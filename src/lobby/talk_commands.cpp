#include "base/strings.hpp"
#include "lobby/commands.hpp"

// Commands for talking, and for dealing with those who talk badly.
namespace mudlark::lobby {
namespace {

constexpr std::size_t max_ignored = 100;
constexpr std::size_t max_ignoring_reason_bytes = 200;

void do_tell(CommandCall& call) {
  const std::string to = call.word();
  to.empty() ? call.usage() : call.lobby.tell(call.session, to, call.rest);
}

void do_reply(CommandCall& call) { call.lobby.reply(call.session, call.rest); }

void do_chat(CommandCall& call) {
  const std::string& account = call.session.account;
  call.lobby.chat(call.session,
                  call.lobby.is_concealed(account) ? "Someone" : call.lobby.name_in_talk(account),
                  call.rest);
}

void do_nochat(CommandCall& call) {
  call.reply("{}", call.lobby.toggle_chat(call.session.account)
                       ? "You will hear chat again."
                       : "You will hear no chat until you type that again, or log in again.");
}

void do_who(CommandCall& call) {
  const Text everyone = call.lobby.who_else(nullptr);
  everyone.empty() ? call.reply("Nobody is to be seen just now.") : call.session.send(everyone);
}

void list_ignored(const CommandCall& call, const std::vector<Ignoring>& ignored) {
  std::vector<std::string> entries;
  entries.reserve(ignored.size());
  for (const Ignoring& one : ignored) {
    entries.push_back(one.name + (one.until ? " until " + describe(*one.until) : "") +
                      (one.reason.empty() ? "" : " (" + one.reason + ")"));
  }
  call.reply("You are ignoring {}.", entries.empty() ? "nobody" : join(entries, ", "));
}

void do_ignore(CommandCall& call) {
  Lobby& lobby = call.lobby;
  const Instant now = lobby.hub.timers.now();
  Account own = lobby.accounts.find(call.session.account).value();
  std::erase_if(own.ignored, [&](const Ignoring& one) { return one.until && *one.until <= now; });
  const std::string name = proper_name(call.word());
  if (name.empty()) return list_ignored(call, own.ignored);

  const std::optional<std::string> other = lobby.directory.owner_of(name);
  const bool was_ignored =
      std::erase_if(own.ignored, [&](const Ignoring& one) { return one.name == name; }) > 0;
  if (was_ignored && call.rest.empty()) {
    call.reply("You will hear from {} again.", name);
  } else {
    Ignoring ignoring{.account = other.value_or(""), .name = name};
    std::optional<Duration> duration;
    if (!other || other == own.name) return call.reply("There is no other player of that name.");
    if (lobby.authority_of(*other).rank > 0)
      return call.reply("Staff cannot be ignored, but 'report' works for them too.");
    if (own.ignored.size() >= max_ignored)
      return call.reply("You can ignore no more than {} people.", max_ignored);
    if (!call.take_terms(duration, ignoring.reason)) return;
    if (ignoring.reason.size() > max_ignoring_reason_bytes)
      return call.reply("A reason is at most {} bytes.", max_ignoring_reason_bytes);
    if (duration) ignoring.until = now + *duration;
    own.ignored.push_back(ignoring);
    call.reply("You are now ignoring {}{}.", name, duration ? ", for " + describe(*duration) : "");
  }
  lobby.accounts.save(own);
  lobby.refresh(own.name);
}

std::vector<std::string> with_repeats_counted(const std::vector<std::string>& lines) {
  std::vector<std::string> kept;
  for (auto at = lines.begin(); at != lines.end();) {
    const auto next = std::find_if(at, lines.end(), [&](const auto& line) { return line != *at; });
    kept.push_back(next - at == 1 ? *at : fmt::format("({} times) {}", next - at, *at));
    at = next;
  }
  return kept;
}

void do_report(CommandCall& call) {
  Lobby& lobby = call.lobby;
  const std::string& own = call.session.account;
  const std::string name = proper_name(call.word());
  if (call.rest.empty()) return call.usage();
  const std::optional<std::string> other = lobby.directory.owner_of(name);
  if (!other || other == own) return call.reply("There is no other player of that name.");
  const std::optional<int> number =
      lobby.complaints.open({lobby.hub.timers.now(), own, name, *other, std::string(call.rest),
                             with_repeats_counted(call.session.heard_lately())});
  if (!number)
    return call.reply("The staff have yet to deal with earlier reports. Please tell one of them.");

  const Authority accused = lobby.authority_of(*other);
  lobby.tell_staff(fmt::format("{} has reported {}. Type 'complaints {}'.", own, name, *number),
                   [&](const Authority& staff) { return may_see_complaint(staff, accused); });
  // To someone who is ignoring them already, `ignore` would undo it.
  const bool could_ignore =
      accused.rank == 0 &&
      std::ranges::count(lobby.accounts.find(own).value().ignored, name, &Ignoring::name) == 0;
  call.reply("Thank you. The staff will see that, with the talk that you were lately shown.{}",
             could_ignore ? fmt::format(" Meanwhile you can 'ignore {}'.", name) : "");
}

constexpr auto talk_table = std::to_array<LobbyCommand>({
    {{.names = "tell",
      .usage = "PLAYER WORDS",
      .help = "Speaks privately to someone in any game. If they are away, it is kept for them.",
      .speaks = true,
      .is_quick = true},
     do_tell},
    {{.names = "reply",
      .usage = "WORDS",
      .help = "Answers whoever last sent you a tell.",
      .speaks = true,
      .is_quick = true},
     do_reply},
    {{.names = "chat gossip",
      .usage = "WORDS",
      .help = "Speaks to everyone, in every game.",
      .speaks = true,
      .is_quick = true},
     do_chat},
    {{.names = "nochat",
      .help = "Stops, or starts again, showing you chat. The realm's own gossip has 'nogossip'.",
      .is_quick = true},
     do_nochat},
    {{.names = "who", .help = "Lists who is playing, and where.", .is_quick = true}, do_who},
    {{.names = "ignore",
      .usage = " | PLAYER [DURATION] [REASON]",
      .help = "Stops, or starts again, showing you what a player says, in every game and under any "
              "of their names. Staff cannot be ignored.",
      .is_quick = true},
     do_ignore},
    {{.names = "report",
      .usage = "PLAYER WORDS",
      .help = "Complains to the staff. The talk that you were lately shown goes with it, tells "
              "included.",
      .is_quick = true},
     do_report},
});

}  // namespace

std::span<const LobbyCommand> talk_commands() { return talk_table; }

}  // namespace mudlark::lobby
