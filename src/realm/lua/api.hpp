#pragma once

#include <span>
#include <string_view>

#include "realm/lua/arguments.hpp"

// All that scripts can call and read, in tables. The reference and the type definitions are made
// from these too.
namespace mudlark::realm::lua {

/// What a function may do.
enum class Use : std::uint8_t {
  reads,
  acts,      ///< It changes the world, or shows something. A `may_` listener cannot.
  declares,  ///< Only while the files are loading.
};

struct Function {
  std::string_view name;
  /// As the language server writes it, without `self`: "(name: string, hours?: integer): boolean".
  std::string_view signature;
  std::string_view help;
  Use use;
  Value (*call)(Arguments& given);
};

/// The entity is the first argument, and a new value is the third.
struct Property {
  std::string_view name;
  std::string_view type;
  std::string_view help;
  Value (*get)(Arguments& given);
  void (*set)(Arguments& given) = nullptr;
};

struct Type {
  std::span<const Property> properties;
  std::span<const Function> methods;
};

// Each has its own file.
std::span<const Function> mud_functions();
Type character_type();
Type object_type();
Type room_type();
/// What the other three all have.
Type entity_type();

inline std::array<Type, 3> entity_types() { return {character_type(), object_type(), room_type()}; }

/// Makes `mud`, and the types.
void open_api(lua_State* state, Program& program);

// For those files.

template <class List>
Value references_to(const List& things) {
  std::vector<Reference> all;
  for (const auto& one : things) {
    if constexpr (std::is_pointer_v<std::remove_cvref_t<decltype(one)>>) {
      all.emplace_back(one);
    } else {
      all.emplace_back(&one);
    }
  }
  return all;
}

inline Value number(std::int64_t whole) { return whole; }
inline Value text(std::string_view words) { return std::string(words); }
/// Makes an object in a character's hands, or on a room's floor.
Value load_object(Arguments& given);

}  // namespace mudlark::realm::lua
