#include "realm/interpreter/call.hpp"
#include "realm/staff/staff.hpp"

// Staff's ways of speaking.
namespace mudlark::realm {
namespace {

template <class Hears>
void echo_to(Call& call, const EntityList<const Character>& audience, Hears hears) {
  if (call.rest().empty()) return call.usage();
  const Text text = Text().line(call.rest());
  for (const Character& listener : audience) {
    if (&listener == &call.actor || hears(listener)) listener.send(text);
  }
}

void do_echo(Call& call) {
  echo_to(call, call.room().people, [](const Character& listener) { return listener.is_awake(); });
}

void do_gecho(Call& call) {
  echo_to(call, call.world.players(), [](const Character&) { return true; });
}

void do_qecho(Call& call) {
  echo_to(call, call.world.players(),
          [](const Character& listener) { return listener.prefers(Preference::questing); });
}

void do_send_or_page(Call& call) {
  const Character* listener = call.any_player();
  if (!listener) return;
  if (call.rest().empty()) return call.usage();
  if (call.name() == "page") {
    listener->tell(style::harm, "*** {} pages you: {}", call.actor.name(), call.rest());
  } else {
    listener->send(Text().line(call.rest()));
  }
  call.reply("Sent.");
}

void do_wiznet(Call& call) {
  if (call.rest().empty()) return call.usage();
  if (call.actor.prefers(Preference::no_wiznet))
    return call.reply("You are not on that channel. Type 'nowiz' to join it.");
  for (const Character& listener : call.world.players()) {
    if (!listener.is_staff() || listener.prefers(Preference::no_wiznet)) continue;
    listener.tell(style::exits, "[wiznet] {}: {}",
                  knows_of(listener, call.actor) ? call.actor.name() : "Someone", call.rest());
  }
}

}  // namespace

void add_staff_speech_commands(Commands& commands) {
  commands.add({
      {.names = "echo",
       .who = Who::immortals,
       .position = Position::sleeping,
       .run = do_echo,
       .usage = "TEXT",
       .help = "Shows text to the room, with no name on it.",
       .speaks = true},
      {.names = "gecho",
       .who = Who::gods,
       .run = do_gecho,
       .usage = "TEXT",
       .help = "Shows text to everyone.",
       .speaks = true},
      {.names = "qecho",
       .who = Who::immortals,
       .run = do_qecho,
       .usage = "TEXT",
       .help = "Shows text to everyone on the quest channel.",
       .speaks = true},
      {.names = "send",
       .who = Who::gods,
       .position = Position::sleeping,
       .run = do_send_or_page,
       .usage = "PLAYER TEXT",
       .help = "Shows text to one player.",
       .speaks = true},
      {.names = "page",
       .who = Who::gods,
       .run = do_send_or_page,
       .usage = "PLAYER WORDS",
       .help = "A tell that cannot be turned off.",
       .speaks = true},
      {.names = "wiznet ;",
       .who = Who::immortals,
       .run = do_wiznet,
       .usage = "WORDS",
       .help = "Speaks to the rest of the staff.",
       .speaks = true},
  });
}

}  // namespace mudlark::realm
