#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/diagnostics.hpp"

namespace mudlark::formats {

constexpr std::uintmax_t most_file_bytes = std::uintmax_t{64} << 20;

/// A file's text in UTF-8, with no CRs or NULs; or nothing, with the reason reported.
std::optional<std::string> read_text(const std::string& path, const std::string& encoding,
                                     Diagnostics& diagnostics);

}  // namespace mudlark::formats
