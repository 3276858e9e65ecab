#pragma once

#include <string>

#include "formats/editing/world_files.hpp"
#include "realm/building/rights.hpp"

// Makes exits and doors, from both sides at once. Each throws Failure.
namespace mudlark::realm::building {

struct Tunnel {
  Vnum from;
  Direction direction;
  std::string to;  ///< A vnum, a name, `new`, or -1 to remove this side.
  std::string name;
  std::string sector;
};

/// Returns the room that it leads to.
Vnum dig(const Lib& lib, WorldFiles& files, const Tunnel& tunnel);

/// Each is a field's value.
struct DoorPlan {
  std::string door;
  std::string keywords;
  std::string key;
  std::string state;  ///< After a reset: open, closed or locked.
};

// The far side is left alone if it does not lead back, or is not the builder's.
void hang_door(const Lib& lib, WorldFiles& files, const Builder& builder, Vnum room,
               Direction direction, const DoorPlan& plan);
void remove_exit(const Lib& lib, WorldFiles& files, const Builder& builder, Vnum room,
                 Direction direction);

}  // namespace mudlark::realm::building
