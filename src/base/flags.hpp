#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

// Sets of flags, and helpers for enums.
namespace mudlark {

/// An enumerator's number, for use as a position in a table.
template <class Enum>
constexpr std::size_t ordinal(Enum value) {
  return static_cast<std::size_t>(value);
}

/// The enumerators numbered 0 to Count - 1.
template <class Enum, std::size_t Count>
constexpr std::array<Enum, Count> enumerators() {
  std::array<Enum, Count> all{};
  for (std::size_t i = 0; i < Count; ++i) all[i] = static_cast<Enum>(i);
  return all;
}

/// Each enumerator of a set must be below this. An enum may raise it, by a multiple of 64.
template <class Enum>
inline constexpr std::size_t flag_capacity = 64;

/// A set of enumerators.
template <class Enum>
class Flags {
 public:
  using Member = Enum;

  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> members) {
    for (Enum member : members) set(member);
  }
  static constexpr Flags from_bits(std::uint64_t bits) {
    Flags flags;
    flags.words_[0] = bits;
    return flags;
  }

  /// The first 64.
  constexpr std::uint64_t bits() const { return words_[0]; }
  constexpr bool empty() const { return *this == Flags(); }
  constexpr bool has(Enum member) const {
    return (words_[ordinal(member) / 64] & bit(member)) != 0;
  }
  constexpr bool has_any(Flags others) const { return without(others) != *this; }
  constexpr Flags without(Flags others) const {
    Flags rest = *this;
    for (std::size_t i = 0; i < words_.size(); ++i) rest.words_[i] &= ~others.words_[i];
    return rest;
  }
  /// In order.
  std::vector<Enum> members() const {
    std::vector<Enum> all;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1)
        all.push_back(static_cast<Enum>(64 * i + static_cast<std::size_t>(std::countr_zero(rest))));
    }
    return all;
  }

  constexpr void set(Enum member, bool on = true) {
    std::uint64_t& word = words_[ordinal(member) / 64];
    word = on ? word | bit(member) : word & ~bit(member);
  }
  constexpr void clear(Enum member) { set(member, false); }
  constexpr Flags& operator|=(Flags others) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= others.words_[i];
    return *this;
  }
  constexpr bool operator==(const Flags&) const = default;

 private:
  static constexpr std::uint64_t bit(Enum member) {
    return std::uint64_t{1} << ordinal(member) % 64;
  }

  std::array<std::uint64_t, flag_capacity<Enum> / 64> words_{};
};

}  // namespace mudlark
