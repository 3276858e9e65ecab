#include "realm/commands/commands.hpp"
#include "realm/commands/speaking.hpp"
#include "session/session.hpp"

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
  bool reaches(const Character& listener, const Character& speaker) const {
    if (!is_tuned_in(listener) || ignores(listener, speaker)) return false;
    if (listener.room->has(RoomFlag::soundproof)) return false;
    return !zone_only || (listener.room->zone == speaker.room->zone && listener.is_awake());
  }
};

constexpr Channel gossip_channel{
    .name = "gossip", .verb = "gossip", .verbs = "gossips", .toggle = Preference::no_gossip};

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

  const std::string words = spoken_words(call);
  const auto worded = [&](std::string_view name) {
    return Text().line(style::channel,
                       capitalised(fmt::format("{} {}, '{}'", name, channel.verbs, words)));
  };
  const Text named = worded(speaker.name());
  const Text nameless = worded("someone");
  for (const Character& listener : call.world.players()) {
    if (&listener == &speaker || !channel.reaches(listener, speaker)) continue;
    const bool known = knows_of(listener, speaker);
    const Text& line = known ? named : nameless;
    listener.send(line);
    report_talk(listener, channel.name, known ? speaker.name() : "someone", line.str());
  }
  repeat_back(Act(speaker).on_channel(channel.name).styled(style::channel).saying(words), speaker,
              fmt::format("You {}, '$T'", channel.verb));
  return true;
}

/// It also reaches those who are in the server's other games.
void do_gossip(Call& call, Host& host, const Game& realm) {
  const Character& speaker = call.actor;
  if (!broadcast(call, gossip_channel) || !speaker.player) return;
  const std::string name = is_concealed(speaker) ? "Someone" : speaker.name();
  host.relay(realm, {Talk::Kind::chat, speaker.standing(), name, plain_words(call)});
}

/// The line that onlookers see of a social, at someone anywhere. Explains why there is none.
std::string_view gesture_from_afar(Call& call, const Social& social, Act& act) {
  std::string_view line = social.alone.room;
  if (!call.rest().empty() && !social.at_other.actor.empty()) {
    const Character* target = call.anyone();
    if (!target) return {};
    act.at(*target);
    line = target == &call.actor ? social.at_self.room : social.at_other.room;
    if (target->position < social.target_position) line = {};
  }
  if (line.empty()) call.reply("There would be nothing for anyone to see.");
  return line;
}

void do_gemote(Call& call) {
  if (!may_broadcast(call, gossip_channel)) return;
  Act act(call.actor);
  act.even_asleep().on_channel(gossip_channel.name).styled(style::channel);
  const std::string_view whole = call.rest();
  const std::string_view first = call.raw_word();
  const Commands::Entry* entry = call.interpreter.commands.find(
      first, [&](const Command& one) { return one.social && one.is_open_to(call.actor); });
  std::string_view line = "$n $T";
  if (entry && iequals(entry->name, first)) {
    line = gesture_from_afar(call, *entry->command->social, act);
  } else {
    act.saying(whole);
  }
  if (line.empty()) return;
  for (const Character& listener : call.world.players()) {
    if (&listener == &call.actor || gossip_channel.reaches(listener, call.actor))
      act.to(listener, fmt::format("[Gossip] $U{}", line));
  }
}

void do_history(Call& call) {
  constexpr Names<11> channels{"all",   "say",    "gossip",  "wiznet", "tell", "shout",
                               "grats", "holler", "auction", "group",  "quest"};
  const auto which = find_abbreviation(call.word(), channels);
  if (!which) return call.reply("After 'history' comes one of: {}.", join(channels, ", "));
  const Session* session = call.actor.session();
  if (!session) return;
  Text text;
  for (const HeardLine* line :
       session->talk_history.latest(*which == 0 ? "" : channels.at(*which))) {
    const std::chrono::hh_mm_ss time(line->when.time_since_epoch() % 24h);
    text.line(
        fmt::format("{:02}:{:02} {}", time.hours().count(), time.minutes().count(), line->text));
  }
  text.empty() ? call.reply("You have heard nothing there since you logged in.")
               : call.actor.page(text);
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
      {.names = "gemote",
       .position = Position::sleeping,
       .run = do_gemote,
       .usage = "ACTION | SOCIAL | SOCIAL SOMEONE",
       .help = "Shows an action or a social to everyone on the gossip channel.",
       .speaks = true},
      {.names = "history",
       .who = Who::players,
       .run = do_history,
       .usage = "all | CHANNEL",
       .help = "Shows again the last hundred lines of talk, or of one kind, such as tell or "
               "gossip. Its times are UTC."},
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
