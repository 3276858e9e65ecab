#include "realm/login/missing_rules.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/model/world.hpp"

namespace mudlark::realm {
namespace {

/// "the class bard", in order.
std::vector<std::string> missing_from_rules(const Character& character) {
  const Player& player = *character.player;
  const Ruleset& rules = character.ruleset();
  std::vector<std::string> missing;
  if (!find_by_id(rules.classes, player.character_class))
    missing.push_back("the class " + player.character_class);
  if (!player.race.empty() && !find_by_id(rules.races, player.race))
    missing.push_back("the race " + player.race);
  for (const auto& [id, percent] : player.skills) {
    if (percent > 0 && !rules.skill(id) && !character.is_staff())
      missing.push_back("the skill " + id);
  }
  return missing;
}

std::vector<std::string> but_not(const std::vector<std::string>& these,
                                 const std::vector<std::string>& those) {
  std::vector<std::string> rest;
  std::ranges::set_difference(these, those, std::back_inserter(rest));
  return rest;
}

}  // namespace

void report_missing_rules(const Character& player) {
  if (!player.id || !player.link) return;
  const std::vector<std::string> now = missing_from_rules(player);
  if (now == player.player->rules_missed) return;
  const std::vector<std::string> before = std::exchange(edit_player(player)->rules_missed, now);
  if (const auto gone = but_not(now, before); !gone.empty()) {
    player.tell(
        style::notice,
        "The rules no longer have {}. Your character is kept as it is, in case that changes.",
        join(gone, ", or "));
    if (player.character_class().id != player.player->character_class)
      player.tell(style::notice, "Meanwhile you play by the rules of the {}.",
                  player.character_class().name);
  }
  if (const auto back = but_not(before, now); !back.empty())
    player.tell(style::good, "The rules once more have {}.", join(back, ", and "));
}

}  // namespace mudlark::realm
