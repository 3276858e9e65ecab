#include "base/dice.hpp"

#include <algorithm>
#include <utility>

namespace mudlark {

// SplitMix64.
std::uint64_t Dice::next() {
  std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

int Dice::between(int low, int high) {
  if (low > high) std::swap(low, high);
  const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
  return static_cast<int>(low + static_cast<std::int64_t>(next() % span));
}

int Dice::roll(Roll roll) {
  constexpr int max_thrown = 1000;
  constexpr std::int64_t max = 1'000'000'000;

  std::int64_t total = roll.bonus;
  if (roll.count > 0 && roll.sides > 0) {
    // A world may ask for a billion dice. Beyond the first thousand, each counts as its mean.
    const int thrown = std::min(roll.count, max_thrown);
    for (int die = 0; die < thrown; ++die) total += between(1, roll.sides);
    total += (roll.count - thrown) * (std::int64_t{roll.sides} + 1) / 2;
  }
  return static_cast<int>(std::clamp(total, -max, max));
}

}  // namespace mudlark
