// The commands that show text.

#include <algorithm>

#include "base/strings.hpp"
#include "realm/scripts/order.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

/// Text in which `~bob`, `|bob`, `^bob`, `&bob`, `*bob` and `` `sword `` are worded for each
/// reader.
class Message {
 public:
  explicit Message(const Order& order) : order_(order) {
    const std::string whole = undisguised(order.rest());
    for (std::string_view rest = whole; !rest.empty();) {
      if (take_mention(rest)) continue;
      if (rest[0] == '\\' && rest.size() > 1) rest.remove_prefix(1);
      parts_.back().text += rest[0];
      rest.remove_prefix(1);
    }
  }

  void show(const Character& reader) const {
    if (!reader.link && !eavesdrops(reader)) return;
    // Most lines mention nobody, and so are the same for all of a crowd.
    if (shown_.empty() || parts_.size() > 1 || parts_.front().code != '\0') {
      line_.clear();
      for (const Part& part : parts_) line_.append(wording(part, reader)).append(part.text);
      shown_ = Text().line(capitalised(line_));
    }
    if (reader.link) reader.send(shown_);
    if (reader.script && order_.self != &reader)
      overhear(reader, {.line = line_, .actor = order_.self.character()});
  }

  void show(const Room& room, const Character* except = nullptr) const {
    order_.realm.scripts.spend(room.people.size() / readers_per_step);
    for (const Character& reader : room.people) {
      if (&reader != except) show(reader);
    }
  }

  /// To the players who are awake in the rooms that pass the test.
  template <class Test>
  void broadcast(Test test) const {
    order_.realm.scripts.spend(order_.world.players.size() / readers_per_step);
    for (const Character& player : order_.world.players) {
      if (player.is_awake() && test(*player.room)) show(player);
    }
  }

 private:
  static constexpr int readers_per_step = 4;

  /// A mention, if there is a code, and then plain text.
  struct Part {
    char code = '\0';
    Subject subject;
    std::string text;
  };

  /// A code that names nothing is left as it is, since most are only decoration.
  bool take_mention(std::string_view& rest) {
    if (std::string_view("~|^&*`").find(rest[0]) == std::string_view::npos) return false;
    const bool is_reference = rest.substr(1).starts_with('}');
    std::size_t end = is_reference ? 2 : 1;
    while (end < rest.size() && (is_reference ? is_digit(rest[end]) : is_letter(rest[end]))) ++end;
    const std::string_view name = rest.substr(1, end - 1);
    const Subject subject = rest[0] == '`' ? Subject(order_.object(name)) : order_.character(name);
    if (!subject && !is_reference) return false;
    parts_.push_back({rest[0], subject});
    rest.remove_prefix(end);
    return true;
  }

  static std::string wording(const Part& part, const Character& reader) {
    if (part.code == '\0') return {};
    if (part.code == '`')
      return std::string(part.subject ? name_seen(reader, *part.subject.object()) : "something");
    const Character* who = part.subject.character();
    const bool possessive = part.code == '|' || part.code == '^';
    if (who == &reader) return possessive ? "your" : "you";
    if (!who || part.code == '~' || part.code == '|') {
      return fmt::format("{}{}", who ? name_seen(reader, *who) : "someone", possessive ? "'s" : "");
    }
    return std::string(
        pronoun(std::string_view("sem")[std::string_view("^&*").find(part.code)], *who));
  }

  const Order& order_;
  mutable std::string line_;
  mutable Text shown_;
  std::vector<Part> parts_{1};
};

void send(Order& order) {
  if (const Character* reader = order.take_character()) Message(order).show(*reader);
}

void echo(Order& order) { Message(order).show(order.here); }

void echo_around(Order& order) {
  if (const Character* centre = order.take_character()) Message(order).show(*centre->room, centre);
}

void sound(Order& order) {
  const Message message(order);
  std::set<const Room*> reached{&order.here};
  for (const Exit& exit : order.here.exits) {
    if (exit.to && reached.insert(exit.to).second) message.show(*exit.to);
  }
}

void echo_in_zone(Order& order) {
  const std::string_view word = order.word();
  const auto vnum = parse_int(word);
  if (!vnum) return order.misused();
  const auto zone = std::ranges::find_if(order.world.zones, [&](const Zone& one) {
    return one.record->bottom <= *vnum && *vnum <= one.record->top;
  });
  if (zone == order.world.zones.end()) return order.missing("zone with a room", word);
  Message(order).broadcast([&](const Room& room) { return room.zone == &*zone; });
}

void echo_in_range(Order& order) {
  const auto first = parse_int(order.word());
  const auto last = parse_int(order.word());
  if (!first || !last) return order.misused();
  Message(order).broadcast(
      [&](const Room& room) { return *first <= room.vnum() && room.vnum() <= *last; });
}

void write_to_log(Order& order) {
  order.realm.scripts.spend(100);
  order.realm.hub.log.info("{} notes: {}", order.self.description(), undisguised(order.rest()));
}

// clang-format off
constexpr auto commands = std::to_array<ScriptCommand>({
  {"send", any_owner, send, "WHO TEXT"},
  {"echo", any_owner, echo, "TEXT"},
  {"echoaround", any_owner, echo_around, "WHO TEXT"},
  {"asound", any_owner, sound, "TEXT"},
  {"zoneecho", any_owner, echo_in_zone, "ROOM TEXT"},
  {"recho", any_owner, echo_in_range, "FIRST LAST TEXT"},
  {"log", any_owner, write_to_log, "TEXT"},
});
// clang-format on

}  // namespace

std::span<const ScriptCommand> script_messages() { return commands; }

}  // namespace mudlark::realm
