#include <cmath>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "base/unicode.hpp"
#include "realm/lua/arguments.hpp"
#include "realm/lua/c_api.hpp"

// A variable is text, which DG Scripts and formulas can read too: JSON, or a string as it is if
// that could not be taken for JSON.
namespace mudlark::realm::lua {
namespace {

namespace json = boost::json;

constexpr std::size_t max_variable_bytes = std::size_t{64} * 1024;
constexpr int max_variable_depth = 8;

std::string text_of(lua_State* state, int index) {
  std::string text(lua_tostring(state, index), lua_rawlen(state, index));
  Vm::of(state).charge(std::ssize(text) / limit::instructions_in_a_step);
  repair_utf8(text);
  return text;
}

json::value json_at(lua_State* state, int index, int depth);

/// A list, or a table whose keys are all strings.
json::value table_as_json(lua_State* state, int index, int depth) {
  if (depth == max_variable_depth) throw Mistake("a variable's tables are nested too deeply");
  luaL_checkstack(state, 3, nullptr);
  const auto length = static_cast<lua_Integer>(lua_rawlen(state, index));
  std::map<std::string, json::value> named;
  std::map<lua_Integer, json::value> listed;
  for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1)) {
    json::value entry = json_at(state, lua_gettop(state), depth + 1);
    if (lua_type(state, -2) == LUA_TSTRING) {
      named[text_of(state, -2)] = std::move(entry);
    } else {
      listed[lua_isinteger(state, -2) != 0 ? lua_tointeger(state, -2) : 0] = std::move(entry);
    }
  }
  if (listed.empty()) return json::object(named.begin(), named.end());
  if (!named.empty() || listed.begin()->first != 1 || listed.rbegin()->first != length ||
      std::ssize(listed) != length)
    throw Mistake("a stored table must be a list, or have only strings as its keys");
  json::array list;
  for (auto& [position, entry] : listed) list.push_back(std::move(entry));
  return list;
}

json::value json_at(lua_State* state, int index, int depth) {
  Vm::of(state).charge(2);
  switch (lua_type(state, index)) {
    case LUA_TBOOLEAN:
      return lua_toboolean(state, index) != 0;
    case LUA_TSTRING:
      return json::string(text_of(state, index));
    case LUA_TTABLE:
      return table_as_json(state, index, depth);
    default:
      if (lua_isinteger(state, index) != 0)
        return static_cast<std::int64_t>(lua_tointeger(state, index));
      if (lua_isnumber(state, index) != 0 && std::isfinite(lua_tonumber(state, index)))
        return lua_tonumber(state, index);
      throw Mistake("a variable holds only numbers, strings, booleans and tables of those");
  }
}

void push_json(lua_State* state, const json::value& value) {
  Vm::of(state).charge(1);
  luaL_checkstack(state, 3, nullptr);
  if (const json::array* list = value.if_array()) {
    lua_newtable(state);
    for (lua_Integer position = 0; const json::value& entry : *list) {
      push_json(state, entry);
      lua_rawseti(state, -2, ++position);
    }
  } else if (const json::object* table = value.if_object()) {
    lua_newtable(state);
    for (const auto& entry : *table) {
      push(state, std::string(entry.key()));
      push_json(state, entry.value());
      lua_rawset(state, -3);
    }
  } else if (value.is_number()) {
    push(state, value.is_int64() ? Value(value.get_int64()) : Value(value.to_number<double>()));
  } else if (value.is_string()) {
    push(state, std::string(value.get_string()));
  } else {
    push(state, value.is_bool() ? Value(value.get_bool()) : Value());
  }
}

std::optional<json::value> parsed(std::string_view text) {
  boost::system::error_code error;
  json::value value = json::parse(text, error);
  return error ? std::nullopt : std::optional(std::move(value));
}

}  // namespace

std::string encode_variable(lua_State* state, int index) {
  const json::value value = json_at(state, lua_absindex(state, index), 0);
  const bool is_plain = value.is_string() && !parsed(value.get_string());
  std::string text = is_plain ? std::string(value.get_string()) : serialize(value);
  if (text.size() > max_variable_bytes)
    throw Mistake(
        fmt::format("a variable holds at most {} bytes", with_commas(max_variable_bytes)));
  return text;
}

void push_variable(lua_State* state, std::string_view text) {
  Vm::of(state).charge(static_cast<std::int64_t>(text.size() / limit::bytes_in_a_step));
  const std::optional<json::value> value = parsed(text);
  value ? push_json(state, *value) : push(state, std::string(text));
}

}  // namespace mudlark::realm::lua
