#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

// Random numbers.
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
  bool percent(int chance) { return between(1, 100) <= chance; }
  /// With no dice or no sides, only the bonus counts. The total stops at a billion either way.
  int roll(Roll roll);

  /// A position in a list of `size`, which is not 0.
  std::size_t index(std::size_t size) {
    return static_cast<std::size_t>(between(0, static_cast<int>(size) - 1));
  }
  /// One element of a list that is not empty.
  template <class List>
  const auto& pick(const List& list) {
    return list[index(list.size())];
  }
  template <class List>
  void shuffle(List& list) {
    for (std::size_t left = list.size(); left > 1; --left)
      std::swap(list[left - 1], list[index(left)]);
  }

 private:
  std::uint64_t next();

  std::uint64_t state_;
};

}  // namespace mudlark
