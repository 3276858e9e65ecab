#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/log.hpp"
#include "tools/report.hpp"

// Runs `mudlark serve`: wires the server together, and runs it until it stops.
namespace mudlark::app {

struct ServeOptions {
  std::string config;
  // Each of these overrides the config file.
  std::optional<std::string> world;
  std::optional<std::string> data;
  std::optional<std::string> bind;
  std::optional<int> port;
  std::optional<int> web_port;
  std::optional<int> ssh_port;
  std::optional<std::uint64_t> seed;
  std::optional<Log::Level> log_level;
  bool only_check = false;
  bool is_private_studio = false;  ///< Only the realm, for one builder, who is given a key.
};

/// Throws Failure.
tools::ExitStatus serve(tools::WorldSource world, const ServeOptions& options);

}  // namespace mudlark::app
