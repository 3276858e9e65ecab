#pragma once

#include "dungeon/state/run.hpp"

// Savings, loans and interest.
namespace mudlark::dungeon {

/// One night's.
void charge_interest(Bank& bank);
bool is_banned_from_the_bus(const Bank& bank);
void visit_bank(Run& run);

}  // namespace mudlark::dungeon
