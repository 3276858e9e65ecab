#include "asylum/costs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace mudlark::asylum {
namespace {

using Cost = Content::Cost;

struct Price {
  int Player::* field;
  int amount;
  int floor = 0;  ///< What must be left.
};

Price price_in(Cost cost, const Player& player) {
  if (cost == Cost::money) return {&Player::money, level(player).fight_money};
  if (cost == Cost::health) return {&Player::hit_points, level(player).hit_points / 4, 1};
  return {&Player::closet_fights, 1};
}

std::string in_words(Cost cost, int amount) {
  if (cost == Cost::health) return fmt::format("{} health", amount);
  return counted(amount, cost == Cost::money ? "buck" : "closet fight");
}

}  // namespace

std::string describe(Cost cost, const Player& player) {
  return in_words(cost, price_in(cost, player).amount);
}

bool can_afford(Cost cost, const Player& player) {
  const Price price = price_in(cost, player);
  return player.*price.field - price.floor >= price.amount;
}

std::optional<std::string> charge(Cost cost, Player& player) {
  const Price price = price_in(cost, player);
  const int taken = std::min(price.amount, player.*price.field - price.floor);
  if (taken <= 0) return std::nullopt;
  player.*price.field -= taken;
  return in_words(cost, taken);
}

}  // namespace mudlark::asylum
