#include "net/telnet/msdp.hpp"

#include <algorithm>
#include <array>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::net::telnet {
namespace {

constexpr char var = 1;
constexpr char val = 2;
constexpr char table_open = 3;
constexpr char table_close = 4;
constexpr char array_open = 5;
constexpr char array_close = 6;

struct Variable {
  std::string_view name;
  std::string_view message;
  std::string_view field;
  std::string_view constant;  ///< In place of a field.
};

constexpr auto variables = std::to_array<Variable>({
    {.name = "HEALTH", .message = "Char.Vitals", .field = "hp"},
    {.name = "HEALTH_MAX", .message = "Char.Vitals", .field = "maxhp"},
    {.name = "MANA", .message = "Char.Vitals", .field = "mp"},
    {.name = "MANA_MAX", .message = "Char.Vitals", .field = "maxmp"},
    {.name = "MOVEMENT", .message = "Char.Vitals", .field = "mv"},
    {.name = "MOVEMENT_MAX", .message = "Char.Vitals", .field = "maxmv"},
    {.name = "LEVEL_PERCENT", .message = "Char.Vitals", .field = "nl"},
    {.name = "OPPONENT_HEALTH", .message = "Char.Vitals", .field = "enemypct"},
    {.name = "OPPONENT_HEALTH_MAX", .message = "Char.Vitals", .constant = "100"},
    {.name = "CHARACTER_NAME", .message = "Char.Status", .field = "name"},
    {.name = "LEVEL", .message = "Char.Status", .field = "level"},
    {.name = "CLASS", .message = "Char.Status", .field = "class"},
    {.name = "EXPERIENCE", .message = "Char.Status", .field = "experience"},
    {.name = "MONEY", .message = "Char.Status", .field = "gold"},
    {.name = "ALIGNMENT", .message = "Char.Status", .field = "alignment"},
    {.name = "POSITION", .message = "Char.Status", .field = "position"},
    {.name = "OPPONENT_NAME", .message = "Char.Status", .field = "enemy"},
    {.name = "ROOM_VNUM", .message = "Room.Info", .field = "num"},
    {.name = "ROOM_NAME", .message = "Room.Info", .field = "name"},
    {.name = "AREA_NAME", .message = "Room.Info", .field = "area"},
    {.name = "ROOM_TERRAIN", .message = "Room.Info", .field = "environment"},
    {.name = "ROOM_EXITS", .message = "Room.Info", .field = "exits"},
});

std::string pair(std::string_view name, std::string_view value) {
  return std::string{var}.append(name).append({val}).append(value);
}

std::string encode(const boost::json::value& value) {
  if (value.is_string()) return printable(value.get_string());
  if (!value.is_object()) return serialize(value);
  std::string table{table_open};
  for (const auto& [name, inner] : value.get_object()) table += pair(name, encode(inner));
  return table + table_close;
}

}  // namespace

std::string Msdp::update(std::string_view message, const boost::json::value& fields) {
  std::string changes;
  for (const Variable& variable : variables) {
    if (variable.message != message) continue;
    const std::string value =
        variable.field.empty() ? std::string(variable.constant) : encode(fields.at(variable.field));
    const bool changed = std::exchange(values_[variable.name], value) != value;
    if (changed && reported_.contains(variable.name)) changes += pair(variable.name, value);
  }
  return changes;
}

std::string Msdp::receive(std::string_view payload) {
  constexpr std::string_view marks = "\1\2\3\4\5\6";
  std::string replies;
  std::string_view command;
  while (!payload.empty()) {
    const char mark = payload[0];
    const std::string_view word = payload.substr(1, payload.find_first_of(marks, 1) - 1);
    payload.remove_prefix(1 + word.size());
    if (mark == var) command = word;
    if (mark == val) replies += handle(command, word);
  }
  return replies;
}

std::string Msdp::subscription() const {
  std::string payload;
  for (const std::string_view name : reported_) payload += pair("REPORT", name);
  return payload;
}

std::string Msdp::handle(std::string_view command, std::string_view argument) {
  if (command == "LIST") return list(argument);
  if (command == "RESET") reported_.clear();
  const auto* variable = std::ranges::find(variables, argument, &Variable::name);
  if (variable == variables.end()) return {};
  if (command == "UNREPORT") reported_.erase(variable->name);
  if (command == "REPORT") reported_.insert(variable->name);
  return command == "REPORT" || command == "SEND" ? pair(variable->name, values_[variable->name])
                                                  : "";
}

std::string Msdp::list(std::string_view which) const {
  std::vector<std::string_view> names;
  if (which == "COMMANDS") {
    names = {"LIST", "REPORT", "RESET", "SEND", "UNREPORT"};
  } else if (which == "LISTS") {
    names = {"COMMANDS",
             "LISTS",
             "CONFIGURABLE_VARIABLES",
             "REPORTABLE_VARIABLES",
             "REPORTED_VARIABLES",
             "SENDABLE_VARIABLES"};
  } else if (which == "REPORTED_VARIABLES") {
    names.assign(reported_.begin(), reported_.end());
  } else if (which == "REPORTABLE_VARIABLES" || which == "SENDABLE_VARIABLES") {
    std::ranges::transform(variables, std::back_inserter(names), &Variable::name);
  } else if (which != "CONFIGURABLE_VARIABLES") {
    return {};
  }
  std::string array{array_open};
  for (const std::string_view name : names) array.append({val}).append(name);
  return pair(which, array + array_close);
}

}  // namespace mudlark::net::telnet
