#include "realm/interpreter/command.hpp"

#include "realm/model/character.hpp"
#include "realm/ruleset/staff_levels.hpp"

namespace mudlark::realm {

int Command::min_rank() const {
  if (social) return social->level;
  if (level) return *level;
  if (needs) return level_with(*needs);

  return who >= Who::immortals ? static_cast<int>(who) : 0;
}

bool Command::is_open_to(const Character& actor) const {
  if (needs) return actor.standing().may(*needs);
  if (actor.player) return actor.level >= min_rank() || actor.command_level() >= min_rank();
  return social ? social->level < level::immortal : who == Who::anyone;
}

}  // namespace mudlark::realm
