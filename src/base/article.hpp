#pragma once

#include <string>
#include <string_view>

#include "base/strings.hpp"

// Chooses between "a" and "an".
namespace mudlark {

/// "a" or "an", going by the first letter.
constexpr std::string_view article_for(std::string_view noun) {
  constexpr std::string_view vowels = "aeiou";
  return !noun.empty() && vowels.find(to_lower(noun[0])) != std::string_view::npos ? "an" : "a";
}

/// "a rat", "an eel".
inline std::string with_article(std::string_view noun) {
  return std::string(article_for(noun)).append(" ").append(noun);
}

}  // namespace mudlark
