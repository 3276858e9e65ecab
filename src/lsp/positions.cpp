#include "lsp/positions.hpp"

#include <charconv>
#include <filesystem>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::lsp {
namespace {

constexpr std::string_view file_scheme = "file://";

}  // namespace

std::string uri_of(std::string_view path) {
  std::string uri(file_scheme);
  for (const char next : path) {
    const bool is_safe = is_letter(next) || is_digit(next) ||
                         std::string_view("/-._~").find(next) != std::string_view::npos;
    uri +=
        is_safe ? std::string(1, next) : fmt::format("%{:02X}", static_cast<unsigned char>(next));
  }
  return uri;
}

std::string path_of(std::string_view uri) {
  if (!uri.starts_with(file_scheme) || !uri.substr(file_scheme.size()).starts_with('/')) return {};
  std::string path;
  for (uri.remove_prefix(file_scheme.size()); !uri.empty();) {
    unsigned char byte = 0;
    const bool is_escape =
        uri[0] == '%' && uri.size() >= 3 &&
        std::from_chars(uri.begin() + 1, uri.begin() + 3, byte, 16).ptr == uri.begin() + 3;
    path += is_escape ? static_cast<char>(byte) : uri[0];
    uri.remove_prefix(is_escape ? 3 : 1);
  }
  return std::filesystem::path(path).lexically_normal();
}

object position_at(const OutlinedFile& file, std::size_t offset) {
  const std::size_t line = file.line_at(offset);
  return {{"line", line},
          {"character", utf16_length(Span{file.line(line).begin, offset}.in(file.text()))}};
}

object range_of(const OutlinedFile& file, Span span) {
  return {{"start", position_at(file, span.begin)}, {"end", position_at(file, span.end)}};
}

std::size_t offset_of(const OutlinedFile& file, const object& position) {
  const Span line = file.line(static_cast<std::size_t>(document::int_at(position, "line")));
  std::string_view rest = line.in(file.text());
  for (std::int64_t left = document::int_at(position, "character"); left > 0 && !rest.empty();)
    left -= static_cast<std::int64_t>(utf16_length(take_glyph(rest)));
  return line.end - rest.size();
}

object range_of_lines(std::size_t first, std::size_t end) {
  return {{"start", object{{"line", first}, {"character", 0}}},
          {"end", object{{"line", end}, {"character", 0}}}};
}

}  // namespace mudlark::lsp
