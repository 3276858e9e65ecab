#pragma once

#include <optional>
#include <string>

#include "tools/report.hpp"

// The `mudlark door` commands with which a sysop manages the asylum.
namespace mudlark::app {

/// What a sysop does to the asylum's folder. Each job throws Failure.
struct DoorAdmin {
  tools::ExitStatus init() const;
  tools::ExitStatus set() const;
  tools::ExitStatus players() const;
  tools::ExitStatus callers() const;
  tools::ExitStatus assign() const;
  tools::ExitStatus install() const;
  tools::ExitStatus uninstall() const;
  tools::ExitStatus list() const;

  std::string folder;
  tools::OutputFormat format = tools::OutputFormat::text;

  int nodes = 1;
  std::optional<std::string> clinic;
  std::optional<int> closet_fights;
  std::optional<int> player_fights;

  // A player, and the account that is to have them.
  std::string alias;
  std::string account;
  std::optional<int> user_number;
  bool on_server = false;
  bool also = false;

  // Of an IGM.
  std::string title;
  std::string command;
};

}  // namespace mudlark::app
