#pragma once

#include "dungeon/state/dialogue.hpp"

// Finds what typed words name: a direction, or a choice on a menu.
namespace mudlark::dungeon {

/// "ne", "northeast" or "to the northeast".
const Direction* direction_named(std::string_view words);

/// The choices that fit best: by key, by detail, or by words of the label. With `is_wary`, the
/// first word is also a command's, so alone it names only what a label is: `spike`, but not `up`.
std::vector<const Choice*> choices_named(const Dialogue& menu, std::string_view words,
                                         bool is_wary = false);

}  // namespace mudlark::dungeon
