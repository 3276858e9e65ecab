#pragma once

#include <cstdint>
#include <functional>
#include <ranges>
#include <string_view>

// Tells that some facts have changed, without keeping them.
namespace mudlark {

/// A hash of all that has been added, in order.
class Fingerprint {
 public:
  template <class... Parts>
  static Fingerprint of(const Parts&... parts) {
    Fingerprint print;
    print.add(parts...);
    return print;
  }

  template <class... Parts>
  void add(const Parts&... parts) {
    (add_one(parts), ...);
  }

  bool operator==(const Fingerprint&) const = default;

 private:
  template <class Part>
  void add_one(const Part& part) {
    if constexpr (std::convertible_to<const Part&, std::string_view>) {
      mix(std::hash<std::string_view>()(part));
    } else if constexpr (std::ranges::sized_range<Part>) {
      mix(part.size());
      for (const auto& element : part) add_one(element);
    } else {
      mix(std::hash<Part>()(part));
    }
  }

  void mix(std::uint64_t part) {
    value_ = (value_ ^ part) * 0x9E3779B97F4A7C15;
    value_ ^= value_ >> 32;
  }

  std::uint64_t value_ = 1;
};

}  // namespace mudlark
