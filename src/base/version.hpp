#pragma once

#include <string_view>

// The release that this program is.
namespace mudlark {

/// Such as "1.2.3".
std::string_view version();

}  // namespace mudlark
