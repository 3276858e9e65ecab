#pragma once

#include <string>
#include <string_view>

// The accounts of a load test's bots, as the load generator names them.
namespace mudlark {

inline constexpr std::string_view bot_password = "loadtest";

inline std::string bot_name(std::string prefix, int number) {
  for (int syllable = 0; syllable < 3; ++syllable, number /= 35)
    prefix += {"bdlmrvz"[number % 7], "aeiou"[number / 7 % 5]};
  return prefix;
}

}  // namespace mudlark
