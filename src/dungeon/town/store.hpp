#pragma once

#include "dungeon/state/run.hpp"

// A store's menus, for buying and selling.
namespace mudlark::dungeon {

namespace store_key {
inline constexpr char sell = '-';
inline constexpr char several = '*';
inline constexpr char take_back = '=';
inline constexpr char train = '+';
inline constexpr char coupon = '%';
}  // namespace store_key

/// None of these moves the hero, so a key that is held on the way in buys nothing.
inline constexpr std::string_view shelf_letters = "acdefgimopqrstvwxzACDEFGIMOPQRSTVWXZ";

void open_store(Run& run, Building store);

}  // namespace mudlark::dungeon
