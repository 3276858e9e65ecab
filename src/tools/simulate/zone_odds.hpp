#pragma once

#include <map>
#include <string>

#include "formats/circle/lib.hpp"

// How often each of one zone's commands works when the world starts, in any month.
namespace mudlark::tools {

struct LineOdds {
  double odds = 0;
  std::string reason;  ///< Why it did not, the last time that it did not.
};

/// By line.
std::map<int, LineOdds> odds_of_zone(const circle::Lib& lib, const circle::ZoneRecord& zone);

}  // namespace mudlark::tools
