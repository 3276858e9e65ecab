#pragma once

#include <cstdint>

#include "formats/circle/records.hpp"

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

}  // namespace mudlark::realm
