#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/pool.hpp"
#include "formats/dg/constants.hpp"
#include "realm/world/terms.hpp"
#include "realm/world/variables.hpp"

namespace mudlark::realm {

class Run;
struct Script;

/// A character, an object or a room: whatever can own a script, or be named by one.
class Subject {
 public:
  Subject() = default;
  // Any of them will do where a subject is wanted. Null is no subject.
  Subject(const Character* character);
  Subject(const Object* object);
  Subject(Room* room) : room_(room) {}

  Character* character() const { return character_.get(); }
  Object* object() const { return object_.get(); }
  Room* room() const { return room_; }
  /// False if there is none, or it has been destroyed.
  explicit operator bool() const { return character_ || object_ || room_ != nullptr; }
  bool operator==(const Subject&) const = default;

  TriggerOwner kind() const;
  Room* location() const;
  /// "mob 12 (the baker)".
  std::string description() const;
  Script* script() const;
  /// Null unless it is a player, or has a script.
  Variables* variables() const;

 private:
  Id<Character> character_;
  Id<Object> object_;
  Room* room_ = nullptr;
};

/// Something that a mob with an act trigger was shown.
struct Overheard {
  Id<Character> listener;
  std::string line;
  Subject actor;
  Subject victim;
  Subject object;
  Subject target;

  int depth = 0;  ///< How many triggers led up to it.
};

/// What scripts and quests have yet to answer. Rules note it here, to be answered when the turn
/// ends, so that showing a line or moving a thing never changes the world under their feet.
struct Tidings {
  /// A player who is on a quest has come by an object or, with none, arrived somewhere.
  struct Step {
    Id<Character> player;
    Vnum object = no_vnum;
  };

  std::vector<Overheard> overheard;
  std::vector<Step> steps;
  int depth = 0;  ///< How many triggers are running now, one within another.
};

/// The triggers of one mob, object or room, and what they have noted.
struct Script {
  struct Trigger {
    const TriggerRecord* record = nullptr;
    std::shared_ptr<Run> run;  ///< While it is running or waiting, and so cannot fire.
  };
  /// Someone whom a mob is looking out for.
  struct Memory {
    std::int64_t serial = 0;
    std::string command;  ///< With none, it is the memory trigger that fires.
  };

  std::vector<Trigger> triggers;
  Variables variables;
  std::vector<Memory> memories;
  Id<Character> quarry;
  Tidings* tidings = nullptr;

  bool has(Vnum trigger) const;
  /// Whether it has a trigger for the event that is free to fire.
  bool awaits(dg::TriggerType event) const;
  /// Returns whether it was attached. A run of it that is waiting ends.
  bool detach(Vnum trigger);
};

/// Whether showing a line to a character could fire an act trigger.
bool eavesdrops(const Character& listener);
/// Notes a line for a mob that eavesdrops.
void overhear(const Character& listener, Overheard what);

}  // namespace mudlark::realm
