#pragma once

#include "studio/request.hpp"

// A zone's resets, as what stands in each room and what it has.
namespace mudlark::studio {

/// Each line has its room, how deep it lies under the line that it follows, and its odds.
object reset_view(const Lib& lib, const ZoneRecord& zone, const RecordText& text);

}  // namespace mudlark::studio
