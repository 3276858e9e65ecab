#include <algorithm>
#include <list>
#include <variant>

#include "realm/lua/c_api.hpp"
#include "realm/lua/vm.hpp"

// Lua's own libraries, made safe to run on the game's thread and the same on every run.
namespace mudlark::realm::lua {
namespace {

/// What a library function costs, going by the size of what it is given.
std::int64_t cost_of_arguments(lua_State* state) {
  std::int64_t steps = lua_gettop(state) / limit::instructions_in_a_step;
  for (int index = 1; index <= lua_gettop(state); ++index) {
    const auto length = static_cast<std::int64_t>(lua_rawlen(state, index));
    constexpr int bytes_read_in_a_step = 32;
    if (lua_type(state, index) == LUA_TSTRING) steps += length / bytes_read_in_a_step;
    if (!lua_istable(state, index)) continue;
    if (luaL_getmetafield(state, index, "__len") != LUA_TNIL)
      throw Mistake("the table library does not take a table that has `__len`");
    steps += length / limit::instructions_in_a_step;
  }
  return steps;
}

/// For functions whose work is a count, or a range, among their arguments. 0 is no argument.
std::int64_t cost_of_range(lua_State* state, int first, int last) {
  if (last == 0 || lua_isnumber(state, last) == 0) return 0;
  const double from = first == 0 ? 0 : lua_tonumber(state, first);
  return static_cast<std::int64_t>(std::clamp(lua_tonumber(state, last) - from, 0.0, 1e12)) /
         limit::instructions_in_a_step;
}

int call_with_charge(lua_State* state) {
  const auto first = static_cast<int>(lua_tointeger(state, lua_upvalueindex(2)));
  const auto last = static_cast<int>(lua_tointeger(state, lua_upvalueindex(3)));
  Vm::of(state).charge(cost_of_arguments(state) + cost_of_range(state, first, last));
  return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

struct Bounded {
  const char* library;
  const char* name;
  int first = 0;
  int last = 0;
};

// clang-format off
constexpr auto bounded_functions = std::to_array<Bounded>({
  {"string", "byte"}, {"string", "format"}, {"string", "lower"}, {"string", "upper"},
  {"string", "reverse"}, {"string", "rep", 0, 2},
  {"table", "concat", 3, 4}, {"table", "insert"}, {"table", "remove"}, {"table", "pack"},
  {"table", "move", 2, 3}, {"table", "unpack", 2, 3},
  {"utf8", "codepoint"}, {"utf8", "len"}, {"utf8", "offset"}, {"_G", "tonumber"}});

/// They reach outside, load code, or would differ from one run to the next.
constexpr auto removed_functions = std::to_array<std::pair<const char*, const char*>>({
  {"_G", "collectgarbage"}, {"_G", "dofile"}, {"_G", "load"}, {"_G", "loadfile"}, {"_G", "print"},
  {"_G", "warn"}, {"_G", "xpcall"}, {"math", "random"}, {"math", "randomseed"}, {"string", "dump"},
  {"string", "pack"}, {"string", "packsize"}, {"string", "unpack"}});
// clang-format on

/// A script must not be able to go on by catching the error that stops it.
int protected_call(lua_State* state) {
  luaL_checkany(state, 1);
  const bool is_ok = lua_pcall(state, lua_gettop(state) - 1, LUA_MULTRET, 0) == LUA_OK;
  if (!is_ok && Vm::of(state).is_doomed()) return lua_error(state);
  lua_pushboolean(state, is_ok ? 1 : 0);
  lua_insert(state, 1);
  return lua_gettop(state);
}

/// The collector runs when it pleases, and nothing counts what it runs.
int set_metatable(lua_State* state) {
  for (const char* key : {"__gc", "__mode"}) {
    if (!lua_istable(state, 2)) break;
    lua_pushstring(state, key);
    if (lua_rawget(state, 2) != LUA_TNIL) throw Mistake("`__gc` and `__mode` cannot be used");
    lua_pop(state, 1);
  }
  return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

// Lua's own order of keys, and its sort's choice of pivots, change from run to run.

using Key = std::variant<lua_Integer, lua_Number, std::string, bool>;

Key key_at(lua_State* state, int index) {
  if (lua_isinteger(state, index) != 0) return lua_tointeger(state, index);
  if (lua_type(state, index) == LUA_TNUMBER) return lua_tonumber(state, index);
  if (lua_isboolean(state, index)) return lua_toboolean(state, index) != 0;
  if (lua_type(state, index) != LUA_TSTRING)
    throw Mistake("only keys that are numbers, strings or booleans have an order");
  return std::string(lua_tostring(state, index), lua_rawlen(state, index));
}

struct KeyPusher {
  lua_State* state;

  void operator()(lua_Integer key) const { lua_pushinteger(state, key); }
  void operator()(lua_Number key) const { lua_pushnumber(state, key); }
  void operator()(const std::string& key) const { lua_pushlstring(state, key.data(), key.size()); }
  void operator()(bool key) const { lua_pushboolean(state, key ? 1 : 0); }
};

/// Those of the first argument.
std::vector<Key> sorted_keys(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  std::vector<Key> keys;
  for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1)) {
    Vm::of(state).charge(1 +
                         static_cast<std::int64_t>(lua_rawlen(state, -2) / limit::bytes_in_a_step));
    keys.push_back(key_at(state, -2));
  }
  std::ranges::sort(keys);
  return keys;
}

int next_in_order(lua_State* state) {
  const bool is_first = lua_isnoneornil(state, 2);
  const std::vector<Key> keys = sorted_keys(state);
  const auto next = is_first ? keys.begin() : std::ranges::upper_bound(keys, key_at(state, 2));
  if (next == keys.end()) {
    lua_pushnil(state);
    return 1;
  }
  std::visit(KeyPusher{state}, *next);
  lua_pushvalue(state, -1);
  lua_rawget(state, 1);
  return 2;
}

/// Its upvalues are the table, its keys, and how many of those have been given.
int next_pair(lua_State* state) {
  lua_Integer given = lua_tointeger(state, lua_upvalueindex(3));
  while (lua_rawgeti(state, lua_upvalueindex(2), ++given) != LUA_TNIL) {
    lua_pushinteger(state, given);
    lua_replace(state, lua_upvalueindex(3));
    lua_pushvalue(state, -1);
    if (lua_rawget(state, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    lua_pop(state, 2);
  }
  return 1;
}

int pairs_in_order(lua_State* state) {
  const std::vector<Key> keys = sorted_keys(state);
  lua_settop(state, 1);
  lua_createtable(state, static_cast<int>(keys.size()), 0);
  for (lua_Integer position = 0; const Key& key : keys) {
    std::visit(KeyPusher{state}, key);
    lua_rawseti(state, 2, ++position);
  }
  lua_pushinteger(state, 0);
  lua_pushcclosure(state, next_pair, 3);
  return 1;
}

int stable_sort(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  lua_settop(state, 2);
  const auto length = static_cast<lua_Integer>(lua_rawlen(state, 1));
  Vm::of(state).charge(length);
  std::list<lua_Integer> order;  // A list's sort is safe whatever the comparison answers.
  lua_newtable(state);
  for (lua_Integer position = 1; position <= length; ++position) {
    lua_rawgeti(state, 1, position);
    lua_rawseti(state, 3, position);
    order.push_back(position);
  }
  order.sort([state](lua_Integer one, lua_Integer other) {
    Vm::of(state).charge(1);
    lua_settop(state, 3);
    lua_pushvalue(state, 2);
    lua_rawgeti(state, 3, one);
    lua_rawgeti(state, 3, other);
    if (lua_isnil(state, 2)) return lua_compare(state, -2, -1, LUA_OPLT) != 0;
    lua_call(state, 2, 1);
    return lua_toboolean(state, -1) != 0;
  });
  for (lua_Integer position = 0; const lua_Integer from : order) {
    lua_rawgeti(state, 3, from);
    lua_rawseti(state, 1, ++position);
  }
  return 0;
}

/// The new function has the old one as its first upvalue, and `numbers` as the rest.
void wrap(lua_State* state, const char* library, const char* name, lua_CFunction function,
          std::initializer_list<int> numbers = {}) {
  lua_getglobal(state, library);
  lua_getfield(state, -1, name);
  for (const int number : numbers) lua_pushinteger(state, number);
  lua_pushcclosure(state, function, 1 + static_cast<int>(numbers.size()));
  lua_setfield(state, -2, name);
  lua_pop(state, 1);
}

}  // namespace

void open_library(lua_State* state) {
  constexpr auto libraries = std::to_array<luaL_Reg>({{"_G", luaopen_base},
                                                      {"math", luaopen_math},
                                                      {"string", luaopen_string},
                                                      {"table", luaopen_table},
                                                      {"utf8", luaopen_utf8}});
  for (const auto& [name, open] : libraries) luaL_requiref(state, name, open, 1);
  for (const auto& [library, name] : removed_functions) {
    lua_getglobal(state, library);
    lua_pushnil(state);
    lua_setfield(state, -2, name);
    lua_pop(state, 1);
  }
  for (const auto& [library, name, first, last] : bounded_functions)
    wrap(state, library, name, guarded<call_with_charge>, {first, last});
  wrap(state, "_G", "pcall", protected_call);
  wrap(state, "_G", "setmetatable", guarded<set_metatable>);
  wrap(state, "_G", "next", guarded<next_in_order>);
  wrap(state, "_G", "pairs", guarded<pairs_in_order>);
  wrap(state, "table", "sort", guarded<stable_sort>);
  lua_getglobal(state, "string");
  add_pattern_functions(state);
  lua_settop(state, 0);
}

}  // namespace mudlark::realm::lua
