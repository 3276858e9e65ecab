#include "realm/commands/commands.hpp"
#include "realm/commands/speaking.hpp"
#include "session/session.hpp"

// Speaking to the room, and to one person.
namespace mudlark::realm {
namespace {

void do_say(Call& call) {
  if (call.rest().empty()) return call.usage();
  Act act(call.actor);
  act.ignorable()
      .spoken()
      .on_channel("say")
      .styled(style::speech)
      .saying(spoken_words(call))
      .to_room("$n says, '$T'");
  repeat_back(act, call.actor, "You say, '$T'");
  call.world.events.did_say.announce({call.actor, plain_words(call)});
}

void do_emote(Call& call) {
  if (call.rest().empty()) return call.usage();

  Act act(call.actor);
  act.ignorable().saying(call.rest()).to_room("$n $T");
  repeat_back(act, call.actor, "$n $T");
}

void show_tell(const Character& reader, std::string_view talker, const std::string& line) {
  reader.tell(style::whisper, "{}", line);
  report_talk(reader, "tell", talker, capitalised(line));
}

void tell_to(Call& call, const Character& listener) {
  const Character& speaker = call.actor;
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
  show_tell(listener, talker, fmt::format("{} tells you, '{}'", talker, spoken_words(call)));
  if (listener.script)
    call.world.events.did_witness.announce(
        {listener, fmt::format("{} tells you, '{}'", talker, plain_words(call)), &speaker});
  if (listener.session() && speaker.player) listener.session()->last_teller = speaker.name();
  if (listener.prefers(Preference::afk) && knows_of(speaker, listener))
    call.reply("{} is away, and may not answer.", listener.name());
  if (speaker.prefers(Preference::no_repeat)) return call.reply("Said.");
  show_tell(speaker, speaker.name(),
            fmt::format("You tell {}, '{}'", listener.name(), spoken_words(call)));
}

void tell_elsewhere(Call& call, Host& host, std::string_view name) {
  Session* session = call.actor.session();
  if (session && can_be_heard(call)) host.tell(*session, name, plain_words(call));
}

void do_tell(Call& call, Host& host) {
  Selector who(call.raw_word());
  if (who.empty()) return call.usage();
  const Character* listener = call.world.player_named(who.name);
  if (!listener || !knows_of(call.actor, *listener)) listener = call.find_person(who);
  // Someone whose link is lost here may be in another game by now.
  if (listener && (listener->link || listener->is_mob())) return tell_to(call, *listener);
  tell_elsewhere(call, host, who.name);
}

void do_reply(Call& call, Host& host) {
  const std::string teller = call.actor.session() ? call.actor.session()->last_teller : "";
  if (teller.empty()) return call.reply("Nobody has told you anything yet.");
  const Character* listener = call.world.player_named(teller);
  if (!listener || !listener->link) return tell_elsewhere(call, host, teller);
  if (!knows_of(call.actor, *listener) && !call.rest().empty()) {
    // Answering must not give away who it was.
    const std::string& talker = call.actor.name();
    if (!ignores(*listener, call.actor))
      show_tell(*listener, talker, fmt::format("{} replies, '{}'", talker, spoken_words(call)));
    return show_tell(call.actor, talker, fmt::format("You tell someone, '{}'", spoken_words(call)));
  }
  tell_to(call, *listener);
}

void speak_privately(Call& call, const ActMessages& telling) {
  const Character* listener = call.person();
  if (!listener) return;
  if (call.rest().empty()) return call.usage();
  if (listener == &call.actor) return call.reply("You knew that already.");
  Act act(call.actor);
  act.ignorable()
      .at(*listener)
      .saying(spoken_words(call))
      .to_room(telling.room)
      .on_channel("say")
      .styled(style::whisper)
      .to_target(telling.target);
  repeat_back(act, call.actor, telling.actor);
}

void do_whisper(Call& call) {
  speak_privately(
      call, {"You whisper to $N, '$T'", "$n whispers to you, '$T'", "$n whispers in $N's ear."});
}

void do_ask(Call& call) {
  speak_privately(call, {"You ask $N, '$T'", "$n asks you, '$T'", "$n puts a question to $N."});
}

void do_insult(Call& call) {
  constexpr Names<4> barbs{"a damp biscuit", "all hat and no head",
                           "a waste of a good pair of boots", "about as sharp as a dumpling"};
  const Character* victim = call.person();
  if (!victim) return;
  if (victim == &call.actor) return call.reply("You are harder on yourself than anyone.");
  Act(call.actor)
      .ignorable()
      .at(*victim)
      .saying(call.world.dice.pick(barbs))
      .show({"You call $N $T.", "$n calls you $T.", "$n calls $N $T."});
}

}  // namespace

void add_speech_commands(Commands& commands, Host& host) {
  commands.add({
      {.names = "say '",
       .position = Position::resting,
       .run = do_say,
       .usage = "WORDS",
       .help = "Speaks to everyone in the room.",
       .speaks = true},
      {.names = "emote :",
       .position = Position::resting,
       .run = do_emote,
       .usage = "ACTION",
       .help = "Shows the room your name, followed by what you type.",
       .speaks = true},
      {.names = "tell",
       .run = with(do_tell, host),
       .usage = "PLAYER WORDS",
       .help = "Speaks privately to a player, in any game. If they are away, it is kept for them.",
       .speaks = true},
      {.names = "reply",
       .who = Who::players,
       .position = Position::sleeping,
       .run = with(do_reply, host),
       .usage = "WORDS",
       .help = "Answers whoever last sent you a tell.",
       .speaks = true},
      {.names = "whisper",
       .position = Position::resting,
       .run = do_whisper,
       .usage = "SOMEONE WORDS",
       .help = "Speaks privately to someone here. Others see that you did.",
       .speaks = true},
      {.names = "ask",
       .position = Position::resting,
       .run = do_ask,
       .usage = "SOMEONE QUESTION",
       .help = "Whispers a question.",
       .speaks = true},
      {.names = "insult",
       .position = Position::resting,
       .run = do_insult,
       .usage = "SOMEONE",
       .help = "Says something mildly unforgivable.",
       .speaks = true},
  });
}

}  // namespace mudlark::realm
