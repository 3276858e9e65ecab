#include "tools/lint/script_effects.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"

namespace mudlark::tools::lint {
namespace {

using namespace circle;

/// The `name` of `%name%`, or of a mob's, object's or room's own spelling of it; or else empty.
std::string_view command_in(std::string_view verb) {
  if (verb.size() > 2 && verb[0] == '%' && verb.ends_with('%'))
    return verb.substr(1, verb.size() - 2);
  const bool is_own = verb.starts_with('m') || verb.starts_with('o') || verb.starts_with('w');
  return is_own ? verb.substr(1) : "";
}

/// A field, such as `%self.vnum%`, names something that is in play already.
bool is_worked_out(std::string_view operand) {
  constexpr auto npos = std::string::npos;
  return operand.find('%') != npos && (operand.find('.') == npos || icontains(operand, "%random."));
}

class ScriptReader {
 public:
  explicit ScriptReader(const TriggerRecord& trigger) : trigger_(trigger) {
    for (std::string_view rest = trigger.body; !rest.empty();) read_line(take_line(rest));
  }

  ScriptEffects finish() {
    if (unsure_.empty() && unsure_doors_.empty()) return std::move(script_);
    // A computed vnum is taken to be one of the zone's hundred, or a number that the script
    // assigns.
    const Vnum first = trigger_.vnum - trigger_.vnum % 100;
    for (int i = 0; i < 100 && first <= INT32_MAX - i; ++i) numbers_.push_back(first + i);
    for (std::vector<Vnum>* list : unsure_) {
      list->insert(list->end(), numbers_.begin(), numbers_.end());
    }
    for (const Direction direction : unsure_doors_) {
      for (const Vnum room : numbers_) script_.doors.emplace_back(room, direction);
    }
    return std::move(script_);
  }

 private:
  void read_line(std::string_view line) {
    std::string word = lowered(take_word(line));
    for (; command_in(word) == "at"; word = lowered(take_word(line))) {
      add(script_.other_rooms, take_word(line));
    }
    const std::string_view verb = word;
    const std::string_view command = command_in(verb);
    const std::string_view first = take_word(line);

    if (verb == "set" || verb == "eval") {
      note_numbers(line);
    } else if (command == "teleport") {
      read_teleport(first, take_word(line));
    } else if (command == "goto") {
      add(script_.other_rooms, first);
    } else if (command == "load") {
      add(abbreviates(first, "mobile") ? script_.mobs : script_.objects, take_word(line));
    } else if (command == "transform") {
      add(trigger_.owner == TriggerOwner::mob ? script_.mobs : script_.objects,
          first.substr(first.starts_with('-') ? 1 : 0));
    } else if (command == "door") {
      read_door(first, line);
    } else if (command == "damage") {
      script_.sends_away |= trigger_.owner == TriggerOwner::room;  // tbaMUD's death traps.
    } else if (verb == "wait") {
      script_.waits = true;
    } else if (verb == "attach") {
      add(script_.triggers, first);
    }
  }

  void read_teleport(std::string_view who, std::string_view where) {
    const bool is_player = iequals(who, "all") || (who.starts_with('%') && !iequals(who, "%self%"));
    is_player ? send_to(where) : add(script_.other_rooms, where);
  }

  void send_to(std::string_view where) {
    if (const auto room = parse_int(where)) return script_.destinations.push_back(*room);
    add(script_.guesses, where);
    script_.sends_away = true;
  }

  void read_door(std::string_view room, std::string_view rest) {
    const std::optional<Vnum> from = parse_int(room);
    const std::string_view way = take_word(rest);
    for (const Direction direction : directions) {
      if (!way.starts_with('%') && !abbreviates(way, direction_names.at(ordinal(direction))))
        continue;
      if (from) script_.doors.emplace_back(*from, direction);
      if (!from) unsure_doors_.insert(direction);
    }
    if (!abbreviates(take_word(rest), "room")) return;
    const std::string_view beyond = take_word(rest);
    if (const auto to = parse_int(beyond); from && to)
      return script_.new_exits.push_back({*from, *to});
    send_to(beyond);
  }

  void add(std::vector<Vnum>& list, std::string_view operand) {
    if (const auto vnum = parse_int(operand)) list.push_back(*vnum);
    if (is_worked_out(operand)) unsure_.insert(&list);
  }

  void note_numbers(std::string_view line) {
    for (auto word = take_word(line); !word.empty(); word = take_word(line)) {
      if (const auto number = parse_int(word)) numbers_.push_back(*number);
    }
  }

  const TriggerRecord& trigger_;
  ScriptEffects script_;
  std::vector<Vnum> numbers_;
  std::set<std::vector<Vnum>*> unsure_;  ///< The lists that have an operand which is worked out.
  std::set<Direction> unsure_doors_;
};

}  // namespace

ScriptEffects read_script_effects(const TriggerRecord& trigger) {
  return ScriptReader(trigger).finish();
}

}  // namespace mudlark::tools::lint
