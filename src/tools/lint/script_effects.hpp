#pragma once

#include <vector>

#include "formats/circle/references.hpp"

// Finds what a trigger may load, and where it may send people, without running it.
namespace mudlark::tools::lint {

/// What a trigger may do to the world, as far as reading it can tell. Where it computes a vnum,
/// these lists hold every likely result, including some that do not exist.
struct ScriptEffects {
  struct NewExit {
    circle::Vnum from;
    circle::Vnum to;
  };

  std::vector<circle::Vnum> destinations;  ///< Where it says that it sends people.
  std::vector<circle::Vnum> guesses;       ///< Where else it may send them.
  std::vector<circle::Vnum> other_rooms;   ///< Rooms that it uses without sending players there.
  std::vector<circle::Vnum> mobs;          ///< What it makes, or turns its owner into.
  std::vector<circle::Vnum> objects;
  std::vector<circle::Vnum> triggers;  ///< What it attaches.
  std::vector<NewExit> new_exits;      ///< Exits that it makes.
  std::vector<circle::ExitId> doors;   ///< Exits that it changes in any way.
  bool sends_away = false;             ///< To a room that only the game knows, or to their death.
  bool waits = false;                  ///< So it may go on with someone whom it has sent elsewhere.
};

ScriptEffects read_script_effects(const circle::TriggerRecord& trigger);

}  // namespace mudlark::tools::lint
