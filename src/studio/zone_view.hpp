#pragma once

#include "studio/request.hpp"

// A zone as the page draws it.
namespace mudlark::studio {

/// Its rooms where the atlas would put them, with their exits; and the names of its other records.
object zone_view(const Lib& lib, const ZoneRecord& zone);

}  // namespace mudlark::studio
