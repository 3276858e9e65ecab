#pragma once

#include <string>

#include "session/limits.hpp"

namespace mudlark::app {

/// What the file given to `serve --config` says.
struct Config {
  std::string world;  ///< Empty for the starter world.
  std::string data = "data";
  std::string bind = "127.0.0.1";
  int port = 4000;
  Limits limits;
};

/// Prints each mistake, and then throws Failure.
Config read_config(const std::string& path);

}  // namespace mudlark::app
