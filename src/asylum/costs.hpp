#pragma once

#include "asylum/content.hpp"
#include "asylum/rules.hpp"

// What a choice in the closet, or a shift on the week's scheme, takes from a player.
namespace mudlark::asylum {

/// "20 bucks", "6 health" or "1 closet fight".
std::string describe(Content::Cost cost, const Player& player);
bool can_afford(Content::Cost cost, const Player& player);
/// Takes as much as there is, short of the last hit point. Describes what it took, if anything.
std::optional<std::string> charge(Content::Cost cost, Player& player);

}  // namespace mudlark::asylum
