#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/naming.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "realm/model/world.hpp"

// What a command is given: its actor, its words, and ways to find what they name.
namespace mudlark::realm {

enum class Reach : std::uint8_t { carried, worn, floor };
constexpr Flags<Reach> within_reach{Reach::carried, Reach::worn, Reach::floor};

/// One use of a command: who is using it, and the words that followed it.
class Call {
 public:
  Call(Interpreter& from, const Character& by, const Commands::Entry& entry, std::string_view rest)
      : interpreter(from), world(from.world), actor(by), entry_(entry), rest_(rest) {}

  Interpreter& interpreter;
  World& world;
  const Character& actor;

  const Room& room() const { return *actor.room; }
  /// Only for commands that are not open to mobs.
  const Player& player() const { return *actor.player; }
  /// The actor's session, if they typed the command themselves, and were not forced to.
  Session* own_session() const {
    return interpreter.depth() == 1 && !interpreter.is_scripted() ? actor.session() : nullptr;
  }
  /// The command's full name, whichever of them was typed.
  std::string_view name() const { return entry_.name; }

  /// Takes the next word, passing over "the", "in", "from" and their like.
  std::string_view word();
  /// Takes the next word, whatever it is.
  std::string_view raw_word() { return take_word(rest_); }
  /// Takes a name, with the count that may come before it.
  Selector wanted();
  /// All that is left.
  std::string_view rest() const { return trim(rest_); }

  template <class... Args>
  void reply(fmt::format_string<Args...> format, Args&&... args) const {
    actor.tell(format, std::forward<Args>(args)...);
  }
  /// For a command that goes on in a later turn. What it returns calls `rest` with the words that
  /// are left now, if the actor is still there and may still use the command.
  using Later = std::function<void(const std::function<void(Call&)>& rest)>;
  Later for_later() const;
  /// Says how the command is typed.
  void usage() const;

  /// Whether the word names something with those keywords, as this world matches names.
  bool names(std::string_view word, std::string_view keywords) const;
  bool names(std::string_view word, const Object& object) const;
  bool names(std::string_view word, const Character& character) const;

  // These search among what the actor can see, and say nothing. Matches that they pass over are
  // taken off `wanted.skip`, so that one search can go on where another ended.
  const Character* find_person(Selector& wanted) const;
  const Character* find_anyone(Selector& wanted) const;
  const Object* find_thing(Selector& wanted, Flags<Reach> reach) const;
  std::vector<const Object*> within(Flags<Reach> reach) const;
  /// All within reach, in the order for looking and aiming: worn, carried, and then on the floor.
  std::vector<const Object*> worn_first() const;

  // These take their words from the call, and explain a miss to the actor.
  const Character* person();
  /// Anywhere in the world: those who are here, then players, then mobs.
  const Character* anyone();
  /// A player who is in the world, by whole name.
  const Character* any_player();
  const Object* thing(Flags<Reach> reach);
  std::vector<const Object*> things(Selector wanted, Flags<Reach> reach) const;
  /// Whoever is named; or, if nobody is, the actor's opponent.
  const Character* foe();
  /// A number of 1 or more.
  std::optional<Coins> amount();

 private:
  const Commands::Entry& entry_;
  std::string_view rest_;
};

}  // namespace mudlark::realm
