#pragma once

#include "dungeon/state/run.hpp"

// Turns typed words into keys, for those who play in lines.
namespace mudlark::dungeon {

struct LineReply {
  Text text;                ///< Help, or why the line was refused or cut short.
  bool wants_list = false;  ///< The open menu is to be read out in full.
};

/// Turns a line into keys, and gives each to `press_key`, which must press it. Unless every word is
/// understood, no key is pressed.
LineReply press_keys_for_line(const Run& run, std::string_view line,
                              const std::function<void(std::string_view)>& press_key);

}  // namespace mudlark::dungeon
