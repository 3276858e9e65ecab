#pragma once

#include <string>

#include "formats/circle/lib.hpp"

// Writes a world as JSON.
namespace mudlark::tools {

/// The whole world as one document, in the shape that docs/maps-and-export.md gives.
std::string world_as_json(const circle::Lib& lib);

}  // namespace mudlark::tools
