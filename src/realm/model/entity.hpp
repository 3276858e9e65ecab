#pragma once

#include <string>

#include "base/pool.hpp"
#include "realm/model/script.hpp"

// A reference to a character, an object or a room.
namespace mudlark::realm {

/// Whatever can own a script, or be named by one.
class Entity {
 public:
  Entity() = default;
  // Any of them will do where an entity is wanted. Null is no entity.
  Entity(const Character* character);
  Entity(const Object* object);
  Entity(const Room* room) : room_(room) {}

  const Character* character() const { return character_.get(); }
  const Object* object() const { return object_.get(); }
  const Room* room() const { return room_; }
  /// False if there is none, or it has been destroyed.
  explicit operator bool() const { return character_ || object_ || room_ != nullptr; }
  bool operator==(const Entity&) const = default;

  TriggerOwner kind() const;
  const Room* location() const;
  /// "mob 12 (the baker)".
  std::string description() const;
  /// What the ruleset's layout read from its record under that name. Null if nothing.
  const SharedText* field(std::string_view name) const;
  const Script* script() const;
  /// Null unless it is a player, or has a script.
  const Variables* variables() const;
  /// The same, through the gate.
  Variables* edit_variables() const;

 private:
  Id<const Character> character_;
  Id<const Object> object_;
  const Room* room_ = nullptr;
};

}  // namespace mudlark::realm
