#include "formats/settings/toml_value.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/codes.hpp"
#include "formats/text_file.hpp"

namespace mudlark::settings {
namespace {

TomlValue convert(std::string_view key, const toml::node& source) {
  const auto at = source.source().begin;
  TomlValue node{.key = std::string(key),
                 .line = static_cast<int>(at.line),
                 .column = static_cast<int>(at.column)};
  if (const auto* table = source.as_table()) {
    for (const auto& [name, child] : *table) node.children.push_back(convert(name.str(), child));
    std::ranges::stable_sort(node.children, {},
                             [](const TomlValue& one) { return std::pair(one.line, one.column); });
  } else if (const auto* list = source.as_array()) {
    node.kind = TomlValue::Kind::list;
    for (const auto& child : *list) node.children.push_back(convert(key, child));
  } else if (const auto* text = source.as_string()) {
    node.kind = TomlValue::Kind::text;
    node.text = text->get();
  } else if (const auto* number = source.as_integer()) {
    node.kind = TomlValue::Kind::number;
    node.number = number->get();
  } else if (const auto* boolean = source.as_boolean()) {
    node.kind = TomlValue::Kind::boolean;
    node.number = boolean->get() ? 1 : 0;
  } else {
    node.kind = TomlValue::Kind::other;
    if (const auto* fraction = source.as_floating_point())
      node.text = fmt::format("{:f}", fraction->get());
  }
  return node;
}

/// The parser objects to the line break that a string runs into, as a control character.
std::string description_of(const toml::parse_error& error, std::string_view text) {
  const auto at = error.source().begin;
  std::string_view line;
  for (std::size_t number = 0; number < at.line; ++number) line = take_line(text);
  const bool is_control = error.description().find("control character") != std::string_view::npos;
  return std::string(is_control && printable(line) == line ? "a string has no closing quote"
                                                           : error.description());
}

}  // namespace

std::optional<TomlValue> read_toml(const std::string& path, Diagnostics& diagnostics) {
  const auto text = formats::read_utf8_text(path, diagnostics);
  return text ? parse_toml(*text, path, diagnostics) : std::nullopt;
}

std::optional<TomlValue> parse_toml(std::string_view text, std::string_view file,
                                    Diagnostics& diagnostics) {
  try {
    return convert("", toml::parse(text));
  } catch (const toml::parse_error& error) {
    const auto at = error.source().begin;
    diagnostics.report(formats::codes::bad_toml,
                       {file, static_cast<int>(at.line), static_cast<int>(at.column)},
                       description_of(error, text));
    return std::nullopt;
  }
}

}  // namespace mudlark::settings
