#include "formats/circle/ruleset/vocabulary.hpp"

#include "base/strings.hpp"

namespace mudlark::circle {

bool same_id(std::string_view one, std::string_view other) {
  const auto plain = [](char c) { return c == '_' || c == ' ' ? '-' : to_lower(c); };
  return std::ranges::equal(one, other, {}, plain, plain);
}

}  // namespace mudlark::circle
