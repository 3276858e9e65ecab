#include "arena/model/character.hpp"

#include <algorithm>
#include <limits>

#include "arena/rules/classic.hpp"

namespace mudlark::arena {

int CharacterState::wounds_at(Instant now) const {
  const std::int64_t healed = std::max<std::int64_t>((now - wounded_at) / 1s, 0);
  return static_cast<int>(
      std::max<std::int64_t>(std::min(wounds, full_life(build) - 1) - healed, 0));
}

std::string_view CharacterState::title(bool classic) const {
  constexpr std::array<std::string_view, 6> ranks{"Sand-Raker", "Prospect", "Crowd-Pleaser",
                                                  "Headliner",  "Terror",   "Legend"};
  constexpr std::array renown_needed{20, 80, 200, 400, 700};
  if (!is_gladiator()) return is_noble ? "Noble" : "Citizen";
  const auto earned = std::ranges::upper_bound(renown_needed, renown) - renown_needed.begin();
  return ranks.at(static_cast<std::size_t>(classic ? classic_rank(wins, losses, kills) : earned));
}

Coins CharacterState::room_for_gains() const {
  constexpr Coins for_a_novice = 400;
  constexpr Coins per_renown = 3;
  if (is_noble) return std::numeric_limits<Coins>::max();
  return std::max<Coins>(for_a_novice + per_renown * renown - gains, 0);
}

}  // namespace mudlark::arena
