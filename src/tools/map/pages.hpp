#pragma once

#include <string>

#include "tools/map/map_data.hpp"

// Assembles a map's SVG or HTML file. `parts` is the folder of the page's template, styles and
// script. These throw Failure without them.
namespace mudlark::tools::map {

/// One zone, with its title and a key, as an SVG file. `zone` is a position in `Lib::zones`.
std::string zone_sheet(const MapData& data, std::size_t zone, const std::string& parts);

/// The whole world, as an HTML file that needs no other.
std::string atlas_page(const MapData& data, std::string_view title, const std::string& parts);

}  // namespace mudlark::tools::map
