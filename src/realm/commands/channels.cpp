#include "realm/commands/speaking.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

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

void broadcast(Call& call, const Channel& channel) {
  Character& speaker = call.actor;
  if (call.rest().empty()) return call.usage();
  if (!can_be_heard(call)) return;
  if (!channel.is_tuned_in(speaker)) {
    return call.reply("You are not on that channel. Type '{}' to join it.",
                      preference_names.at(ordinal(*channel.toggle)));
  }
  if (speaker.moves < channel.moves) return call.reply("You have not the breath for it.");
  if (channel.moves > 0) speaker.drifted();
  speaker.moves -= channel.moves;

  const auto worded = [&](std::string_view name) {
    return Text().line(style::channel,
                       capitalised(fmt::format("{} {}, '{}'", name, channel.verbs, call.rest())));
  };
  const Text named = worded(speaker.name());
  const Text nameless = worded("someone");
  for (const Character& listener : call.world.players) {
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
  if (channel.toggle == Preference::no_gossip && speaker.player) {
    const std::string name = call.realm.conceals(speaker.name()) ? "Someone" : speaker.name();
    call.realm.host.relay(call.realm,
                          {Talk::Kind::chat, speaker.name(), name, std::string(call.rest())});
  }
  repeat_back(Scene(speaker).on_channel(channel.name).styled(style::channel).saying(call.rest()),
              speaker, fmt::format("You {}, '$T'", channel.verb));
}

void gossip(Call& call) { broadcast(call, {"gossip", "gossip", "gossips", Preference::no_gossip}); }
void auction(Call& call) {
  broadcast(call, {"auction", "auction", "auctions", Preference::no_auction});
}
void grats(Call& call) { broadcast(call, {"grats", "cheer", "cheers", Preference::no_grats}); }
void qsay(Call& call) {
  broadcast(call, {"quest", "tell the quest", "tells the quest", Preference::questing});
}
void shout(Call& call) {
  broadcast(call, {"shout", "shout", "shouts", Preference::no_shout, true});
}
void holler(Call& call) {
  broadcast(call, {"holler", "holler", "hollers", std::nullopt, false, 20});
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"gossip chat", Who::anyone, sleeping, gossip, "WORDS",
   "Speaks to everyone who is playing. 'nogossip' turns the channel off."},
  {"auction", Who::anyone, sleeping, auction, "WORDS",
   "The channel for buying and selling. 'noauction' turns it off."},
  {"grats", Who::anyone, sleeping, grats, "WORDS",
   "The channel for congratulations. 'nograts' turns it off."},
  {"qsay", Who::anyone, resting, qsay, "WORDS", "Speaks to everyone who has typed 'quest'."},
  {"shout", Who::anyone, resting, shout, "WORDS",
   "Speaks to those who are awake in this zone. 'noshout' stops you hearing shouts."},
  {"holler", Who::anyone, resting, holler, "WORDS",
   "Speaks to everyone, whether they like it or not. It costs 20 moves."},
});
// clang-format on

}  // namespace

std::span<const Verb> channel_verbs() { return verbs; }

}  // namespace mudlark::realm
