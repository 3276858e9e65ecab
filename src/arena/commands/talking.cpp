
#include "arena/commands/call.hpp"
#include "session/reports.hpp"

namespace mudlark::arena {
namespace {

using namespace states;

void speak(Call& call) {
  if (call.rest.empty()) return call.reply("You have not said anything.");
  const std::string name = call.visitor.name();
  for (const auto& [account, other] : call.arena.visitors) {
    if (!call.visitor.is_with(*other)) continue;
    if (call.verb == "emote") {
      other->session.send_line(fmt::format("{} {}", name, call.rest));
      continue;
    }
    const std::string line =
        fmt::format("{}, '{}'", other == &call.visitor ? "You say" : name + " says", call.rest);
    other->session.send_line(line, style::speech);
    report_talk(other->session, "say", name, line);
  }
}

void chat(Call& call) { call.arena.host.chat(call.visitor.session, call.self().name, call.rest); }

void tell_someone(Call& call) {
  const std::string_view name = call.word();
  // An account comes first: its owner's tells must not reach a gladiator of the same name.
  const Person* person =
      call.arena.host.account_named(name) ? nullptr : call.arena.rolls.find(name);
  call.arena.host.tell(call.visitor.session, person && person->player ? person->account : name,
                       call.rest);
}

void reply(Call& call) {
  call.arena.host.tell(call.visitor.session, call.visitor.last_teller, call.rest);
}

// clang-format off
constexpr auto talking_table = std::to_array<Verb>({
  {"say", always, always, speak, "WORDS", "Speaks to those who are where you are."},
  {"emote", always, always, speak, "ACTION", "Shows them your name, followed by what you type."},
  {"chat", embodied, embodied, chat, "WORDS", "Speaks to everyone, in every game."},
  {"tell", always, always, tell_someone, "NAME WORDS", "Speaks privately to someone, in any game."},
  {"reply", always, always, reply, "WORDS", "Answers whoever last sent you a tell."},
});
// clang-format on

}  // namespace

std::span<const Verb> talking_verbs() { return talking_table; }

}  // namespace mudlark::arena
