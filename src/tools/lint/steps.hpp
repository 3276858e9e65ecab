#pragma once

#include <optional>
#include <vector>

#include "formats/circle/zone.hpp"

namespace mudlark::tools::lint {

/// A zone command, with what it takes from the lines above it.
struct Step {
  const circle::ResetCommand& command;
  Place place;
  /// The positions of the steps that must succeed for it to run: the one before it, or in a J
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
  std::optional<circle::Mention> product() const { return circle::product_of(command.action); }
  /// The max of a command that loads.
  std::optional<int> most() const;
};

/// A zone's commands, without the J lines.
std::vector<Step> steps_of(const circle::ZoneRecord& zone);

}  // namespace mudlark::tools::lint
