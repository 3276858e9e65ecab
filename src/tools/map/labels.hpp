#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/circle/constants.hpp"
#include "tools/map/map_data.hpp"

// Turns builders' text into labels that are safe in SVG and HTML.
namespace mudlark::tools::map {

/// Without the world's colour codes.
std::string uncoloured(std::string_view text, const circle::Lib& lib);

/// One line that is only ever text, in an element or an attribute of XML or HTML.
std::string escaped(std::string_view text);

/// At most so many lines of so many columns, ending in an ellipsis if that is too few.
std::vector<std::string> label_lines(std::string_view text, int columns, std::size_t max_lines);

/// "locked", "hidden", "one way" and the like.
std::vector<std::string_view> remarks_on(const MapExit& map_exit);

/// "Zone 30 · 58 rooms · levels 1 to 33".
std::string zone_summary(const MapData& data, std::size_t zone);

}  // namespace mudlark::tools::map
