#pragma once

#include <cstddef>
#include <cstdint>

namespace mudlark {

/// "2d6+3".
struct Roll {
  int count = 0;
  int sides = 0;
  int bonus = 0;

  bool operator==(const Roll&) const = default;
};

/// A seeded random stream that is the same on every machine.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  /// Uniform and inclusive. The bounds may come in either order.
  int between(int low, int high);
  bool one_in(int chances) { return between(1, chances) == 1; }
  /// With no dice or no sides, only the bonus counts. The total stops at a billion either way.
  int roll(Roll roll);

  /// One element of a list that is not empty.
  template <class List>
  const auto& pick(const List& list) {
    return list[static_cast<std::size_t>(between(0, static_cast<int>(list.size()) - 1))];
  }

 private:
  std::uint64_t next();

  std::uint64_t state_;
};

}  // namespace mudlark
