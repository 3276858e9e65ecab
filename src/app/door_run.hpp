#pragma once

#include "net/door/caller_connection.hpp"
#include "tools/report.hpp"

// Runs `mudlark door run`: the asylum, for one caller of a BBS.
namespace mudlark::app {

struct DoorRun {
  std::string folder = ".";
  std::string drop_file;
  bool local = false;
  std::optional<std::string> name;  ///< Of a local player.
  std::optional<int> node;

  // Each of these overrides what the drop file implies.
  bool stdio = false;
  std::optional<int> socket;
  std::optional<int> port;
  std::optional<net::door::CallerConnection::Telnet> telnet;
  std::optional<net::door::Encoding> encoding;

  bool is_muted = false;
  std::string notices;  ///< A file, to which news for other accounts is added.

  std::string fossil;  ///< A DOS command, which is run before each DOS IGM.

  bool whole_lines = false;
  int columns = 80;
  Duration time_limit = 1h;
  Duration idle_time = 5min;
  std::optional<std::uint64_t> seed;
};

/// Plays the asylum with one caller. Throws Failure.
tools::ExitStatus run_door(const DoorRun& options, const std::string& content);

}  // namespace mudlark::app
