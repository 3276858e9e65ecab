#pragma once

#include "realm/dg/script_run.hpp"

// What the names in a script refer to.
namespace mudlark::realm {

enum class SearchRange : std::uint8_t { nearby, anywhere };

/// Whom a script is acting as, and where: which decides what its names mean. A reference names the
/// same thing from anywhere. Scripts see in the dark, and see what is hidden.
class ScriptContext {
 public:
  /// The owner's, where it is now.
  explicit ScriptContext(ScriptRun& of);
  ScriptContext(ScriptRun& of, Entity as, const Room& at)
      : run(of), engine(of.engine), world(of.world), self(as), here(at) {}

  const Character* character(std::string_view name, SearchRange range = SearchRange::nearby) const;
  const Object* object(std::string_view name, SearchRange range = SearchRange::nearby) const;
  /// By vnum, or as the room of whatever is named.
  const Room* room(std::string_view name) const;
  /// Whatever the text is a reference to, or the name of something nearby, or of a player.
  Entity anything(std::string_view text) const;

  /// Whether a word is an object's reference, id, vnum or name.
  bool designates(std::string_view word, const Object& item) const;

  ScriptRun& run;
  ScriptEngine& engine;
  World& world;
  const Entity self;
  const Room& here;

 private:
  std::vector<const Object*> objects_nearby() const;
};

/// Staff who have `nohassle` on set off few triggers, and cannot be moved or forced by them.
inline bool is_exempt(const Character& someone) {
  return someone.is_staff() && someone.prefers(Preference::no_hassle);
}

}  // namespace mudlark::realm
