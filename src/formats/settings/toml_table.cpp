#include "formats/settings/toml_table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/codes.hpp"

namespace mudlark::settings {

using formats::codes::bad_setting;
using formats::codes::unknown_setting;

TomlTable::TomlTable(const TomlValue& node, std::string_view file, Diagnostics& diagnostics)
    : node_(node), file_(file), diagnostics_(diagnostics) {}

TomlTable::~TomlTable() {
  if (takes_any_key_) return;

  for (const TomlValue& child : node_.children) {
    if (position_of(child.key, asked_)) continue;
    const std::string message =
        "there is no setting `" + child.key + "` here" + did_you_mean(child.key, asked_);
    diagnostics_.report(unknown_setting, {location_of(child).file, child.line}, message);
  }
}

const TomlValue* TomlTable::find(std::string_view key) {
  asked_.push_back(key);
  const auto found = std::ranges::find_if(
      node_.children, [&](const TomlValue& child) { return iequals(child.key, key); });
  return found == node_.children.end() ? nullptr : &*found;
}

const TomlValue* TomlTable::find(std::string_view key, TomlValue::Kind kind,
                                 std::string_view wanted) {
  const TomlValue* value = find(key);
  if (!value || value->kind == kind) return value;
  reject(*value, wanted);
  return nullptr;
}

const std::vector<TomlValue>& TomlTable::entries() {
  takes_any_key_ = true;

  return node_.children;
}

std::span<const TomlValue> TomlTable::items(std::string_view key) {
  const TomlValue* value = find(key);
  if (!value) return {};
  if (value->kind == TomlValue::Kind::list) return value->children;
  return {value, 1};
}

void TomlTable::reject(const TomlValue& value, std::string_view wanted) {
  diagnostics_.report(bad_setting, location_of(value),
                      fmt::format("`{}` must be {}", value.key, wanted));
}

bool TomlTable::require(std::string_view key) {
  if (find(key)) return true;
  diagnostics_.report(bad_setting, location(), fmt::format("this table needs `{}`", key));
  return false;
}

std::optional<int> TomlTable::as_number(const TomlValue& value, int min, int max) {
  if (value.kind == TomlValue::Kind::number && value.number >= min && value.number <= max) {
    return static_cast<int>(value.number);
  }
  reject(value, fmt::format("a whole number from {} to {}", min, max));
  return std::nullopt;
}

std::optional<std::size_t> TomlTable::as_choice(const TomlValue& value, Choices choices) {
  const auto position = position_of(trim(value.text), choices);
  if (!position) reject(value, "one of: " + join(choices, ", "));
  return position;
}

std::optional<int> TomlTable::number(std::string_view key, int min, int max) {
  const TomlValue* value = find(key);
  return value ? as_number(*value, min, max) : std::nullopt;
}

std::optional<bool> TomlTable::boolean(std::string_view key) {
  const TomlValue* value = find(key, TomlValue::Kind::boolean, "true or false");
  return value ? std::optional(value->number != 0) : std::nullopt;
}

std::optional<std::string> TomlTable::text(std::string_view key) {
  const TomlValue* value = find(key, TomlValue::Kind::text, "text in quotes");
  return value ? std::optional(value->text) : std::nullopt;
}

std::optional<Duration> TomlTable::duration(std::string_view key) {
  const TomlValue* value = find(key);
  if (!value) return std::nullopt;
  const auto length = parse_duration(value->text);
  if (!length) reject(*value, R"(a length of time, such as "90s", "30m" or "2h")");
  return length;
}

std::optional<std::size_t> TomlTable::choice(std::string_view key, Choices choices) {
  const TomlValue* value = find(key);
  return value ? as_choice(*value, choices) : std::nullopt;
}

std::vector<int> TomlTable::numbers(std::string_view key, int min, int max) {
  std::vector<int> result;
  for (const TomlValue& item : items(key)) {
    if (const auto number = as_number(item, min, max)) result.push_back(*number);
  }
  return result;
}

std::vector<std::string> TomlTable::texts(std::string_view key) {
  std::vector<std::string> result;
  for (const TomlValue& item : items(key)) {
    if (item.kind == TomlValue::Kind::text) {
      result.push_back(item.text);
    } else {
      reject(item, "a list of texts in quotes");
    }
  }
  return result;
}

std::vector<std::size_t> TomlTable::choices(std::string_view key, Choices choices) {
  std::vector<std::size_t> result;
  for (const TomlValue& item : items(key)) {
    if (const auto position = as_choice(item, choices)) result.push_back(*position);
  }
  return result;
}

std::vector<const TomlValue*> TomlTable::tables(std::string_view key) {
  std::vector<const TomlValue*> result;
  for (const TomlValue& item : items(key)) {
    if (item.kind == TomlValue::Kind::table) {
      result.push_back(&item);
    } else {
      reject(item, "a table");
    }
  }
  return result;
}

TomlTable TomlTable::table(std::string_view key) {
  static const TomlValue empty;
  const TomlValue* value = find(key, TomlValue::Kind::table, "a table");
  return {value ? *value : empty, file_, diagnostics_};
}

}  // namespace mudlark::settings
