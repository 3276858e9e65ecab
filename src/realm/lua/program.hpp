#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "formats/circle/lib.hpp"
#include "realm/features/behaviours/behaviours.hpp"
#include "realm/lua/vm.hpp"

// A world's Lua files, once they have been run, and what they asked to have called.
namespace mudlark::realm::lua {

class Runtime;

/// A function of a script's.
struct Handler {
  Vm::Kept function;
  std::string file;  ///< Its place, for the errors to which Lua gives none.
  int line = 0;
};

struct ScriptedCommand {
  std::string name;
  std::string usage;
  std::string help;
  std::string skill;
  Position position = Position::resting;
  Rank rank = Rank::mortal;
  std::optional<bool> speaks;
  Handler run;
};

/// By the name of an event.
using Handlers = std::multimap<std::string, Handler, std::less<>>;

struct Program {
  /// Runs each `.lua` file of the folders, in order of name. Null if there are none. What is wrong
  /// is reported as an error.
  static std::shared_ptr<Program> load(std::span<const std::string> folders, const Lib& lib,
                                       Diagnostics& diagnostics);

  /// They point into the program.
  std::vector<BehaviourKind> behaviour_kinds() const;

  std::shared_ptr<Vm> vm = std::make_shared<Vm>();
  const Lib* lib = nullptr;
  Runtime* runtime = nullptr;  ///< Null while the files are being loaded.

  int functions_declared = 0;
  std::deque<ScriptedCommand> commands;
  Handlers listeners;
  Handlers spells;  ///< By id.
  std::map<std::string, Handlers, std::less<>> behaviours;
  std::vector<std::pair<Duration, Handler>> clocks;
};

}  // namespace mudlark::realm::lua
