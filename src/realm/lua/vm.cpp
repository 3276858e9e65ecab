#include "realm/lua/vm.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "realm/lua/c_api.hpp"

namespace mudlark::realm::lua {
namespace {

constexpr int instructions_in_a_count = 100;

void count_instructions(lua_State* state, lua_Debug*) {
  Vm::guard(state, [state] {
    Vm::of(state).charge(instructions_in_a_count / limit::instructions_in_a_step);
    return 0;
  });
}

/// Files are named by number, so that the place in a message is easy to read back: "3:12: ...".
bool has_place(std::string_view message) {
  return parse_int(message.substr(0, message.find(':'))).has_value() &&
         message.find(':') != std::string_view::npos;
}

/// Has the message start with the place of the innermost line of a script.
int add_place(lua_State* state) {
  const char* message =
      lua_isstring(state, 1) != 0 ? lua_tostring(state, 1) : "an error that is not text";
  lua_Debug frame{};
  for (int level = 0; !has_place(message) && lua_getstack(state, level, &frame) != 0; ++level) {
    lua_getinfo(state, "Sl", &frame);
    if (frame.currentline > 0)
      message = lua_pushfstring(state, "%s:%d: %s", frame.short_src, frame.currentline, message);
  }
  lua_pushstring(state, message);
  return 1;
}

int run_work(lua_State* state) {
  const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(state, 1));
  lua_pop(state, 1);
  work(state);
  return 0;
}

}  // namespace

Vm::Vm() : spend([](int) { return true; }), state_(lua_newstate(allocate, this)) {
  if (!state_) throw std::bad_alloc();
  lua_sethook(state_, count_instructions, LUA_MASKCOUNT, instructions_in_a_count);
}

Vm::~Vm() { lua_close(state_); }

Vm& Vm::of(lua_State* state) {
  void* self = nullptr;
  lua_getallocf(state, &self);
  return *static_cast<Vm*>(self);
}

// NOLINTBEGIN(*-no-malloc): Lua asks for `realloc`.
void* Vm::allocate(void* self, void* block, std::size_t old_size, std::size_t size) {
  Vm& vm = *static_cast<Vm*>(self);
  // For a new block, the old size says what it is for.
  const bool is_string = !block && old_size == LUA_TSTRING;
  const std::size_t held = block ? old_size : 0;
  if (size == 0) {
    std::free(block);
    vm.bytes_ -= held;
    return nullptr;
  }
  constexpr std::size_t string_header = 25;
  if (size > held && (size - held > limit::memory_bytes - vm.bytes_ ||
                      (is_string && size > limit::string_bytes + string_header)))
    return nullptr;
  void* moved = std::realloc(block, size);
  if (!moved) return nullptr;
  vm.bytes_ += size - held;
  vm.uncharged_bytes_ += size;
  return moved;
}
// NOLINTEND(*-no-malloc)

void Vm::charge(std::int64_t steps) {
  steps += static_cast<std::int64_t>(uncharged_bytes_ / limit::bytes_in_a_step);
  uncharged_bytes_ %= limit::bytes_in_a_step;
  constexpr std::int64_t more_than_any_budget = 20'000'000;
  if (!spend(static_cast<int>(std::clamp<std::int64_t>(steps, 0, more_than_any_budget))))
    throw Mistake("it was stopped, since scripts had done too much at once");
}

int Vm::guard(lua_State* state, const std::function<int()>& body) {
  try {
    return body();
  } catch (const Mistake& mistake) {
    lua_pushstring(state, mistake.what());
  } catch (const std::exception&) {
    of(state).fault_ = std::current_exception();
    lua_pushnil(state);
  }
  return lua_error(state);
}

std::optional<Error> Vm::protect(const std::function<void(lua_State*)>& work) {
  if (lua_checkstack(state_, 3) == 0) return Error{.message = "scripts are nested too deeply"};
  const int base = lua_gettop(state_);
  lua_pushcfunction(state_, add_place);
  lua_pushcfunction(state_, guarded<run_work>);
  lua_pushlightuserdata(state_, const_cast<std::function<void(lua_State*)>*>(&work));
  const int status = lua_pcall(state_, 1, 0, base + 1);
  struct Tidy {
    lua_State* state;
    int top;
    ~Tidy() { lua_settop(state, top); }
  } const tidy{state_, base};
  if (fault_) std::rethrow_exception(std::exchange(fault_, nullptr));
  if (status == LUA_OK) return std::nullopt;
  if (status == LUA_ERRMEM) {
    return Error{.message = fmt::format("it needs over {} of memory, or a string of over {} bytes",
                                        format_bytes(limit::memory_bytes),
                                        with_commas(limit::string_bytes))};
  }
  return error_from(lua_type(state_, -1) == LUA_TSTRING ? lua_tostring(state_, -1) : "");
}

Error Vm::error_from(std::string_view message) const {
  std::string_view rest = message;
  const auto take_number = [&] {
    const std::size_t colon = std::min(rest.find(':'), rest.size());
    const auto number = parse_int(rest.substr(0, colon));
    rest.remove_prefix(std::min(colon + 1, rest.size()));
    return number;
  };
  const auto file = take_number();
  const auto line = take_number();
  if (!line || file < 0 || file >= std::ssize(files_)) return {.message = std::string(message)};
  return {files_[static_cast<std::size_t>(*file)], *line, std::string(trim(rest))};
}

void Vm::load(const std::string& file, std::string_view text) {
  const std::string name = fmt::format("={}", files_.size());
  files_.push_back(file);
  if (luaL_loadbufferx(state_, text.data(), text.size(), name.c_str(), "t") != LUA_OK)
    lua_error(state_);
}

Error Vm::place_of(int index) const {
  lua_Debug function{};
  lua_pushvalue(state_, index);
  lua_getinfo(state_, ">S", &function);
  return error_from(fmt::format("{}:{}:", function.short_src, function.linedefined));
}

Vm::Kept Vm::keep() {
  return {new int(luaL_ref(state_, LUA_REGISTRYINDEX)),
          [weak = weak_from_this()](const int* reference) {
            const std::unique_ptr<const int> owned(reference);
            if (const auto vm = weak.lock()) luaL_unref(vm->state_, LUA_REGISTRYINDEX, *reference);
          }};
}

void Vm::push(const Kept& kept) { lua_rawgeti(state_, LUA_REGISTRYINDEX, *kept); }

}  // namespace mudlark::realm::lua
