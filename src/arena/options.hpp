#pragma once

#include <string>

#include "arena/rules/classic.hpp"

namespace mudlark::arena {

struct Options {
  bool classic = false;
  int kick_margin = manuals_kick_margin;
  std::string shutdown_password;  ///< With none, there is no such command.
};

}  // namespace mudlark::arena
