#pragma once

#include <string>

#include "arena/rules/classic.hpp"

// What an operator can choose of the arena.
namespace mudlark::arena {

struct Options {
  bool classic = false;
  int kick_margin = default_kick_margin;
  std::string shutdown_password;  ///< With none, there is no such command.
};

}  // namespace mudlark::arena
