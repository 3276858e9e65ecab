#include "realm/commands/call.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

template <class Hears>
void echo_to(Call& call, const Roster<Character>& audience, Hears hears) {
  if (call.rest().empty()) return call.usage();
  const Text text = Text().line(call.rest());
  for (const Character& listener : audience) {
    if (&listener == &call.actor || hears(listener)) listener.send(text);
  }
}

void echo(Call& call) {
  echo_to(call, call.room().people, [](const Character& listener) { return listener.is_awake(); });
}

void gecho(Call& call) {
  echo_to(call, call.world.players, [](const Character&) { return true; });
}

void qecho(Call& call) {
  echo_to(call, call.world.players,
          [](const Character& listener) { return listener.prefers(Preference::questing); });
}

void send_or_page(Call& call) {
  const Character* listener = call.any_player();
  if (!listener) return;
  if (call.rest().empty()) return call.usage();
  if (call.verb() == "page") {
    listener->tell(style::harm, "*** {} pages you: {}", call.actor.name(), call.rest());
  } else {
    listener->send(Text().line(call.rest()));
  }
  call.reply("Sent.");
}

void wiznet(Call& call) {
  if (call.rest().empty()) return call.usage();
  if (call.actor.prefers(Preference::no_wiznet))
    return call.reply("You are not on that channel. Type 'nowiz' to join it.");
  for (const Character& listener : call.world.players) {
    if (!listener.is_staff() || listener.prefers(Preference::no_wiznet)) continue;
    listener.tell(style::exits, "[wiznet] {}: {}",
                  knows_of(listener, call.actor) ? call.actor.name() : "Someone", call.rest());
  }
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"echo", Who::immortals, sleeping, echo, "TEXT", "Shows text to the room, with no name on it."},
  {"gecho", Who::gods, dead, gecho, "TEXT", "Shows text to everyone."},
  {"qecho", Who::immortals, dead, qecho, "TEXT", "Shows text to everyone on the quest channel."},
  {"send", Who::gods, sleeping, send_or_page, "PLAYER TEXT", "Shows text to one player."},
  {"page", Who::gods, dead, send_or_page, "PLAYER WORDS", "A tell that cannot be turned off."},
  {"wiznet ;", Who::immortals, dead, wiznet, "WORDS", "Speaks to the rest of the staff."},
});
// clang-format on

}  // namespace

std::span<const Verb> staff_speech_verbs() { return verbs; }

}  // namespace mudlark::realm
