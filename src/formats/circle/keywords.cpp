#include "formats/circle/keywords.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::circle {
namespace {

bool continues_keyword(char c) { return is_letter(c) || !is_ascii(c); }

bool search(std::string_view keywords, std::string_view word, bool whole) {
  if (word.empty()) return false;
  for (std::size_t at = 0; at + word.size() <= keywords.size(); ++at) {
    if (at > 0 && continues_keyword(keywords[at - 1])) continue;
    const std::size_t end = at + word.size();
    if (whole && end < keywords.size() && continues_keyword(keywords[end])) continue;
    if (iequals(keywords.substr(at, word.size()), word)) return true;
  }
  return false;
}

}  // namespace

bool has_keyword(std::string_view keywords, std::string_view word) {
  return search(keywords, word, true);
}

bool starts_keyword(std::string_view keywords, std::string_view typed) {
  return search(keywords, typed, false);
}

std::string_view first_keyword(std::string_view keywords) { return take_word(keywords); }

}  // namespace mudlark::circle
