#include "realm/commands/commands.hpp"
#include "realm/commands/speaking.hpp"

// Channels, such as gossip and shout.
namespace mudlark::realm {
namespace {

struct Channel {
  std::string_view name;
  std::string_view verb;
  std::string_view verbs;
  /// Who has turned it off, or, for the quest channel, on.
  std::optional<Preference> toggle;
  bool zone_only = false;
  int moves = 0;

  bool is_tuned_in(const Character& listener) const {
    return !toggle || listener.prefers(*toggle) == (toggle == Preference::questing);
  }
};

bool may_broadcast(Call& call, const Channel& channel) {
  if (call.rest().empty()) {
    call.usage();
  } else if (!can_be_heard(call)) {
    return false;
  } else if (const int least = call.world.rules().channel_level;
             call.actor.player && call.actor.level < least &&
             channel.toggle != Preference::questing) {
    call.reply("The channels are open from level {}.", least);
  } else if (!channel.is_tuned_in(call.actor)) {
    call.reply("You are not on that channel. Type '{}' to join it.",
               preference_names.at(ordinal(*channel.toggle)));
  } else if (call.actor.moves < channel.moves) {
    call.reply("You have not the breath for it.");
  } else {
    return true;
  }
  return false;
}

/// Returns whether it was said.
bool broadcast(Call& call, const Channel& channel) {
  const Character& speaker = call.actor;
  if (!may_broadcast(call, channel)) return false;
  edit(speaker)->moves -= channel.moves;

  const auto worded = [&](std::string_view name) {
    return Text().line(style::channel,
                       capitalised(fmt::format("{} {}, '{}'", name, channel.verbs, call.rest())));
  };
  const Text named = worded(speaker.name());
  const Text nameless = worded("someone");
  for (const Character& listener : call.world.players()) {
    if (&listener == &speaker || !channel.is_tuned_in(listener) || ignores(listener, speaker))
      continue;
    if (listener.room->has(RoomFlag::soundproof)) continue;
    if (channel.zone_only && (listener.room->zone != speaker.room->zone || !listener.is_awake()))
      continue;
    const bool known = knows_of(listener, speaker);
    const Text& line = known ? named : nameless;
    listener.send(line);
    report_talk(listener, channel.name, known ? speaker.name() : "someone", line.str());
  }
  repeat_back(Act(speaker).on_channel(channel.name).styled(style::channel).saying(call.rest()),
              speaker, fmt::format("You {}, '$T'", channel.verb));
  return true;
}

/// It also reaches those who are in the server's other games.
void do_gossip(Call& call, Host& host, const Game& realm) {
  const Character& speaker = call.actor;
  const Channel gossip{
      .name = "gossip", .verb = "gossip", .verbs = "gossips", .toggle = Preference::no_gossip};
  if (!broadcast(call, gossip) || !speaker.player) return;
  const std::string name = is_concealed(speaker) ? "Someone" : speaker.name();
  host.relay(realm, {Talk::Kind::chat, speaker.standing(), name, std::string(call.rest())});
}

void do_auction(Call& call) {
  broadcast(call, {.name = "auction",
                   .verb = "auction",
                   .verbs = "auctions",
                   .toggle = Preference::no_auction});
}
void do_grats(Call& call) {
  broadcast(call,
            {.name = "grats", .verb = "cheer", .verbs = "cheers", .toggle = Preference::no_grats});
}
void do_qsay(Call& call) {
  broadcast(call, {.name = "quest",
                   .verb = "tell the quest",
                   .verbs = "tells the quest",
                   .toggle = Preference::questing});
}
void do_shout(Call& call) {
  broadcast(call, {.name = "shout",
                   .verb = "shout",
                   .verbs = "shouts",
                   .toggle = Preference::no_shout,
                   .zone_only = true});
}
void do_holler(Call& call) {
  broadcast(call, {.name = "holler",
                   .verb = "holler",
                   .verbs = "hollers",
                   .moves = call.world.rules().holler_moves});
}

}  // namespace

void add_channel_commands(Commands& commands, Host& host, const Game& realm) {
  commands.add({
      {.names = "gossip chat",
       .position = Position::sleeping,
       .run = with(do_gossip, host, realm),
       .usage = "WORDS",
       .help = "Speaks to everyone who is playing. 'nogossip' turns the channel off.",
       .speaks = true},
      {.names = "auction",
       .position = Position::sleeping,
       .run = do_auction,
       .usage = "WORDS",
       .help = "The channel for buying and selling. 'noauction' turns it off.",
       .speaks = true},
      {.names = "grats",
       .position = Position::sleeping,
       .run = do_grats,
       .usage = "WORDS",
       .help = "The channel for congratulations. 'nograts' turns it off.",
       .speaks = true},
      {.names = "qsay",
       .position = Position::resting,
       .run = do_qsay,
       .usage = "WORDS",
       .help = "Speaks to everyone who has typed 'quest'.",
       .speaks = true},
      {.names = "shout",
       .position = Position::resting,
       .run = do_shout,
       .usage = "WORDS",
       .help = "Speaks to those who are awake in this zone. 'noshout' stops you hearing shouts.",
       .speaks = true},
      {.names = "holler",
       .position = Position::resting,
       .run = do_holler,
       .usage = "WORDS",
       .help = "Speaks to everyone, whether they like it or not. It costs 20 moves.",
       .speaks = true},
  });
}

}  // namespace mudlark::realm
