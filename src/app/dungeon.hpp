#pragma once

#include "tools/dungeon.hpp"

// Runs `mudlark dungeon play`: the dungeon with no server.
namespace mudlark::app {

struct SoloOptions {
  std::string data;  ///< Empty for the user's own folder.
  std::optional<std::uint64_t> seed;
  bool wizard = false;
};

/// The dungeon alone, in this terminal.
tools::ExitStatus play_dungeon(const tools::DungeonSource& source, const SoloOptions& options);

}  // namespace mudlark::app
