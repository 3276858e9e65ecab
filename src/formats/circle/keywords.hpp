#pragma once

#include <string_view>

// Matches a typed word against a list of keywords, as CircleMUD's `isname` does.
namespace mudlark::circle {

/// Whether `word` is one of `keywords`, in any case. Any ASCII character that is not a letter ends
/// a keyword, so "guard" and "city-guard" both name a "city-guard".
bool has_keyword(std::string_view keywords, std::string_view word);
/// Whether `typed` starts one of `keywords`.
bool starts_keyword(std::string_view keywords, std::string_view typed);
std::string_view first_keyword(std::string_view keywords);

}  // namespace mudlark::circle
