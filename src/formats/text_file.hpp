#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/diagnostics.hpp"

// Reads a text file in any encoding, with any line endings.
namespace mudlark::formats {

constexpr int max_file_bytes = 64 * 1024 * 1024;

/// With LF to end each line, and no CRs or NULs.
std::string with_plain_lines(std::string text);
/// Text that is copied from a web page has no-break spaces, which look like any other.
std::string with_plain_spaces(std::string text);

/// A file's text in UTF-8, with plain lines; or nothing, with the reason reported.
std::optional<std::string> read_text(const std::string& path, const std::string& encoding,
                                     Diagnostics& diagnostics, int max_bytes = max_file_bytes);
/// The same with plain spaces too, for a file in which spaces part fields and keywords.
std::optional<std::string> read_spaced_text(const std::string& path, const std::string& encoding,
                                            Diagnostics& diagnostics,
                                            int max_bytes = max_file_bytes);
/// As `read_text`, for a file to which the world's encoding does not apply.
std::optional<std::string> read_utf8_text(const std::string& path, Diagnostics& diagnostics,
                                          int max_bytes = max_file_bytes);

}  // namespace mudlark::formats
