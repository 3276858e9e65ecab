#include "realm/interpreter/command.hpp"

#include "realm/model/character.hpp"

namespace mudlark::realm {

int Command::min_rank() const {
  if (social) return social->level;
  if (level) return *level;
  return who >= Who::immortals ? static_cast<int>(who) : 0;
}

bool Command::is_open_to(const Character& actor) const {
  if (actor.player) return actor.level >= min_rank();
  return social ? social->level < level::immortal : who == Who::anyone;
}

}  // namespace mudlark::realm
