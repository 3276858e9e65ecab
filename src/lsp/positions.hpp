#pragma once

#include <string>

#include "formats/editing/outlined_file.hpp"
#include "session/document.hpp"

// Paths and offsets, as the protocol has them: URIs, and lines with columns in UTF-16.
namespace mudlark::lsp {

using namespace editing;
using document::array;
using document::object;
using document::value;

std::string uri_of(std::string_view path);
/// Empty unless it is a file's.
std::string path_of(std::string_view uri);

object position_at(const OutlinedFile& file, std::size_t offset);
object range_of(const OutlinedFile& file, Span span);
std::size_t offset_of(const OutlinedFile& file, const object& position);
/// From the start of one line to the start of another.
object range_of_lines(std::size_t first, std::size_t end);

}  // namespace mudlark::lsp
