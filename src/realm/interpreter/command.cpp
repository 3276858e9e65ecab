#include "realm/interpreter/command.hpp"

#include "realm/model/character.hpp"
#include "realm/ruleset/staff_levels.hpp"

namespace mudlark::realm {

int Command::usual_level(const Levels& levels) const {
  if (social) return social->level;
  if (needs) return levels.of(rank_with(*needs));
  return who > Who::players ? levels.of(static_cast<Rank>(ordinal(who) - ordinal(Who::players)))
                            : 0;
}

bool Command::is_open_to(const Character& actor) const {
  if (is_off) return false;
  if (needs) return actor.standing().may(*needs);
  if (actor.player) return level == 0 || actor.command_level() >= level;
  return !is_for_staff && who == Who::anyone;
}

}  // namespace mudlark::realm
