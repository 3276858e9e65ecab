#pragma once

#include <cstdint>

#include "formats/circle/ruleset/ruleset.hpp"

// The types that every part of the realm speaks of.
namespace mudlark::realm {

// The realm speaks the language of its world files.
using namespace circle;

using Coins = std::int64_t;

struct Character;
struct Object;
struct Room;
class World;

}  // namespace mudlark::realm
