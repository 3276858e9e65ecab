#pragma once

#include <string_view>

#include "realm/realm.hpp"

namespace mudlark::realm {

/// From now on, each game hour brings weather, healing, hunger and decay.
void start_hours(Realm& realm);

/// Shows a line, unless it is empty, to the players who are awake and out of doors.
void tell_outdoors(const Realm& realm, std::string_view news);

}  // namespace mudlark::realm
