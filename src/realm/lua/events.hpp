#pragma once

#include <functional>
#include <span>
#include <vector>

#include "realm/lua/arguments.hpp"

// The events that scripts can listen to, as names and values.
namespace mudlark::realm::lua {

struct EventField {
  std::string_view name;
  Value value;
  std::variant<std::monostate, int*, bool*> changeable;
};
using EventFields = std::vector<EventField>;

enum class Timing : std::uint8_t {
  at_once,
  answering,  ///< A listener may not act.
  later,      ///< It comes in the middle of a change, so listeners hear of it when the turn ends.
};

struct EventKind {
  /// Returns whether the event may go on.
  using Listener = std::function<bool(const EventFields&)>;

  std::string_view name;
  std::string_view fields;  ///< Their names, for the reference.
  std::string_view help;
  void (*listen)(Events& events, const Listener& listener);
  Timing timing = Timing::at_once;
  bool is_private = false;  ///< Of behaviours, only those of its subject hear of it.
};

std::span<const EventKind> event_kinds();
std::vector<std::string_view> event_names();

EventFields fields_of(const event::Effect& effect);

}  // namespace mudlark::realm::lua
