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

constexpr int max_toml_bytes = 1024 * 1024;
constexpr int max_parts_of_a_key = 16;
/// Each item of a list has a copy of its key, for messages.
constexpr std::size_t max_item_key_bytes = 60;

/// The position of the last quote of the string that starts at `at`, or of where it is cut short.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const bool is_long = text.substr(at, 3) == std::string(3, quote);
  for (at += is_long ? 3 : 1; at < text.size(); ++at) {
    if (quote == '"' && text[at] == '\\') {
      ++at;
    } else if (!is_long && (text[at] == quote || text[at] == '\n')) {
      break;
    } else if (is_long && text.substr(at, 3) == std::string(3, quote)) {
      // Its last characters may be quotes too.
      return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
    }
  }
  return at;
}

/// The parser limits how deep brackets go, but not dots, of which enough would overflow the stack.
std::optional<int> line_of_overlong_key(std::string_view text) {
  int parts = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = text[at];
    if (next == '"' || next == '\'') at = end_of_string(text, at);
    if (next == '#') at = std::min(text.find('\n', at), text.size());
    if (next == '#' || next == '\n' || next == '=' || next == ',') parts = 1;
    if (next == '.' && ++parts > max_parts_of_a_key)
      return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
  }
  return std::nullopt;
}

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
    node.children.reserve(list->size());
    for (const auto& child : *list)
      node.children.push_back(convert(cut_to(key, max_item_key_bytes), child));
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
  const auto text = formats::read_utf8_text(path, diagnostics, max_toml_bytes);
  return text ? parse_toml(*text, path, diagnostics) : std::nullopt;
}

std::optional<TomlValue> parse_toml(std::string_view text, std::string_view file,
                                    Diagnostics& diagnostics) {
  if (const auto line = line_of_overlong_key(text)) {
    diagnostics.report(formats::codes::bad_toml, {file, *line},
                       fmt::format("a key may have at most {} parts", max_parts_of_a_key));
    return std::nullopt;
  }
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
