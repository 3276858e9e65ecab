#include "arena/commands/call.hpp"
#include "session/reports.hpp"

// Speech, chat and tells.
namespace mudlark::arena {
namespace {

using namespace roles;

void speak(Call& call) {
  if (call.rest.empty()) return call.reply("You have not said anything.");
  const std::string name = call.visitor.name();
  for (const auto& [account, other] : call.world.visitors) {
    if (!call.visitor.is_with(*other)) continue;
    if (call.name == "emote") {
      other->session.send_line(fmt::format("{} {}", name, call.rest));
      continue;
    }
    const std::string line =
        fmt::format("{}, '{}'", other == &call.visitor ? "You say" : name + " says", call.rest);
    other->session.send_line(line, style::speech);
    report_talk(other->session, "say", name, line);
  }
}

void chat(Call& call) {
  call.interpreter.host.chat(call.visitor.session, call.self().name, call.rest);
}

void tell_someone(Call& call) {
  const std::string_view name = call.word();
  // An account comes first: its owner's tells must not reach a gladiator of the same name.
  const Character* character =
      call.interpreter.host.account_named(name) ? nullptr : call.world.characters.find(name);
  call.interpreter.host.tell(
      call.visitor.session, character && character->visitor ? character->account : name, call.rest);
}

void reply(Call& call) {
  call.interpreter.host.tell(call.visitor.session, call.visitor.last_teller, call.rest);
}

constexpr auto talking_table = std::to_array<Command>({
    {.names = "say",
     .classic = anyone,
     .full = anyone,
     .run = speak,
     .usage = "WORDS",
     .help = "Speaks to those who are where you are."},
    {.names = "emote",
     .classic = anyone,
     .full = anyone,
     .run = speak,
     .usage = "ACTION",
     .help = "Shows them your name, followed by what you type."},
    {.names = "chat",
     .classic = with_character,
     .full = with_character,
     .run = chat,
     .usage = "WORDS",
     .help = "Speaks to everyone, in every game."},
    {.names = "tell",
     .classic = anyone,
     .full = anyone,
     .run = tell_someone,
     .usage = "NAME WORDS",
     .help = "Speaks privately to someone, in any game."},
    {.names = "reply",
     .classic = anyone,
     .full = anyone,
     .run = reply,
     .usage = "WORDS",
     .help = "Answers whoever last sent you a tell."},
});

}  // namespace

std::span<const Command> talking_commands() { return talking_table; }

}  // namespace mudlark::arena
