#include "base/strings.hpp"
#include "realm/lua/c_api.hpp"
#include "realm/lua/patterns.hpp"
#include "realm/lua/vm.hpp"

// The functions of Lua's string library that take a pattern.
namespace mudlark::realm::lua {
namespace {

std::string_view string_at(lua_State* state, int index) {
  std::size_t size = 0;
  const char* bytes = luaL_checklstring(state, index, &size);
  return {bytes, size};
}

/// From Lua's position, which counts from 1, or from the end if it is negative.
std::size_t offset_at(lua_State* state, int index, std::string_view text) {
  const lua_Integer position = luaL_optinteger(state, index, 1);
  const lua_Integer size = std::ssize(text);
  if (position > 0) return static_cast<std::size_t>(std::min(position - 1, size + 1));
  return position == 0 || position < -size ? 0 : static_cast<std::size_t>(size + position);
}

std::optional<Match> search(lua_State* state, std::string_view text, std::string_view pattern,
                            std::size_t from, std::optional<std::size_t> forbidden_end = {}) {
  Vm& vm = Vm::of(state);
  vm.charge(1);
  return find_pattern(text, pattern, from, [&vm] { vm.charge(1); }, forbidden_end);
}

/// With no captures, the first is the whole match.
void push_capture(lua_State* state, std::string_view text, const Match& match, std::size_t which) {
  if (which >= std::max<std::size_t>(match.captures.size(), 1))
    throw Mistake("there is no such capture");
  const Capture one =
      match.captures.empty() ? Capture{match.start, match.end} : match.captures[which];
  luaL_checkstack(state, 1, nullptr);
  if (one.is_position) return lua_pushinteger(state, static_cast<lua_Integer>(one.start) + 1);
  const std::string_view captured = text.substr(one.start, one.end - one.start);
  lua_pushlstring(state, captured.data(), captured.size());
}

int push_captures(lua_State* state, std::string_view text, const Match& match,
                  bool or_whole = true) {
  const std::size_t count = std::max<std::size_t>(match.captures.size(), or_whole ? 1 : 0);
  for (std::size_t which = 0; which < count; ++which) push_capture(state, text, match, which);
  return static_cast<int>(count);
}

int push_no_match(lua_State* state) {
  lua_pushnil(state);
  return 1;
}

std::string as_literal(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (!is_letter(c) && !is_digit(c)) pattern += '%';
    pattern += c;
  }
  return pattern;
}

int string_find(lua_State* state) {
  const std::string_view text = string_at(state, 1);
  const std::string_view given = string_at(state, 2);
  Vm::of(state).charge(std::ssize(given) / tests_in_a_piece_of_work);
  const std::string pattern = lua_toboolean(state, 4) != 0 ? as_literal(given) : std::string(given);
  const auto match = search(state, text, pattern, offset_at(state, 3, text));
  if (!match) return push_no_match(state);
  lua_pushinteger(state, static_cast<lua_Integer>(match->start) + 1);
  lua_pushinteger(state, static_cast<lua_Integer>(match->end));
  return 2 + push_captures(state, text, *match, false);
}

int string_match(lua_State* state) {
  const std::string_view text = string_at(state, 1);
  const auto match = search(state, text, string_at(state, 2), offset_at(state, 3, text));
  return match ? push_captures(state, text, *match) : push_no_match(state);
}

/// Its upvalues are the text, the pattern, where to go on from, and whether a match ended there.
int next_match(lua_State* state) {
  const std::string_view text = string_at(state, lua_upvalueindex(1));
  const auto from = static_cast<std::size_t>(lua_tointeger(state, lua_upvalueindex(3)));
  const bool has_matched = lua_toboolean(state, lua_upvalueindex(4)) != 0;
  const auto match = search(state, text, string_at(state, lua_upvalueindex(2)), from,
                            has_matched ? std::optional(from) : std::nullopt);
  if (!match) return push_no_match(state);
  lua_pushinteger(state, static_cast<lua_Integer>(match->end));
  lua_replace(state, lua_upvalueindex(3));
  lua_pushboolean(state, 1);
  lua_replace(state, lua_upvalueindex(4));
  return push_captures(state, text, *match);
}

int string_gmatch(lua_State* state) {
  const std::size_t from = offset_at(state, 3, string_at(state, 1));
  const bool starts_with_caret = string_at(state, 2).starts_with('^');
  lua_settop(state, 2);
  if (starts_with_caret) {  // Here it is no anchor.
    lua_pushliteral(state, "%");
    lua_insert(state, 2);
    lua_concat(state, 2);
  }
  lua_pushinteger(state, static_cast<lua_Integer>(from));
  lua_pushboolean(state, 0);
  lua_pushcclosure(state, guarded<next_match>, 4);
  return 1;
}

void append_within_limit(std::string& text, std::string_view more) {
  if (text.size() + more.size() > limit::string_bytes)
    throw Mistake("the result would be too long a string");
  text += more;
}

void append_template(lua_State* state, std::string& result, std::string_view text,
                     const Match& match) {
  const std::string_view with = string_at(state, 3);
  Vm::of(state).charge(std::ssize(with) / limit::instructions_in_a_step);
  for (std::size_t at = 0; at < with.size(); ++at) {
    const char code = at + 1 < with.size() ? with[at + 1] : '\0';
    if (with[at] != '%') {
      append_within_limit(result, with.substr(at, 1));
    } else if (++at; code == '%' || code == '0') {
      append_within_limit(result,
                          code == '%' ? "%" : text.substr(match.start, match.end - match.start));
    } else {
      if (!is_digit(code)) throw Mistake("in a replacement, a digit or `%` must follow `%`");
      push_capture(state, text, match, static_cast<std::size_t>(code - '1'));
      append_within_limit(result, string_at(state, -1));
      lua_pop(state, 1);
    }
  }
}

void append_replacement(lua_State* state, std::string& result, std::string_view text,
                        const Match& match) {
  if (lua_isfunction(state, 3)) {
    lua_pushvalue(state, 3);
    lua_call(state, push_captures(state, text, match), 1);
  } else if (lua_istable(state, 3)) {
    push_capture(state, text, match, 0);
    lua_gettable(state, 3);
  } else {
    return append_template(state, result, text, match);
  }
  const bool keeps = lua_toboolean(state, -1) == 0;
  if (!keeps && lua_isstring(state, -1) == 0) throw Mistake("a replacement must be a string");
  append_within_limit(
      result, keeps ? text.substr(match.start, match.end - match.start) : string_at(state, -1));
  lua_pop(state, 1);
}

int string_gsub(lua_State* state) {
  const std::string_view text = string_at(state, 1);
  const std::string_view pattern = string_at(state, 2);
  lua_Integer most = luaL_optinteger(state, 4, std::ssize(text) + 1);
  if (pattern.starts_with('^')) most = std::min<lua_Integer>(most, 1);
  std::string result;
  std::optional<std::size_t> done;
  lua_Integer count = 0;
  for (; count < most; ++count) {
    const auto match = search(state, text, pattern, done.value_or(0), done);
    if (!match) break;
    append_within_limit(result, text.substr(done.value_or(0), match->start - done.value_or(0)));
    append_replacement(state, result, text, *match);
    done = match->end;
  }
  append_within_limit(result, text.substr(done.value_or(0)));
  lua_pushlstring(state, result.data(), result.size());
  lua_pushinteger(state, count);
  return 2;
}

}  // namespace

void add_pattern_functions(lua_State* state) {
  constexpr auto functions = std::to_array<luaL_Reg>({{"find", guarded<string_find>},
                                                      {"match", guarded<string_match>},
                                                      {"gmatch", guarded<string_gmatch>},
                                                      {"gsub", guarded<string_gsub>},
                                                      {}});
  luaL_setfuncs(state, functions.data(), 0);
}

}  // namespace mudlark::realm::lua
