#pragma once

#include "dungeon/state/run.hpp"

// What every counter in town does.
namespace mudlark::dungeon {

/// Takes the money, or says that there is not enough.
bool pay(Run& run, Money price);
/// A menu that stays open, headed by the hero's cash.
Dialogue counter(const Run& run, std::string_view title);
/// Asks for a sum, which may be given as "all".
void ask_for_sum(Run& run, std::string_view question, Money most,
                 std::function<void(Run&, Money)> then);

}  // namespace mudlark::dungeon
