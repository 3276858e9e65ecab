#pragma once

#include <cstdint>

#include "formats/circle/records.hpp"

// The types and levels that every part of the realm speaks of.
namespace mudlark::realm {

// The realm speaks the language of its world files.
using namespace circle;

using Coins = std::int64_t;

/// Levels above the mortal ones are ranks of staff.
namespace level {
constexpr int last_mortal = 30;
constexpr int immortal = 31;
constexpr int god = 32;
constexpr int greater_god = 33;
constexpr int implementor = 34;
}  // namespace level

struct Character;
struct Object;
struct Room;
class World;

}  // namespace mudlark::realm
