#include "arena/rules/build.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

namespace mudlark::arena {

int Build::points() const { return std::reduce(stats.begin(), stats.end()); }

bool Build::is_legal() const {
  const auto in_range = [](int stat) { return stat >= 1 && stat <= highest_stat; };
  return std::ranges::all_of(stats, in_range) && points() == points_in_a_build;
}

std::string Build::text() const {
  return fmt::format("{}-{}-{}-{}-{}", strength(), dexterity(), stamina(), size(), wits());
}

std::optional<Build> Build::parse(std::string_view text) {
  Build build;
  if (text.size() != 2 * build.stats.size() - 1) return std::nullopt;
  for (std::size_t i = 0; i < build.stats.size(); ++i) build.stats.at(i) = text[2 * i] - '0';
  return build.is_legal() && build.text() == text ? std::optional(build) : std::nullopt;
}

std::vector<Build> legal_builds() {
  std::vector<Build> all;
  for (int digits = 11111; digits <= 99999; ++digits) {
    const Build build{
        {digits / 10000, digits / 1000 % 10, digits / 100 % 10, digits / 10 % 10, digits % 10}};
    if (build.is_legal()) all.push_back(build);
  }
  return all;
}

}  // namespace mudlark::arena
