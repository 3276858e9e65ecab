#pragma once

#include <memory>
#include <optional>

#include "formats/mobprog/program.hpp"
#include "realm/dg/engine.hpp"
#include "realm/model/world.hpp"

// One firing of a MOBprogram.
namespace mudlark::realm::mobprogs {

/// Whom and what a program is about. Any of them may be absent, or be destroyed as it runs.
struct Parties {
  Entity actor;
  Entity victim;
  Entity object;
  Entity second_object;
  std::optional<Direction> direction;  ///< That in which the actor is leaving.
};

struct Run {
  /// Carries out statements until the program ends. Returns true if it has stopped to wait.
  bool proceed();

  /// What `$n` and its like refer to, by the small letter.
  Entity subject(char code) const;
  /// Logs a mistake at the line that is running.
  void complain(std::string_view message) const;

  ScriptEngine& engine;
  std::shared_ptr<const mobprog::Program> program;
  Id<const Character> mob;
  Parties parties;
  Entity bystander;  ///< `$r`.
  std::size_t position = 0;
  bool has_blocked = false;  ///< It has forbidden the actor's step.
};

bool holds(const mobprog::Condition& condition, const Run& run);

/// With a name or a pronoun in place of each `$` code.
std::string substitute(std::string_view line, const Run& run);

/// Has `mob` carry out one of the commands for programs, or one of the game's own.
void give_command(Run& run, const Character& mob, std::string_view line, int depth = 0);

}  // namespace mudlark::realm::mobprogs
