#pragma once

#include <string>
#include <vector>

#include "realm/world/world.hpp"
#include "session/document.hpp"

namespace mudlark::realm {

/// An object and its contents. Only what differs from its record is written, so that a builder's
/// changes reach the copies that players hold.
document::object encode(const Object& object);

/// What came of a stored object. All of it is nowhere.
struct DecodedObject {
  Object* item = nullptr;  ///< Null if its record has left the world.
  /// What was in it, if it has no record or is a container no more.
  std::vector<Object*> spilled;

  std::vector<Object*> all() const;
};
/// Each object that has no record, here or inside, is added to `orphans`.
DecodedObject decode_object(World& world, const document::object& fields,
                            std::vector<std::string>& orphans);

/// The objects of a stored list, and then the orphans, which may have records again by now.
std::vector<document::object> objects_and_orphans(const document::object& fields);
document::array encode_orphans(const std::vector<std::string>& orphans);
/// Those of the orphans, and of the orphans inside them.
std::vector<Vnum> vnums_of_orphans(const std::vector<std::string>& orphans);

}  // namespace mudlark::realm
