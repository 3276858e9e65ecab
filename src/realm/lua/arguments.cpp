#include "realm/lua/arguments.hpp"

#include <cmath>

#include "base/unicode.hpp"
#include "realm/lua/c_api.hpp"
#include "realm/lua/runtime.hpp"

namespace mudlark::realm::lua {
namespace {

struct Pusher {
  lua_State* state;

  void operator()(std::monostate) const { lua_pushnil(state); }
  void operator()(bool truth) const { lua_pushboolean(state, truth ? 1 : 0); }
  void operator()(std::int64_t number) const { lua_pushinteger(state, number); }
  void operator()(double number) const { lua_pushnumber(state, number); }
  void operator()(const std::string& text) const {
    lua_pushlstring(state, text.data(), text.size());
  }
  void operator()(const Encoded& variable) const { push_variable(state, variable.text); }
  void operator()(const Reference& reference) const {
    if (!reference.kind) return lua_pushnil(state);
    static_assert(std::is_trivially_destructible_v<Reference>);
    new (lua_newuserdatauv(state, sizeof(Reference), 0)) Reference(reference);
    luaL_setmetatable(state, type_names.at(ordinal(*reference.kind)));
  }
  template <class T>
  void operator()(const std::vector<T>& list) const {
    Vm::of(state).charge(std::ssize(list));
    lua_createtable(state, static_cast<int>(list.size()), 0);
    for (lua_Integer position = 0; const T& one : list) {
      (*this)(one);
      lua_rawseti(state, -2, ++position);
    }
  }
};

}  // namespace

Reference::Reference(Entity entity) {
  if (entity) kind = entity.kind();
  if (entity.room()) {
    room = entity.room()->vnum();
  } else {
    thing = entity;
  }
}

void push(lua_State* state, const Value& value) { std::visit(Pusher{state}, value); }

Runtime& Arguments::runtime() const {
  if (!program.runtime) throw Mistake("the world cannot be used while the files are loading");
  return *program.runtime;
}

World& Arguments::world() const { return runtime().world; }

void Arguments::reject(int index, std::string_view wanted) const {
  const bool is_plain = lua_isstring(state, index) != 0;
  throw Mistake(fmt::format(
      "{} is wanted, and not {}", wanted,
      is_plain ? fmt::format("`{}`", cut_to(text(index), 40)) : luaL_typename(state, index)));
}

bool Arguments::has(int index) const { return !lua_isnoneornil(state, index); }

int Arguments::field(int table, const char* key) {
  if (!lua_istable(state, table)) reject(table, "a table");
  luaL_checkstack(state, LUA_MINSTACK, nullptr);
  lua_pushstring(state, key);
  lua_rawget(state, table);
  return lua_gettop(state);
}

void Arguments::allow_keys(int table, std::span<const std::string_view> keys) const {
  if (!lua_istable(state, table)) reject(table, "a table");
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    const std::string_view key = lua_type(state, -2) == LUA_TSTRING ? lua_tostring(state, -2) : "";
    if (std::ranges::count(keys, key) > 0) continue;

    throw Mistake(fmt::format("there is no key `{}` here{}", key, did_you_mean(key, keys)));
  }
}

bool Arguments::truth(int index) const { return lua_toboolean(state, index) != 0; }

std::int64_t Arguments::integer(int index, std::int64_t min, std::int64_t max) const {
  const double number = std::trunc(lua_tonumber(state, index));
  const bool is_within = number >= static_cast<double>(min) && number <= static_cast<double>(max);
  if (lua_isnumber(state, index) == 0 || !is_within)
    reject(index, fmt::format("a number from {} to {}", min, max));
  return static_cast<std::int64_t>(number);
}

Duration Arguments::seconds(int index, double min, double max) const {
  const double number = lua_tonumber(state, index);
  const bool is_within = number >= min && number <= max;
  if (lua_isnumber(state, index) == 0 || !is_within)
    reject(index, fmt::format("from {} to {} seconds", min, max));
  return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(number));
}

std::string Arguments::text(int index) const {
  if (lua_isstring(state, index) == 0) reject(index, "a string");
  std::size_t size = 0;
  const char* bytes = lua_tolstring(state, index, &size);
  Vm::of(state).charge(static_cast<std::int64_t>(size / limit::bytes_in_a_step));
  std::string whole(bytes, size);
  repair_utf8(whole);
  return whole;
}

std::size_t Arguments::choice(int index, std::span<const std::string_view> names,
                              std::string_view kind) const {
  const std::string word = text(index);
  if (const auto position = position_of(word, names)) return *position;

  throw Mistake(fmt::format("there is no {} `{}`{}", kind, word, did_you_mean(word, names)));
}

const Skill& Arguments::skill(int index) const {
  if (const Skill* found = rules().skill(text(index))) return *found;
  const std::vector<const Skill*> all = rules().all_skills();
  std::vector<std::string_view> ids;
  std::ranges::transform(all, std::back_inserter(ids), &Skill::id);
  return *all[choice(index, ids, "spell or skill")];
}

Handler Arguments::handler(int index) const {
  constexpr int max_declared = 2000;
  if (!program.runtime && ++program.functions_declared > max_declared) {
    throw Mistake(
        fmt::format("scripts may give {} functions for commands, spells, events and clocks",
                    with_commas(max_declared)));
  }
  if (!lua_isfunction(state, index)) reject(index, "a function");
  Error place = program.vm->place_of(index);
  lua_pushvalue(state, index);
  return {program.vm->keep(), std::move(place.file), place.line};
}

std::optional<std::string> Arguments::encoded(int index) const {
  return has(index) ? std::optional(encode_variable(state, index)) : std::nullopt;
}

Reference Arguments::reference(int index) const {
  // Scripts can make no other userdata.
  if (lua_type(state, index) != LUA_TUSERDATA) reject(index, "a character, an object or a room");
  return *static_cast<const Reference*>(lua_touserdata(state, index));
}

Entity Arguments::entity(int index) const {
  const Entity found = reference(index).in(world());
  if (!found) throw Mistake("that has left the world; test `.exists` first");
  return found;
}

const Character& Arguments::character(int index) const {
  const Character* found = entity(index).character();
  if (!found) reject(index, "a character");
  return *found;
}

const Object& Arguments::object(int index) const {
  const Object* found = entity(index).object();
  if (!found) reject(index, "an object");
  return *found;
}

const Room& Arguments::room(int index) const {
  const Room* found = entity(index).room();
  if (!found) reject(index, "a room");
  return *found;
}

}  // namespace mudlark::realm::lua
