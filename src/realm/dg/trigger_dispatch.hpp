#pragma once

#include <functional>
#include <optional>

#include "realm/dg/engine.hpp"

// How an event is offered to an owner's triggers.
namespace mudlark::realm::trigger {

using dg::TriggerType;

/// What came of offering an event to an owner.
struct Answer {
  bool ran = false;
  std::optional<int> result;

  bool vetoes() const { return result == 0; }
};

/// Which of an owner's triggers for an event are meant, and what they are told.
class TriggerDispatch {
 public:
  using Test = std::function<bool(const TriggerRecord&)>;

  /// With no test, a trigger's number is its chance of firing.
  TriggerDispatch(ScriptEngine& engine, Flags<TriggerType> events, Test test = {})
      : engine_(engine), events_(events), test_(std::move(test)) {}

  Answer first(Entity owner, Bindings bindings = {}) const { return fire(owner, bindings, 1); }
  Answer all(Entity owner, Bindings bindings = {}) const {
    return fire(owner, bindings, script_limit::attachments);
  }

  /// Each in turn, until one of them does not return 0. Returns whether one did not.
  bool until_handled(Entity owner, Bindings bindings) const;

 private:
  Answer fire(Entity owner, Bindings bindings, std::size_t max) const;
  bool is_free(Entity owner) const;
  bool is_meant(const TriggerRecord& trigger) const;

  ScriptEngine& engine_;
  Flags<TriggerType> events_;
  Test test_;
};

inline bool always(const TriggerRecord&) { return true; }

/// Calls `visit` with each other mob here that has a script, until it returns true.
template <class Visit>
bool any_mob_near(const Character& actor, Visit visit) {
  const Room* room = actor.room;
  for (const Character& mob : room->scripted.snapshot()) {
    if (actor.id && &mob != &actor && mob.room == room && visit(mob)) return true;
  }
  return false;
}

}  // namespace mudlark::realm::trigger
