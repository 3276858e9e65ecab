// The commands that show text.

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/dg/script_call.hpp"

namespace mudlark::realm {
namespace {

/// Text in which `~bob`, `|bob`, `^bob`, `&bob`, `*bob` and `` `sword `` are worded for each
/// reader.
class ScriptMessage {
 public:
  enum class Kind : std::uint8_t { echo, other };

  explicit ScriptMessage(const ScriptCall& call, Kind kind = Kind::other)
      : call_(call),
        is_act_(!call.world.play().only_room_echoes_are_acts ||
                (kind == Kind::echo && call.self.room())) {
    const std::string whole = unescape_percent(call.rest());
    for (std::string_view rest = whole; !rest.empty();) {
      if (take_mention(rest)) continue;
      if (rest[0] == '\\' && rest.size() > 1) rest.remove_prefix(1);
      parts_.back().text += rest[0];
      rest.remove_prefix(1);
    }
  }

  void show(const Character& reader) const {
    if (!reader.link && !has_act_trigger(reader)) return;
    // Most lines mention nobody, and so are the same for all of a crowd.
    if (shown_.empty() || parts_.size() > 1 || parts_.front().code != '\0') {
      line_.clear();
      for (const Part& part : parts_) line_.append(wording(part, reader)).append(part.text);
      shown_ = Text().line(capitalised(line_));
    }
    if (reader.link) reader.send(shown_);
    if (is_act_ && reader.script && call_.self != &reader)
      call_.world.events.did_witness.announce({reader, line_, call_.self.character()});
  }

  void show(const Room& room, const Character* except = nullptr) const {
    call_.engine.spend(room.people.size() / readers_per_step);
    for (const Character& reader : room.people) {
      if (&reader != except) show(reader);
    }
  }

  /// To the players who are awake in the rooms that pass the test.
  template <class Test>
  void broadcast(Test test) const {
    call_.engine.spend(call_.world.players().size() / readers_per_step);
    for (const Character& player : call_.world.players()) {
      if (player.is_awake() && test(*player.room)) show(player);
    }
  }

 private:
  static constexpr int readers_per_step = 4;

  /// A mention, if there is a code, and then plain text.
  struct Part {
    char code = '\0';
    Entity entity;
    std::string text;
  };

  /// A code that names nothing is left as it is, since most are only decoration.
  bool take_mention(std::string_view& rest) {
    if (std::string_view("~|^&*`").find(rest[0]) == std::string_view::npos) return false;
    const bool is_reference = rest.substr(1).starts_with('}');
    std::size_t end = is_reference ? 2 : 1;
    while (end < rest.size() && (is_reference ? is_digit(rest[end]) : is_letter(rest[end]))) ++end;
    const std::string_view name = rest.substr(1, end - 1);
    const Entity entity = rest[0] == '`' ? Entity(call_.object(name)) : call_.character(name);
    if (!entity && !is_reference) return false;
    parts_.push_back({rest[0], entity});
    rest.remove_prefix(end);
    return true;
  }

  static std::string wording(const Part& part, const Character& reader) {
    if (part.code == '\0') return {};
    if (part.code == '`')
      return std::string(part.entity ? name_seen(reader, *part.entity.object()) : "something");
    const Character* who = part.entity.character();
    const bool possessive = part.code == '|' || part.code == '^';
    if (who == &reader) return possessive ? "your" : "you";
    if (!who || part.code == '~' || part.code == '|') {
      return fmt::format("{}{}", who ? name_seen(reader, *who) : "someone", possessive ? "'s" : "");
    }
    return std::string(
        pronoun(std::string_view("sem")[std::string_view("^&*").find(part.code)], *who));
  }

  const ScriptCall& call_;
  bool is_act_;  ///< Whether act triggers may answer it.
  mutable std::string line_;
  mutable Text shown_;
  std::vector<Part> parts_{1};
};

void dg_send(ScriptCall& call) {
  if (const Character* reader = call.take_character()) ScriptMessage(call).show(*reader);
}

void dg_echo(ScriptCall& call) { ScriptMessage(call, ScriptMessage::Kind::echo).show(call.here); }

void dg_echoaround(ScriptCall& call) {
  if (const Character* centre = call.take_character())
    ScriptMessage(call).show(*centre->room, centre);
}

void dg_asound(ScriptCall& call) {
  const ScriptMessage message(call, ScriptMessage::Kind::echo);
  std::set<const Room*> reached{&call.here};
  for (const Exit& exit : call.here.exits) {
    if (exit.to && reached.insert(exit.to).second) message.show(*exit.to);
  }
}

void dg_zoneecho(ScriptCall& call) {
  const std::string_view word = call.word();
  const auto vnum = parse_int(word);
  if (!vnum) return call.misused();
  const auto zone = std::ranges::find_if(call.world.zones, [&](const Zone& one) {
    return one.record->bottom <= *vnum && *vnum <= one.record->top;
  });
  if (zone == call.world.zones.end()) return call.missing("zone with a room", word);
  ScriptMessage(call).broadcast([&](const Room& room) { return room.zone == &*zone; });
}

void dg_recho(ScriptCall& call) {
  const auto first = parse_int(call.word());
  const auto last = parse_int(call.word());
  if (!first || !last) return call.misused();
  ScriptMessage(call).broadcast(
      [&](const Room& room) { return *first <= room.vnum() && room.vnum() <= *last; });
}

void dg_log(ScriptCall& call) {
  constexpr int steps_per_entry = 100;
  call.engine.spend(steps_per_entry);
  call.engine.log.info("{} notes: {}", call.self.description(), unescape_percent(call.rest()));
}

}  // namespace

std::span<const ScriptCommand> script_message_commands() {
  static constexpr auto commands = std::to_array<ScriptCommand>({
      {.name = "send", .owners = any_owner, .run = dg_send, .usage = "WHO TEXT"},
      {.name = "echo", .owners = any_owner, .run = dg_echo, .usage = "TEXT"},
      {.name = "echoaround", .owners = any_owner, .run = dg_echoaround, .usage = "WHO TEXT"},
      {.name = "asound", .owners = any_owner, .run = dg_asound, .usage = "TEXT"},
      {.name = "zoneecho", .owners = any_owner, .run = dg_zoneecho, .usage = "ROOM TEXT"},
      {.name = "recho", .owners = any_owner, .run = dg_recho, .usage = "FIRST LAST TEXT"},
      {.name = "log", .owners = any_owner, .run = dg_log, .usage = "TEXT"},
  });
  return commands;
}

}  // namespace mudlark::realm
