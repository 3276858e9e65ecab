#include "realm/commands/speaking.hpp"
#include "realm/scripts/triggers.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

constexpr std::size_t max_ignored = 100;

void say(Call& call) {
  if (call.rest().empty()) return call.usage();
  Scene scene(call.actor);
  scene.ignorable()
      .spoken()
      .on_channel("say")
      .styled(style::speech)
      .saying(call.rest())
      .to_room("$n says, '$T'");
  repeat_back(scene, call.actor, "You say, '$T'");
  trigger::speech(call.realm, call.actor, call.rest());
}

void emote(Call& call) {
  if (call.rest().empty()) return call.usage();
  if (call.actor.is_marked(Mark::muted)) return call.reply("The staff have muted you.");
  Scene scene(call.actor);
  scene.ignorable().saying(call.rest()).to_room("$n $T");
  repeat_back(scene, call.actor, "$n $T");
}

void confide(const Character& reader, std::string_view talker, const std::string& line) {
  reader.tell(style::whisper, "{}", line);
  report_talk(reader, "tell", talker, capitalised(line));
}

void tell_to(Call& call, Character& listener) {
  Character& speaker = call.actor;
  if (call.rest().empty()) return call.usage();
  if (&listener == &speaker) return call.reply("You knew that already.");
  if (speaker.prefers(Preference::no_tell))
    return call.reply("You have turned tells off. Type 'notell' to turn them on.");
  if (!can_be_heard(call)) return;

  const bool deaf =
      listener.prefers(Preference::no_tell) || listener.room->has(RoomFlag::soundproof);
  if ((deaf && !speaker.is_staff()) || ignores(listener, speaker))
    return call.reply("{} cannot hear you.", listener.name());

  // A voice is known even in the dark.
  const std::string talker = knows_of(listener, speaker) ? speaker.name() : "someone";
  confide(listener, talker, fmt::format("{} tells you, '{}'", talker, call.rest()));
  if (listener.script)
    overhear(listener,
             {.line = fmt::format("{} tells you, '{}'", talker, call.rest()), .actor = &speaker});
  if (listener.player && speaker.player) listener.player->last_teller = speaker.name();
  if (speaker.prefers(Preference::no_repeat)) return call.reply("Said.");
  confide(speaker, speaker.name(), fmt::format("You tell {}, '{}'", listener.name(), call.rest()));
}

void tell_elsewhere(Call& call, std::string_view name) {
  Session* session = call.actor.session();
  if (session && can_be_heard(call)) call.realm.host.tell(*session, name, call.rest());
}

void tell(Call& call) {
  Wanted who(call.raw_word());
  if (who.empty()) return call.usage();
  Character* listener = player_named(call.realm, who.name);
  if (!listener || !knows_of(call.actor, *listener)) listener = call.find_person(who);
  // Someone whose link is lost here may be in another game by now.
  if (listener && (listener->link || listener->is_mob())) return tell_to(call, *listener);
  tell_elsewhere(call, who.name);
}

void reply(Call& call) {
  if (call.player().last_teller.empty()) return call.reply("Nobody has told you anything yet.");
  Character* listener = player_named(call.realm, call.player().last_teller);
  if (!listener || !listener->link) return tell_elsewhere(call, call.player().last_teller);
  if (!knows_of(call.actor, *listener) && !call.rest().empty()) {
    // Answering must not give away who it was.
    const std::string& talker = call.actor.name();
    confide(*listener, talker, fmt::format("{} replies, '{}'", talker, call.rest()));
    return confide(call.actor, talker, fmt::format("You tell someone, '{}'", call.rest()));
  }
  tell_to(call, *listener);
}

void murmur(Call& call, const ActMessages& telling) {
  const Character* listener = call.person();
  if (!listener) return;
  if (call.rest().empty()) return call.usage();
  if (listener == &call.actor) return call.reply("You knew that already.");
  Scene scene(call.actor);
  scene.ignorable()
      .at(*listener)
      .saying(call.rest())
      .to_room(telling.room)
      .on_channel("say")
      .styled(style::whisper)
      .to_target(telling.target);
  repeat_back(scene, call.actor, telling.actor);
}

void whisper(Call& call) {
  murmur(call, {"You whisper to $N, '$T'", "$n whispers to you, '$T'", "$n whispers in $N's ear."});
}

void ask(Call& call) {
  murmur(call, {"You ask $N, '$T'", "$n asks you, '$T'", "$n puts a question to $N."});
}

void insult(Call& call) {
  constexpr Names<4> barbs{"a damp biscuit", "all hat and no head",
                           "a waste of a good pair of boots", "about as sharp as a dumpling"};
  const Character* victim = call.person();
  if (!victim) return;
  if (victim == &call.actor) return call.reply("You are harder on yourself than anyone.");
  Scene(call.actor)
      .ignorable()
      .at(*victim)
      .saying(call.realm.dice.pick(barbs))
      .show({"You call $N $T.", "$n calls you $T.", "$n calls $N $T."});
}

void ignore(Call& call) {
  auto& ignored = call.player().ignored;
  const std::string name = proper_name(call.word());
  if (name.empty())
    return call.reply("You are ignoring {}.", ignored.empty() ? "nobody" : join(ignored, ", "));
  call.actor.changed();
  if (ignored.erase(name) > 0) return call.reply("You will hear from {} again.", name);
  if (name == call.actor.name() || !call.realm.archive.summary(name))
    return call.reply("There is no other player of that name.");
  if (ignored.size() >= max_ignored)
    return call.reply("You can ignore no more than {} people.", max_ignored);
  ignored.insert(name);
  call.reply("You are now ignoring {}.", name);
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"say '", Who::anyone, resting, say, "WORDS", "Speaks to everyone in the room."},
  {"emote :", Who::anyone, resting, emote, "ACTION",
   "Shows the room your name, followed by what you type."},
  {"tell", Who::anyone, dead, tell, "PLAYER WORDS", "Speaks privately to a player, at any distance."},
  {"reply", Who::players, sleeping, reply, "WORDS", "Answers whoever last sent you a tell."},
  {"whisper", Who::anyone, resting, whisper, "SOMEONE WORDS",
   "Speaks privately to someone here. Others see that you did."},
  {"ask", Who::anyone, resting, ask, "SOMEONE QUESTION", "Whispers a question."},
  {"insult", Who::anyone, resting, insult, "SOMEONE", "Says something mildly unforgivable."},
  {"ignore", Who::players, dead, ignore, " | PLAYER",
   "Stops, or starts again, showing you what a player says. Staff cannot be ignored."},
});
// clang-format on

}  // namespace

std::span<const Verb> speech_verbs() { return verbs; }

}  // namespace mudlark::realm
