#pragma once

#include "realm/scripts/run.hpp"

namespace mudlark::realm {

/// Whom a script is acting as, and where: which decides what its names mean. A reference names the
/// same thing from anywhere. Scripts see in the dark, and see what is hidden.
class Viewpoint {
 public:
  enum class Range : std::uint8_t { nearby, anywhere };

  /// The owner's, where it is now.
  explicit Viewpoint(Run& of);
  Viewpoint(Run& of, Subject as, Room& at)
      : run(of), realm(of.realm), world(realm.world), self(as), here(at) {}

  Character* character(std::string_view name, Range range = Range::nearby) const;
  Object* object(std::string_view name, Range range = Range::nearby) const;
  /// By vnum, or as the room of whatever is named.
  Room* room(std::string_view name) const;
  /// Whatever the text is a reference to, or the name of something nearby, or of a player.
  Subject anything(std::string_view text) const;

  /// Whether a word is an object's reference, id, vnum or name.
  bool designates(std::string_view word, const Object& item) const;

  Run& run;
  Realm& realm;
  World& world;
  const Subject self;
  Room& here;

 private:
  std::vector<Object*> objects_nearby() const;
};

/// Staff who have `nohassle` on set off few triggers, and cannot be moved or forced by them.
inline bool is_exempt(const Character& someone) {
  return someone.is_staff() && someone.prefers(Preference::no_hassle);
}

}  // namespace mudlark::realm
