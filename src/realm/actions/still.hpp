#pragma once

#include "realm/model/character.hpp"
#include "realm/model/object.hpp"

// What a rule asks again after each listener, since any of them may have moved its parties.
namespace mudlark::realm {

/// Whether someone is still in the world, and in the room where they were when this was made.
class StillThere {
 public:
  explicit StillThere(const Character& someone) : someone_(someone), room_(someone.room) {}
  bool operator()() const { return someone_.id && someone_.room == room_; }

 private:
  const Character& someone_;
  const Room* room_;
};

/// The same of two.
class BothStillThere {
 public:
  BothStillThere(const Character& one, const Character& other) : one_(one), other_(other) {}
  bool operator()() const { return one_() && other_(); }

 private:
  StillThere one_;
  StillThere other_;
};

/// Whether someone has not died since this was made, wherever they are now.
class StillAlive {
 public:
  explicit StillAlive(const Character& someone) : someone_(someone), deaths_(someone.deaths) {}
  bool operator()() const { return someone_.id && someone_.deaths == deaths_; }

 private:
  const Character& someone_;
  int deaths_;
};

/// Whether they also still carry an item, or wear it in the same place.
class StillHeld {
 public:
  StillHeld(const Character& holder, const Object& item)
      : is_alive_(holder), holder_(holder.id), item_(item), slot_(item.slot) {}
  bool operator()() const { return is_alive_() && item_.carrier == holder_ && item_.slot == slot_; }

 private:
  StillAlive is_alive_;
  Id<const Character> holder_;
  const Object& item_;
  std::optional<Slot> slot_;
};

}  // namespace mudlark::realm
