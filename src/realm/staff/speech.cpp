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

void do_send(Call& call) {
  const Character* listener = call.any_player();
  if (!listener) return;
  if (call.rest().empty()) return call.usage();
  listener->send(Text().line(call.rest()));
  call.reply("Sent.");
}

void page_player(Call& call, const Character& listener) {
  const std::string talker = knows_of(listener, call.actor) ? call.actor.name() : "Someone";
  const std::string line = fmt::format("*** {} pages you: {}", talker, call.rest());
  listener.tell(style::harm, "{}", line);
  report_talk(listener, "tell", talker, line);
}

void do_page(Call& call) {
  if (split_words(call.rest()).size() < 2) return call.usage();
  if (std::string_view rest = call.rest(); iequals(take_word(rest), "all")) {
    if (call.actor.command_rank() < Rank::greater_god)
      return call.reply("You may page only one at a time.");
    call.raw_word();
    for (const Character& listener : call.world.players()) page_player(call, listener);
    return;
  }
  const Character* listener = call.any_player();
  if (!listener) return;
  if (ignores(*listener, call.actor)) return call.reply("{} cannot hear you.", listener->name());
  page_player(call, *listener);
  call.reply("Sent.");
}

bool has_wiznet(const Character& player) { return player.command_rank() >= Rank::immortal; }

void list_wiznet(Call& call) {
  for (const Character& other : call.world.players()) {
    if (!has_wiznet(other) || !other.link || !knows_of(call.actor, other)) continue;
    call.reply("{} is {} the channel{}.", other.name(),
               other.prefers(Preference::no_wiznet) ? "off" : "on",
               other.player->draft ? ", and writing" : "");
  }
}

/// A first * makes it an action, #32 or *32 keeps it from lower levels, and \ has no meaning but to
/// shield what follows it.
void do_wiznet(Call& call) {
  std::string_view words = call.rest();
  if (words == "@") return list_wiznet(call);
  const char sign = words.empty() ? '\0' : words[0];
  const int lowest = call.world.levels().of(Rank::immortal);
  int least = lowest;
  if (std::string_view after = words.substr(words.empty() ? 0 : 1);
      sign == '*' || sign == '#' || sign == '\\') {
    if (sign != '#') words = after;
    if (const auto level = parse_int(take_word(after)); level && sign != '\\') {
      least = std::max(*level, least);
      words = after;
    }
  }
  if (trim(words).empty()) return call.usage();
  if (least > call.actor.command_level()) return call.reply("That level is above your own.");
  if (call.actor.prefers(Preference::no_wiznet))
    return call.reply("You are not on that channel. Type 'nowiz' to join it.");
  const std::string channel = least > lowest ? fmt::format("wiznet {}", least) : "wiznet";
  for (const Character& listener : call.world.players()) {
    if (listener.command_level() < least || listener.prefers(Preference::no_wiznet)) continue;
    const std::string talker = knows_of(listener, call.actor) ? call.actor.name() : "Someone";
    const std::string line =
        fmt::format("[{}] {}{} {}", channel, talker, sign == '*' ? "" : ":", trim(words));
    listener.tell(style::exits, "{}", line);
    report_talk(listener, "wiznet", talker, line);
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
       .run = do_send,
       .usage = "PLAYER TEXT",
       .help = "Shows text to one player.",
       .speaks = true},
      {.names = "page",
       .who = Who::gods,
       .run = do_page,
       .usage = "PLAYER WORDS | all WORDS",
       .help = "A tell that cannot be turned off.",
       .speaks = true},
      {.names = "wiznet ;",
       .who = Who::immortals,
       .run = do_wiznet,
       .usage = "WORDS | *ACTION | #LEVEL WORDS | @",
       .help = "Speaks to the rest of the staff, or to those of a level and up. @ lists who is "
               "listening.",
       .speaks = true},
  });
}

}  // namespace mudlark::realm
