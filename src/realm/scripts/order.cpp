#include "realm/scripts/order.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/commands/interpreter.hpp"

namespace mudlark::realm {
namespace {

using enum ScriptError::Kind;

constexpr std::string_view initials = "mow";
/// What one of the game's own commands costs.
constexpr int steps_per_command = 20;

template <class Test>
const ScriptCommand* find_command(Test test) {
  for (const auto table :
       {script_statements(), script_messages(), script_deeds(), script_makings(), script_magic()}) {
    if (const auto found = std::ranges::find_if(table, test); found != table.end()) return &*found;
  }
  return nullptr;
}

/// Returns whether it was a command at all.
bool act(Run& run, Character& actor, std::string_view line) {
  run.realm.scripts.spend(steps_per_command);
  if (run.realm.command_depth < max_command_depth)
    return perform(run.realm, actor, undisguised(line));
  run.complain(limit, "a command was dropped, since {} had set each other off already",
               max_command_depth);
  return true;
}

/// Mobs signal to each other with made-up commands. It is no error if nobody is there to hear.
bool is_signal(const Lib& lib, std::string_view word) {
  return std::ranges::any_of(lib.triggers, [&](const TriggerRecord& trigger) {
    return dg::trigger_types_of(trigger).has(dg::TriggerType::command) &&
           iequals(trim(trigger.argument), word);
  });
}

void obey(const Viewpoint& from, std::string_view line, int depth) {
  std::string_view rest = line;
  const std::string_view word = take_word(rest);
  if (word.empty() || !from.self) return;
  if (depth >= max_command_depth) {
    return from.run.complain(limit, "the line has more than {} commands, one within another",
                             max_command_depth);
  }
  Character* mob = from.self.character();
  if (const ScriptCommand* command = script_command(from.self.kind(), word)) {
    Order order(from, *command, rest, depth);
    command->run(order);
  } else if (!mob || !(act(from.run, *mob, line) || is_signal(from.realm.lib(), word))) {
    from.run.complain(unknown_command, "`{}` is not a command", undisguised(word));
  }
}

}  // namespace

const ScriptCommand* script_command(TriggerOwner kind, std::string_view word) {
  const bool has_initial = !word.empty() && to_lower(word[0]) == initials[ordinal(kind)];
  const ScriptCommand* whole = find_command([&](const ScriptCommand& command) {
    if (command.owners.empty()) return iequals(word, command.name);
    return has_initial && command.owners.has(kind) && iequals(word.substr(1), command.name);
  });
  // A mob's abbreviations are those of the game's own commands.
  if (whole || !has_initial || kind == TriggerOwner::mob) return whole;
  return find_command([&](const ScriptCommand& command) {
    return command.owners.has(kind) && abbreviates(word.substr(1), command.name);
  });
}

std::string command_word(TriggerOwner kind, std::string_view name) {
  const bool known = find_command([&](const ScriptCommand& command) {
    return command.name == name && command.owners.has(TriggerOwner::object) &&
           command.owners != Flags{TriggerOwner::object};
  });
  return known ? fmt::format("{}{} ", initials[ordinal(kind)], name) : "";
}

void obey(Run& run, std::string_view line) { obey(Viewpoint(run), line, 0); }

std::string_view Order::word() { return take_word(rest_); }

std::string_view Order::rest() const { return trim(rest_); }

void Order::misused() const {
  run.complain(misuse, "`{}` must be followed by {}", command_.name, command_.usage);
}

void Order::missing(std::string_view kind, std::string_view vnum) const {
  run.complain(missing_vnum, "there is no {} `{}`", kind, vnum);
}

Character* Order::take_character(Range range) {
  const std::string_view name = word();
  Character* found = character(name, range);
  if (!found) run.trace(fmt::format("nobody is called `{}`", name));
  return found;
}

Room* Order::take_room() {
  const std::string_view name = word();
  Room* found = room(name);
  if (found) return found == &world.limbo ? nullptr : found;
  parse_long(name) ? missing("room", name) : run.trace(fmt::format("nowhere is called `{}`", name));
  return nullptr;
}

std::vector<Id<Character>> Order::take_victims() {
  std::vector<Id<Character>> victims;
  if (std::string_view ahead = rest_; iequals(take_word(ahead), "all")) {
    word();
    for (const Character& other : here.people) {
      if (self != &other) victims.push_back(other.id);
    }
  } else if (const Character* one = take_character(Range::anywhere)) {
    victims.push_back(one->id);
  }
  std::erase_if(victims, [](Id<Character> victim) { return is_exempt(*victim.get()); });
  return victims;
}

Subject Order::take_subject() {
  const std::string_view id = word();
  const Subject found =
      realm.scripts.with_id(dg::number_in(id.substr(id.starts_with('}') ? 1 : 0)));
  if (!found) run.trace(fmt::format("nothing has the id `{}`", id));
  return found;
}

void Order::pass_on(Subject as, Room& at) const {
  obey(Viewpoint(run, as, at), rest(), depth_ + 1);
}

void Order::compel(Character& someone) const {
  std::string_view line = rest();
  const ScriptCommand* command = script_command(TriggerOwner::mob, take_word(line));
  if (someone.is_mob() && command && !command->owners.empty())
    return pass_on(&someone, *someone.room);
  act(run, someone, rest());
}

}  // namespace mudlark::realm
