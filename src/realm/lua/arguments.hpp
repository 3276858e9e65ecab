#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "realm/lua/program.hpp"
#include "realm/model/world.hpp"

// Passes values between Lua and the functions that scripts call.
namespace mudlark::realm::lua {

/// What a script holds in place of a character, an object or a room.
struct Reference {
  Reference(Entity entity);
  Reference(const Character* character) : Reference(Entity(character)) {}
  Reference(const Object* object) : Reference(Entity(object)) {}
  Reference(const Room* place) : Reference(Entity(place)) {}

  /// Nothing, once it has gone.
  Entity in(const World& world) const { return room == no_vnum ? thing : world.room(room); }
  bool operator==(const Reference&) const = default;

  std::optional<TriggerOwner> kind;  ///< With none, it is nil.
  Entity thing;
  Vnum room = no_vnum;  ///< A reload may free a room, so it is found afresh each time.
};

/// By TriggerOwner.
inline constexpr std::array<const char*, 3> type_names{"Character", "Object", "Room"};

/// A stored variable's text, which is to be decoded.
struct Encoded {
  std::string text;
};

using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, Reference,
                           std::vector<Reference>, std::vector<std::string>, Encoded>;

void push(lua_State* state, const Value& value);

/// Each throws Mistake if an argument is not what it asks for. They are numbered from 1.
class Arguments {
 public:
  Arguments(lua_State* its_state, Program& its_program) : state(its_state), program(its_program) {}

  const Ruleset& rules() const { return *program.lib->ruleset; }
  /// These cannot be had while the files are being loaded.
  Runtime& runtime() const;
  World& world() const;

  bool has(int index) const;
  /// The value of a key in a table, as a further argument.
  int field(int table, const char* key);
  /// Throws if the table has any other key.
  void allow_keys(int table, std::span<const std::string_view> keys) const;

  bool truth(int index) const;
  std::int64_t integer(int index, std::int64_t min, std::int64_t max) const;
  int amount(int index, int min = -max_amount, int max = max_amount) const {
    return static_cast<int>(integer(index, min, max));
  }
  Duration seconds(int index, double min, double max) const;
  /// It is valid UTF-8.
  std::string text(int index) const;
  std::string text_or_none(int index) const { return has(index) ? text(index) : ""; }
  std::size_t choice(int index, std::span<const std::string_view> names,
                     std::string_view kind) const;
  template <class Enum, class Details>
  Enum term(int index, const Vocabulary<Enum, Details>& terms, std::string_view kind) const {
    const auto found = terms.named(text(index));
    return found ? *found : terms.all()[choice(index, terms.names(), kind)].value;
  }
  const Skill& skill(int index) const;
  Handler handler(int index) const;
  /// As a variable stores it. Nothing for nil.
  std::optional<std::string> encoded(int index) const;

  Reference reference(int index) const;
  /// It must still exist.
  Entity entity(int index) const;
  const Character& character(int index) const;
  const Object& object(int index) const;
  const Room& room(int index) const;

  lua_State* state;
  Program& program;

 private:
  static constexpr int max_amount = 1'000'000'000;

  [[noreturn]] void reject(int index, std::string_view wanted) const;
};

// In variables.cpp.
std::string encode_variable(lua_State* state, int index);
void push_variable(lua_State* state, std::string_view text);

}  // namespace mudlark::realm::lua
