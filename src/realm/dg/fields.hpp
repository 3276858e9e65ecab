#pragma once

#include <span>

#include "realm/dg/script_context.hpp"

// Variables and their fields, such as %actor.name%.
namespace mudlark::realm {

/// What `%name.field(argument)%` comes to.
std::string substitute(ScriptRun& run, const dg::Segment& variable);

/// Whether anything has a built-in field of that name.
bool is_field(std::string_view name);
/// Whether the first field of a built-in name is its own affair, as in `%random.6%`.
bool takes_any_field(std::string_view variable);

/// One reading of a field.
struct FieldQuery : ScriptContext {
  std::string_view argument;

  /// The argument as a number, within limits that keep sums from overflowing.
  int amount() const;
  std::string reference(Entity entity) const { return engine.reference_to(entity); }
  /// Whether the argument names a flag that is set: as tbaMUD spells it, or else as the ruleset
  /// does.
  template <class Enum>
  std::string tests(Flags<Enum> flags, std::span<const std::string_view> names,
                    const Vocabulary<Enum>& terms) const {
    const auto bit = bit_named(names);
    const std::optional<Enum> flag = bit ? static_cast<Enum>(*bit) : terms.named(argument);
    return flag && flags.has(*flag) ? "1" : "0";
  }
  /// The first of some objects; or, with an argument, the first with that vnum.
  std::string first_of(const EntityList<const Object>& objects) const;
  /// How many of some objects the argument designates, counting what is inside them.
  int count_among(const EntityList<const Object>& objects) const;
  int count_within(const Object& item) const;

 private:
  std::optional<std::size_t> bit_named(std::span<const std::string_view> names) const;
};

template <class T>
struct FieldOf {
  std::string_view name;
  std::string (*read)(const FieldQuery&, T&);
};

// Each kind of entity has its own file and table.
std::span<const FieldOf<const Character>> character_fields();
std::span<const FieldOf<const Object>> object_fields();
std::span<const FieldOf<const Room>> room_fields();

inline std::string truth(bool holds) { return holds ? "1" : "0"; }
/// `%x.vnum%` is the vnum, and `%x.vnum(12)%` is whether it is 12.
std::string vnum_field(const FieldQuery& query, Vnum vnum);
/// The character of `text` at a position, from 1.
std::string_view letter_at(std::string_view text, std::int64_t position);
/// A slot, by its number or by a script's name for it.
std::optional<Slot> slot_named(const Ruleset& rules, std::string_view name);

/// Whether an item has the wear flag for a slot.
bool suits(const Object& item, Slot slot);

/// The one that follows in a list, as it is read.
template <class T>
const T* next_after(const T& one, const EntityList<const T>& list) {
  bool passed = false;
  return list.find([&](const T& other) { return std::exchange(passed, &other == &one); });
}

}  // namespace mudlark::realm
