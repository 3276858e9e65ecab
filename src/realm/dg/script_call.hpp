#pragma once

#include <span>

#include "realm/dg/script_context.hpp"

// The statements and commands of scripts, and what each is given.
namespace mudlark::realm {

class ScriptCall;

/// All that there is to know about one statement or command of scripts.
struct ScriptCommand {
  /// One that belongs to owners is written with their initial, as `mecho`, or as `%echo%`.
  std::string_view name;
  Flags<TriggerOwner> owners;  ///< Empty for a statement, which is the same for all.
  void (*run)(ScriptCall&);
  std::string_view usage;
};

inline constexpr Flags<TriggerOwner> any_owner{TriggerOwner::mob, TriggerOwner::object,
                                               TriggerOwner::room};

// Each file of commands has its own table.
std::span<const ScriptCommand> script_statements();
std::span<const ScriptCommand> script_magic_commands();
std::span<const ScriptCommand> script_message_commands();
std::span<const ScriptCommand> script_character_commands();
std::span<const ScriptCommand> script_entity_commands();

/// What a word means at the start of a line, in a script of that kind of owner.
const ScriptCommand* script_command(TriggerOwner kind, std::string_view word);
/// What `%name%` stands for: "oecho ". Empty if it is not a command.
std::string command_word(TriggerOwner kind, std::string_view name);

/// Carries out one line, whose substitutions have been made.
void run_line(ScriptRun& run, std::string_view line);

/// One use of a script's command, and the words that followed it.
class ScriptCall : public ScriptContext {
 public:
  ScriptCall(const ScriptContext& from, const ScriptCommand& command, std::string_view rest,
             int depth)
      : ScriptContext(from), command_(command), rest_(rest), depth_(depth) {}

  std::string_view word();
  std::string_view rest() const;
  /// Only for commands that are for mobs alone.
  const Character& mob() const { return *self.character(); }

  /// Reports that the command is not written as it should be.
  void misused() const;
  void missing(std::string_view kind, std::string_view vnum) const;

  // These take a word. In a live world people and things come and go, so one that is not there is
  // no error, and is only traced; but a vnum that names nothing is one.
  const Character* take_character(SearchRange range = SearchRange::nearby);
  const Room* take_room();
  /// Someone, or with "all" everyone else who is here; but not staff who are exempt.
  std::vector<Id<const Character>> take_victims();
  /// By id.
  Entity take_entity();

  /// Carries out the rest of the line as another command, perhaps as someone or somewhere else.
  void pass_on(Entity as, const Room& at) const;
  /// Has someone do the rest of the line: a mob as if its own script said so, a player as if typed.
  void compel(const Character& someone) const;

 private:
  const ScriptCommand& command_;
  std::string_view rest_;
  int depth_;  ///< How many commands of its line, such as `%at%`, lead up to it.
};

}  // namespace mudlark::realm
