#include "formats/settings/table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/codes.hpp"

namespace mudlark::settings {

using formats::codes::bad_setting;
using formats::codes::unknown_setting;

Table::Table(const Node& node, std::string_view file, Diagnostics& diagnostics)
    : node_(node), file_(file), diagnostics_(diagnostics) {}

Table::~Table() {
  for (const Node& child : node_.children) {
    if (position_of(child.key, asked_)) continue;
    std::string message = "there is no setting `" + child.key + "` here";
    if (const auto meant = nearest(child.key, asked_)) {
      message.append("; did you mean `").append(*meant).append("`?");
    }
    diagnostics_.report(unknown_setting, {file_, child.line}, message);
  }
}

const Node* Table::find(std::string_view key) {
  asked_.push_back(key);
  const auto found = std::ranges::find_if(
      node_.children, [&](const Node& child) { return iequals(child.key, key); });
  return found == node_.children.end() ? nullptr : &*found;
}

const Node* Table::find(std::string_view key, Node::Kind kind, std::string_view wanted) {
  const Node* value = find(key);
  if (!value || value->kind == kind) return value;
  reject(*value, wanted);
  return nullptr;
}

const std::vector<Node>& Table::entries() {
  for (const Node& child : node_.children) asked_.emplace_back(child.key);
  return node_.children;
}

std::span<const Node> Table::items(std::string_view key) {
  const Node* value = find(key);
  if (!value) return {};
  if (value->kind == Node::Kind::list) return value->children;
  return {value, 1};
}

void Table::reject(const Node& value, std::string_view wanted) {
  diagnostics_.report(bad_setting, {file_, value.line},
                      fmt::format("`{}` must be {}", value.key, wanted));
}

bool Table::require(std::string_view key) {
  if (find(key)) return true;
  diagnostics_.report(bad_setting, place(), fmt::format("this table needs `{}`", key));
  return false;
}

std::optional<int> Table::as_number(const Node& value, int least, int most) {
  if (value.kind == Node::Kind::number && value.number >= least && value.number <= most) {
    return static_cast<int>(value.number);
  }
  reject(value, fmt::format("a whole number from {} to {}", least, most));
  return std::nullopt;
}

std::optional<std::size_t> Table::as_choice(const Node& value, Choices choices) {
  const auto position = position_of(trim(value.text), choices);
  if (!position) reject(value, "one of: " + join(choices, ", "));
  return position;
}

std::optional<int> Table::number(std::string_view key, int least, int most) {
  const Node* value = find(key);
  return value ? as_number(*value, least, most) : std::nullopt;
}

std::optional<bool> Table::boolean(std::string_view key) {
  const Node* value = find(key, Node::Kind::boolean, "true or false");
  return value ? std::optional(value->number != 0) : std::nullopt;
}

std::optional<std::string> Table::text(std::string_view key) {
  const Node* value = find(key, Node::Kind::text, "text in quotes");
  return value ? std::optional(value->text) : std::nullopt;
}

std::optional<Duration> Table::duration(std::string_view key) {
  const Node* value = find(key);
  if (!value) return std::nullopt;
  const auto length = parse_duration(value->text);
  if (!length) reject(*value, R"(a length of time, such as "90s", "30m" or "2h")");
  return length;
}

std::optional<std::size_t> Table::choice(std::string_view key, Choices choices) {
  const Node* value = find(key);
  return value ? as_choice(*value, choices) : std::nullopt;
}

std::vector<int> Table::numbers(std::string_view key, int least, int most) {
  std::vector<int> result;
  for (const Node& item : items(key)) {
    if (const auto number = as_number(item, least, most)) result.push_back(*number);
  }
  return result;
}

std::vector<std::string> Table::texts(std::string_view key) {
  std::vector<std::string> result;
  for (const Node& item : items(key)) {
    if (item.kind == Node::Kind::text) {
      result.push_back(item.text);
    } else {
      reject(item, "a list of texts in quotes");
    }
  }
  return result;
}

std::vector<std::size_t> Table::choices(std::string_view key, Choices choices) {
  std::vector<std::size_t> result;
  for (const Node& item : items(key)) {
    if (const auto position = as_choice(item, choices)) result.push_back(*position);
  }
  return result;
}

std::vector<const Node*> Table::tables(std::string_view key) {
  std::vector<const Node*> result;
  for (const Node& item : items(key)) {
    if (item.kind == Node::Kind::table) {
      result.push_back(&item);
    } else {
      reject(item, "a table");
    }
  }
  return result;
}

Table Table::table(std::string_view key) {
  static const Node empty;
  const Node* value = find(key, Node::Kind::table, "a table");
  return {value ? *value : empty, file_, diagnostics_};
}

}  // namespace mudlark::settings
