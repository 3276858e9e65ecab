#include "arena/rules/stable.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "arena/rules/odds.hpp"
#include "base/strings.hpp"

namespace mudlark::arena {

Fighter StableFighter::fighter() const {
  return {.build = build,
          .equipment = equipment,
          .stance = stance,
          .wounds = wounds,
          .reflexes = instinct_of(build),
          .nerve = nerve};
}

int StableFighter::points_for(Ambition which) const { return season_points(foe(which), which); }

std::string StableFighter::orders() const {
  return fmt::format("{}{}, {}, nerve {}", ambition_names.at(ordinal(ambition)),
                     ambition == Ambition::rest ? "" : " foes", stance_names.at(ordinal(stance)),
                     nerve);
}

const StableFighter* Stable::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      fighters, [&](const StableFighter& one) { return iequals(one.name, name); });
  return found == fighters.end() ? nullptr : &*found;
}

StableFighter* Stable::find(std::string_view name) {
  return const_cast<StableFighter*>(std::as_const(*this).find(name));
}

std::vector<std::string> draw_foes(Fighter fighter, Dice& dice) {
  constexpr std::array percent_wanted{85, 55, 30};
  constexpr int percent_spread = 12;
  fighter.stance = Stance::steady;
  fighter.wounds = 0;
  fighter.nerve = StableFighter().nerve;
  std::vector<std::pair<double, std::string_view>> left;
  for (const Npc* npc : all_npcs())
    left.emplace_back(100 * chance_unwatched(fighter, *npc), npc->keyword);

  std::array<std::pair<double, std::string_view>, 3> drawn;
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    const int wanted = percent_wanted.at(i) + dice.between(-percent_spread, percent_spread);
    const auto nearest = std::ranges::min_element(
        left, {}, [&](const auto& foe) { return std::abs(foe.first - wanted); });
    drawn.at(i) = *nearest;
    left.erase(nearest);
  }
  std::ranges::sort(drawn, std::greater());
  return {std::string(drawn[0].second), std::string(drawn[1].second), std::string(drawn[2].second)};
}

int season_points(const Npc& foe, Ambition ambition) {
  constexpr int coins_per_point = 50;
  constexpr std::array for_daring{1, 2, 4};
  return foe.prize / coins_per_point + for_daring.at(ordinal(ambition));
}

CardResult fight_unwatched(Fighter fighter, const Npc& foe, Dice& dice) {
  fighter.side = 1;
  Melee melee({foe.fighter(), fighter}, std::nullopt, dice);

  const Fighter& own = melee.fighters[1];
  while (!melee.winner()) {
    if (const auto stance = foe.new_stance(melee.fighters[0].stance, own.stance, dice))
      melee.change_stance(0, *stance);
    melee.fight_second(dice);
  }
  return {.is_win = melee.winner() == own.side,
          .was_felled = own.wounds > own.life,
          .seconds = melee.second(),
          .wounds = std::min(own.wounds, own.life)};
}

double chance_unwatched(const Fighter& fighter, const Npc& foe) {
  Fighter met = foe.fighter();
  const double as_billed = chance_of_winning(fighter, met);
  if (foe.stance_change_seconds == 0) return as_billed;
  constexpr double usual_seconds = 20;
  const double share_as_billed =
      foe.stance_change_seconds / (foe.stance_change_seconds + usual_seconds);
  met.stance = stances.at(ordinal(fighter.stance)).beaten_by;
  return std::lerp(chance_of_winning(fighter, met), as_billed, share_as_billed);
}

}  // namespace mudlark::arena
