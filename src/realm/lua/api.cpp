#include "realm/lua/api.hpp"

#include "realm/lua/c_api.hpp"
#include "realm/lua/runtime.hpp"

namespace mudlark::realm::lua {
namespace {

/// What an action costs, against the budget that scripts share.
constexpr int steps_to_act = 50;

template <class T>
T& upvalue(lua_State* state, int which) {
  return *static_cast<T*>(lua_touserdata(state, lua_upvalueindex(which)));
}

void permit(const Arguments& given, std::string_view name, Use use) {
  if (use == Use::declares && given.program.runtime)
    throw Mistake(fmt::format("`{}` belongs at the top of a file, and cannot be used later", name));
  if (use == Use::acts && given.runtime().is_only_answering())
    throw Mistake(fmt::format("a `may_` listener only answers, and cannot use `{}`", name));
  given.program.vm->charge(use == Use::acts ? steps_to_act : 1);
}

int call_function(lua_State* state) {
  Arguments given(state, upvalue<Program>(state, 1));
  const auto& function = upvalue<const Function>(state, 2);
  permit(given, function.name, function.use);
  push(state, function.call(given));
  return 1;
}

/// Pushes what the table of members has under the second argument: a method, or a Property.
const Property* look_up(lua_State* state) {
  lua_pushvalue(state, 2);
  const int found = lua_rawget(state, lua_upvalueindex(2));
  if (found == LUA_TLIGHTUSERDATA) return static_cast<const Property*>(lua_touserdata(state, -1));
  if (found == LUA_TNIL)
    throw Mistake(fmt::format("it has no `{}`", luaL_tolstring(state, 2, nullptr)));
  return nullptr;
}

int read_member(lua_State* state) {
  Arguments given(state, upvalue<Program>(state, 1));
  if (const Property* property = look_up(state)) push(state, property->get(given));
  return 1;
}

int write_member(lua_State* state) {
  Arguments given(state, upvalue<Program>(state, 1));
  const Property* property = look_up(state);
  if (!property || !property->set) throw Mistake(fmt::format("`{}` cannot be set", given.text(2)));
  permit(given, property->name, Use::acts);
  property->set(given);
  return 0;
}

int are_same(lua_State* state) {
  const Arguments given(state, upvalue<Program>(state, 1));
  push(state, given.reference(1) == given.reference(2));
  return 1;
}

int describe_entity(lua_State* state) {
  const Arguments given(state, upvalue<Program>(state, 1));
  const Entity it = given.reference(1).in(given.world());
  push(state, it ? it.description() : "something that has gone");
  return 1;
}

void push_pointer(lua_State* state, const void* pointer) {
  lua_pushlightuserdata(state, const_cast<void*>(pointer));
}

/// To the table on the stack.
void add_functions(lua_State* state, Program& program, std::span<const Function> functions) {
  for (const Function& function : functions) {
    push(state, text(function.name));
    push_pointer(state, &program);
    push_pointer(state, &function);
    lua_pushcclosure(state, guarded<call_function>, 2);
    lua_rawset(state, -3);
  }
}

void add_type(lua_State* state, Program& program, const char* name, const Type& own) {
  luaL_newmetatable(state, name);
  lua_pushboolean(state, 0);
  lua_setfield(state, -2, "__metatable");
  push_pointer(state, &program);
  lua_newtable(state);
  for (const Type& type : {entity_type(), own}) {
    add_functions(state, program, type.methods);
    for (const Property& property : type.properties) {
      push(state, text(property.name));
      push_pointer(state, &property);
      lua_rawset(state, -3);
    }
  }
  constexpr auto events = std::to_array<luaL_Reg>({{"__index", guarded<read_member>},
                                                   {"__newindex", guarded<write_member>},
                                                   {"__eq", guarded<are_same>},
                                                   {"__tostring", guarded<describe_entity>},
                                                   {}});
  luaL_setfuncs(state, events.data(), 2);
  lua_pop(state, 1);
}

}  // namespace

void open_api(lua_State* state, Program& program) {
  lua_newtable(state);
  add_functions(state, program, mud_functions());
  lua_setglobal(state, "mud");
  for (std::size_t kind = 0; kind < type_names.size(); ++kind)
    add_type(state, program, type_names.at(kind), entity_types().at(kind));
}

}  // namespace mudlark::realm::lua
