#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "realm/actions/naming.hpp"
#include "realm/realm.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {

enum class Reach : std::uint8_t { carried, worn, floor };

/// One use of a verb: who is using it, and the words that followed it.
class Call {
 public:
  Call(Realm& in_realm, Character& by, const Lexicon::Entry& entry, std::string_view rest)
      : realm(in_realm), world(in_realm.world), actor(by), entry_(entry), rest_(rest) {}

  Realm& realm;
  World& world;
  Character& actor;

  Room& room() const { return *actor.room; }
  /// Only for verbs that are not open to mobs.
  Player& player() const { return *actor.player; }
  /// The actor's session, if they typed the command themselves, and were not forced to.
  Session* own_session() const {
    return realm.command_depth == 1 && !realm.scripts.are_running() ? actor.session() : nullptr;
  }
  /// The verb's full name, whichever of them was typed.
  std::string_view verb() const { return entry_.name; }

  /// Takes the next word, passing over "the", "in", "from" and their like.
  std::string_view word();
  /// Takes the next word, whatever it is.
  std::string_view raw_word() { return take_word(rest_); }
  /// Takes a name, with the count that may come before it.
  Wanted wanted();
  /// All that is left.
  std::string_view rest() const { return trim(rest_); }

  template <class... Args>
  void reply(fmt::format_string<Args...> format, Args&&... args) const {
    actor.tell(format, std::forward<Args>(args)...);
  }
  /// Says how the verb is typed.
  void usage() const;

  /// Whether the word names something with those keywords, as this world matches names.
  bool names(std::string_view word, std::string_view keywords) const;
  bool names(std::string_view word, const Object& object) const;
  bool names(std::string_view word, const Character& character) const;

  // These search among what the actor can see, and say nothing. Matches that they pass over are
  // taken off `wanted.skip`, so that one search can go on where another ended.
  Character* find_person(Wanted& wanted) const;
  Character* find_anyone(Wanted& wanted) const;
  std::vector<Object*> select(Wanted& wanted, const std::vector<Object*>& candidates) const;
  Object* find_thing(Wanted& wanted, Flags<Reach> reach) const;
  std::vector<Object*> within(Flags<Reach> reach) const;

  // These take their words from the call, and explain a miss to the actor.
  Character* person();
  /// Anywhere in the world: those who are here, then players, then mobs.
  Character* anyone();
  /// A player who is in the world, by whole name.
  Character* any_player();
  Object* thing(Flags<Reach> reach);
  std::vector<Object*> things(Wanted wanted, Flags<Reach> reach) const;
  /// Whoever is named; or, if nobody is, the actor's opponent.
  Character* foe();
  /// A number of 1 or more.
  std::optional<Coins> amount();

 private:
  const Lexicon::Entry& entry_;
  std::string_view rest_;
};

/// Switches a preference as the next word says, or else to its other state.
void flip_preference(Call& call, Preference preference);

}  // namespace mudlark::realm
