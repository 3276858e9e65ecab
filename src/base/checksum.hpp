#pragma once

#include <cstdint>
#include <string_view>

// Tells whether a file has the bytes that were written.
namespace mudlark {

/// CRC-32.
std::uint32_t checksum_of(std::string_view bytes);

}  // namespace mudlark
