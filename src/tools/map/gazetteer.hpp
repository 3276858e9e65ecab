#pragma once

#include <string>

#include "tools/map/survey.hpp"

namespace mudlark::tools::map {

/// All that the atlas shows, as JSON. The types at the top of content/atlas/atlas.js describe it.
std::string gazetteer(const Survey& survey);

}  // namespace mudlark::tools::map
