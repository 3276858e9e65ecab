#pragma once

#include "realm/interpreter/call.hpp"

// Staff's commands for whole zones.
namespace mudlark::realm {

/// Its settings, and how many records of each kind it has.
Text describe_zone(const World& world, const Zone& zone);
/// A row for each zone that passes `test`. Empty if none does.
Text list_zones(const World& world, const std::function<bool(const ZoneRecord&)>& test);
/// The reset commands that load or remove something in a room. Empty if there are none.
Text list_resets(const Room& room);

}  // namespace mudlark::realm
