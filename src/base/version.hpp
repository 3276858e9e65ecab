#pragma once

#include <string_view>

// The release that this program is.
namespace mudlark {

/// Such as "0.2.0".
std::string_view version();

}  // namespace mudlark
