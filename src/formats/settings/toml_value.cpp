#include "formats/settings/toml_value.hpp"

#include <toml++/toml.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/codes.hpp"
#include "formats/text_file.hpp"

namespace mudlark::settings {
namespace {

TomlValue convert(std::string_view key, const toml::node& source) {
  TomlValue node{.key = std::string(key), .line = static_cast<int>(source.source().begin.line)};
  if (const auto* table = source.as_table()) {
    for (const auto& [name, child] : *table) node.children.push_back(convert(name.str(), child));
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
  const auto text = formats::read_text(path, "UTF-8", diagnostics);
  if (!text) return std::nullopt;
  try {
    return convert("", toml::parse(*text));
  } catch (const toml::parse_error& error) {
    const auto at = error.source().begin;
    diagnostics.report(formats::codes::bad_toml,
                       {path, static_cast<int>(at.line), static_cast<int>(at.column)},
                       description_of(error, *text));
    return std::nullopt;
  }
}

}  // namespace mudlark::settings
