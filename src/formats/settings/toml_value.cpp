#include "formats/settings/toml_value.hpp"

#include <toml++/toml.h>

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
                       error.description());
    return std::nullopt;
  }
}

}  // namespace mudlark::settings
