#pragma once

#include "dungeon/combat/projectiles.hpp"
#include "dungeon/input/prompts.hpp"

// Asks what to aim at: a foe, any square, or a direction.
namespace mudlark::dungeon {

/// If there is a clear shot at just one foe within `range`, it is aimed at unasked.
void take_aim(Run& run, Target target, WithWay then, int range = longest_shot);

/// The key for what was typed at that question: a target's number, a word of its name, or an offset
/// such as "3 north 2 east".
std::optional<std::string> key_for_target(const Run& run, const Dialogue& question,
                                          std::string_view words);

}  // namespace mudlark::dungeon
