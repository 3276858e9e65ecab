#pragma once

#include <functional>
#include <optional>

#include "realm/realm.hpp"

// How an event is offered to an owner's triggers. triggers.hpp lists the events.
namespace mudlark::realm::trigger {

using dg::TriggerType;

/// What came of offering an event to an owner.
struct Answer {
  bool ran = false;
  std::optional<int> result;

  bool vetoes() const { return result == 0; }
};

/// Which of an owner's triggers for an event are meant, and what they are told.
class Offer {
 public:
  using Test = std::function<bool(const TriggerRecord&)>;

  /// With no test, a trigger's number is its chance of firing.
  Offer(Realm& realm, Flags<TriggerType> events, Test test = {})
      : realm_(realm), events_(events), test_(std::move(test)) {}

  Answer first(Subject owner, Bindings bindings = {}) const { return fire(owner, bindings, 1); }
  Answer all(Subject owner, Bindings bindings = {}) const {
    return fire(owner, bindings, script_limit::attachments);
  }

 private:
  Answer fire(Subject owner, Bindings bindings, std::size_t max) const;
  bool is_free(Subject owner) const;
  bool is_meant(const TriggerRecord& trigger) const;

  Realm& realm_;
  Flags<TriggerType> events_;
  Test test_;
};

inline bool always(const TriggerRecord&) { return true; }

/// Calls `visit` with each other mob here that has a script, until it returns true.
template <class Visit>
bool any_mob_near(const Character& actor, Visit visit) {
  const Room* room = actor.room;
  for (Character& mob : room->scripted.snapshot()) {
    if (actor.id && &mob != &actor && mob.room == room && visit(mob)) return true;
  }
  return false;
}

}  // namespace mudlark::realm::trigger
