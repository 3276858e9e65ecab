#pragma once

#include <string>
#include <vector>

#include "realm/world/world.hpp"
#include "session/document.hpp"

namespace mudlark::realm {

/// An object and its contents. Only what differs from its record is written, so that a builder's
/// changes reach the copies that players hold.
document::object encode(const Object& object);

/// Makes the object, nowhere. If its record has left the world, returns null. Each such object,
/// here or inside, is added to `orphans` instead, whole.
Object* decode_object(World& world, const document::object& fields,
                      std::vector<std::string>& orphans);

/// The objects of a stored list, and then the orphans, which may have records again by now.
std::vector<document::object> objects_and_orphans(const document::object& fields);
document::array encode_orphans(const std::vector<std::string>& orphans);

}  // namespace mudlark::realm
