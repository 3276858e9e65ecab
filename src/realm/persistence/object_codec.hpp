#pragma once

#include <vector>

#include "realm/model/world.hpp"

// Turns items into plain data, and back.
namespace mudlark::realm {

/// With its contents.
StoredObject to_stored(const Object& object);

/// What came of a stored object. What was made is nowhere.
struct RestoredObject {
  const Object* item = nullptr;  ///< Null if its record has left the world.
  /// What was in it, if it has no record or is a container no more.
  std::vector<const Object*> spilled;

  std::vector<const Object*> all() const;
};
/// Each object that has no record, here or inside, is added to `orphans`.
RestoredObject restore_object(World& world, const StoredObject& stored,
                              std::vector<StoredObject>& orphans);

/// Adds the vnum of an object, and those of all that is inside it.
void collect_vnums(const StoredObject& object, std::vector<Vnum>& vnums);

}  // namespace mudlark::realm
