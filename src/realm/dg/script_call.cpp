#include "realm/dg/script_call.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/interpreter/interpreter.hpp"

namespace mudlark::realm {
namespace {

constexpr std::string_view owner_initials = "mow";
/// What one of the game's own commands costs.
constexpr int steps_per_command = 20;

template <class Test>
const ScriptCommand* find_command(Test test) {
  for (const auto table :
       {script_statements(), script_message_commands(), script_character_commands(),
        script_entity_commands(), script_magic_commands()}) {
    if (const auto found = std::ranges::find_if(table, test); found != table.end()) return &*found;
  }
  return nullptr;
}

/// Returns whether it was a command at all.
bool give_command(ScriptRun& run, const Character& actor, std::string_view line) {
  run.engine.spend(steps_per_command);
  if (run.engine.interpreter.depth() < max_command_depth)
    return run.engine.interpreter.perform(actor, unescape_percent(line));
  run.complain(ScriptErrorKind::limit,
               "a command was dropped, since {} had set each other off already", max_command_depth);
  return true;
}

/// Mobs signal to each other with made-up commands. It is no error if nobody is there to hear.
bool is_signal(const Lib& lib, std::string_view word) {
  return std::ranges::any_of(lib.triggers, [&](const TriggerRecord& trigger) {
    return dg::trigger_types_of(trigger).has(dg::TriggerType::command) &&
           iequals(trim(trigger.argument), word);
  });
}

void run_line(const ScriptContext& from, std::string_view line, int depth) {
  std::string_view rest = line;
  const std::string_view word = take_word(rest);
  if (word.empty() || !from.self) return;
  if (depth >= max_command_depth) {
    return from.run.complain(ScriptErrorKind::limit,
                             "the line has more than {} commands, one within another",
                             max_command_depth);
  }
  const Character* mob = from.self.character();
  if (const ScriptCommand* command = script_command(from.self.kind(), word)) {
    ScriptCall call(from, *command, rest, depth);
    command->run(call);
  } else if (!mob || !(give_command(from.run, *mob, line) || is_signal(from.world.lib(), word))) {
    from.run.complain(ScriptErrorKind::unknown_command, "`{}` is not a command",
                      unescape_percent(word));
  }
}

}  // namespace

const ScriptCommand* script_command(TriggerOwner kind, std::string_view word) {
  const bool has_initial = !word.empty() && to_lower(word[0]) == owner_initials[ordinal(kind)];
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
  return known ? fmt::format("{}{} ", owner_initials[ordinal(kind)], name) : "";
}

void run_line(ScriptRun& run, std::string_view line) { run_line(ScriptContext(run), line, 0); }

std::string_view ScriptCall::word() { return take_word(rest_); }

std::string_view ScriptCall::rest() const { return trim(rest_); }

void ScriptCall::misused() const {
  run.complain(ScriptErrorKind::misuse, "`{}` must be followed by {}", command_.name,
               command_.usage);
}

void ScriptCall::missing(std::string_view kind, std::string_view vnum) const {
  run.complain(ScriptErrorKind::missing_vnum, "there is no {} `{}`", kind, vnum);
}

const Character* ScriptCall::take_character(SearchRange range) {
  const std::string_view name = word();
  const Character* found = character(name, range);
  if (!found) run.trace(fmt::format("nobody is called `{}`", name));
  return found;
}

const Room* ScriptCall::take_room() {
  const std::string_view name = word();
  const Room* found = room(name);
  if (found) return found == &world.limbo() ? nullptr : found;
  parse_long(name) ? missing("room", name) : run.trace(fmt::format("nowhere is called `{}`", name));
  return nullptr;
}

std::vector<Id<const Character>> ScriptCall::take_victims() {
  std::vector<Id<const Character>> victims;
  if (std::string_view ahead = rest_; iequals(take_word(ahead), "all")) {
    word();
    for (const Character& other : here.people) {
      if (self != &other) victims.push_back(other.id);
    }
  } else if (const Character* one = take_character(SearchRange::anywhere)) {
    victims.push_back(one->id);
  }
  std::erase_if(victims, [](Id<const Character> victim) { return is_exempt(*victim.get()); });
  return victims;
}

Entity ScriptCall::take_entity() {
  const std::string_view id = word();
  const Entity found = engine.with_id(dg::number_in(id.substr(id.starts_with('}') ? 1 : 0)));
  if (!found) run.trace(fmt::format("nothing has the id `{}`", id));
  return found;
}

void ScriptCall::pass_on(Entity as, const Room& at) const {
  run_line(ScriptContext(run, as, at), rest(), depth_ + 1);
}

void ScriptCall::compel(const Character& someone) const {
  std::string_view line = rest();
  const ScriptCommand* command = script_command(TriggerOwner::mob, take_word(line));
  if (someone.is_mob() && command && !command->owners.empty())
    return pass_on(&someone, *someone.room);
  give_command(run, someone, rest());
}

}  // namespace mudlark::realm
