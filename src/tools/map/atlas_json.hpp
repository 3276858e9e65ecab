#pragma once

#include <string>

#include "tools/map/map_data.hpp"

// The data behind the atlas's page.
namespace mudlark::tools::map {

/// All that the atlas shows, as JSON. The types at the top of content/atlas/atlas.js describe it.
std::string atlas_json(const MapData& data);

}  // namespace mudlark::tools::map
