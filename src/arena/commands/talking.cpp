#include "arena/commands/call.hpp"
#include "session/reports.hpp"

// Speech and chat. Tells are the lobby's.
namespace mudlark::arena {
namespace {

using namespace roles;

void speak(Call& call) {
  if (call.rest.empty()) return call.reply("You have not said anything.");
  const std::string name = call.visitor.name();
  for (const auto& [account, other] : call.world.visitors) {
    if (!call.visitor.is_with(*other) ||
        other->session.standing->ignores(*call.visitor.session.standing))
      continue;
    if (call.name == "emote") {
      const std::string action = fmt::format("{} {}", name, call.rest);
      other->session.send_line(action);
      other->session.note_heard(action);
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

constexpr auto talking_table = std::to_array<Command>({
    {.names = "say",
     .classic = anyone,
     .full = anyone,
     .run = speak,
     .usage = "WORDS",
     .help = "Speaks to those who are where you are.",
     .speaks = true},
    {.names = "emote",
     .classic = anyone,
     .full = anyone,
     .run = speak,
     .usage = "ACTION",
     .help = "Shows them your name, followed by what you type.",
     .speaks = true},
    {.names = "chat",
     .classic = with_character,
     .full = with_character,
     .run = chat,
     .usage = "WORDS",
     .help = "Speaks to everyone, in every game.",
     .speaks = true},
});

}  // namespace

std::span<const Command> talking_commands() { return talking_table; }

}  // namespace mudlark::arena
