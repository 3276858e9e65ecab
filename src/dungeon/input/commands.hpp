#pragma once

#include "dungeon/state/run.hpp"

// The table of commands, by key and by word.
namespace mudlark::dungeon {

struct Command {
  char key;
  std::string_view word;  ///< For those who play in lines.
  std::string_view summary;
  void (*act)(Run&);
  bool is_bare = false;  ///< It never asks a question, so no words may follow it.
  bool is_long = false;  ///< It may take many turns.
};

/// All but the steps.
std::span<const Command> commands();
/// As a menu.
void list_commands(Run& run);

}  // namespace mudlark::dungeon
