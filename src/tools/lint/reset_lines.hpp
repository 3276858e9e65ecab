#pragma once

#include <optional>
#include <vector>

#include "formats/circle/zone.hpp"

// A zone's reset commands, each with the lines that it depends on.
namespace mudlark::tools::lint {

/// A zone command, with what it takes from the lines above it.
struct ResetLine {
  const circle::ResetCommand& command;
  SourceLocation location;
  /// The positions of the lines that must succeed for it to run: the one before it, or in a J
  /// block the block's master; and in a block, a chance just before it.
  std::optional<std::size_t> after;
  std::optional<std::size_t> chance;
  /// The last mob that a line above loads, or no_vnum.
  circle::Vnum mob = circle::no_vnum;
  bool in_block = false;

  template <class Action>
  const Action* as() const {
    return std::get_if<Action>(&command.action);
  }
  /// What it loads, if anything.
  std::optional<circle::VnumRef> product() const { return circle::vnum_loaded_by(command.action); }
  /// The max of a command that loads.
  std::optional<int> max() const;
};

/// A zone's commands, without the J lines.
std::vector<ResetLine> reset_lines_of(const circle::ZoneRecord& zone);

}  // namespace mudlark::tools::lint
