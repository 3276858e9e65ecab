#pragma once

#include <memory>
#include <optional>

#include "tools/report.hpp"

// `mudlark dungeon check` and `mudlark dungeon bot`, and loading the dungeon's data.
namespace mudlark::dungeon {
class Data;
}

namespace mudlark::tools {

struct DungeonSource {
  std::string folder;   ///< Empty for our own.
  std::string content;  ///< The folder of Mudlark's own data.
};

struct BotOptions {
  int turns = 1'000'000;
  std::uint64_t seed = 1;
  OutputFormat format = OutputFormat::text;
};

/// Throws Failure, naming the first error, if the files have any.
std::shared_ptr<const dungeon::Data> load_dungeon(const DungeonSource& source);
Report check_dungeon(const DungeonSource& source, OutputFormat format);
/// Plays run after run, and fails if one breaks a rule of the game's own state.
Report run_bots(const DungeonSource& source, const BotOptions& options);

}  // namespace mudlark::tools
