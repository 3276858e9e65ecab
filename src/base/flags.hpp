#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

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

/// A set of enumerators, each of which is a bit position below 64.
template <class Enum>
class Flags {
 public:
  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> members) {
    for (Enum member : members) set(member);
  }
  static constexpr Flags from_bits(std::uint64_t bits) {
    Flags flags;
    flags.bits_ = bits;
    return flags;
  }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has(Enum member) const { return (bits_ & bit(member)) != 0; }
  constexpr bool has_any(Flags others) const { return (bits_ & others.bits_) != 0; }

  constexpr void set(Enum member, bool on = true) {
    bits_ = on ? bits_ | bit(member) : bits_ & ~bit(member);
  }
  constexpr void clear(Enum member) { set(member, false); }
  constexpr Flags& operator|=(Flags others) {
    bits_ |= others.bits_;
    return *this;
  }
  constexpr bool operator==(const Flags&) const = default;

 private:
  static constexpr std::uint64_t bit(Enum member) { return std::uint64_t{1} << ordinal(member); }

  std::uint64_t bits_ = 0;
};

}  // namespace mudlark
