#pragma once

#include "dungeon/state/run.hpp"

// What every shop's menu needs in order to take money.
namespace mudlark::dungeon {

/// Takes the money, or says that there is not enough.
bool pay(Run& run, Money price);
/// A menu that stays open, headed by the hero's cash.
Dialogue shop_menu(const Run& run, std::string_view title);
/// Asks for a sum, which may be given as "all".
void ask_for_sum(Run& run, std::string_view question, Money max,
                 std::function<void(Run&, Money)> then);

}  // namespace mudlark::dungeon
