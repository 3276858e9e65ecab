#include <fmt/core.h>

#include "tools/lint/lint_context.hpp"

// The two sides of a door are two records and two commands, which may disagree.
namespace mudlark::tools::lint {
namespace {

/// What the resets may leave one side as.
struct DoorReset {
  Flags<DoorState> states{DoorState::open};
  DoorState last = DoorState::open;
  bool secret = false;
  SourceLocation location;  ///< Of the last command, if there is one.
};

using DoorResets = Map<ExitId, DoorReset>;

DoorResets door_resets_of(const LintContext& context) {
  DoorResets all;
  for (const std::vector<ResetLine>& zone : context.steps) {
    for (const ResetLine& step : zone) {
      const auto* door = step.as<reset::SetDoor>();
      if (!door || !door->state) continue;
      DoorReset& door_reset = all[{door->room, door->direction}];
      if (!step.command.dependent || door_reset.location.line == 0) door_reset.states = {};
      door_reset.states.set(*door->state);
      door_reset.last = *door->state;
      door_reset.secret = door->secrecy.value_or(Secrecy::plain) != Secrecy::plain;
      door_reset.location = step.location;
    }
  }
  return all;
}

/// One side, as its room and the resets have it.
struct DoorSide {
  const RoomRecord& room;
  const ExitRecord& exit;
  DoorReset door_reset;
  const Ruleset& rules;

  SourceLocation location() const { return {room.location.file, exit.line}; }
  bool is_set() const { return door_reset.location.line != 0; }
  std::string name() const {
    return fmt::format("{} of room {}", rules.name_of(exit.direction), room.vnum);
  }
};

/// Each pair is met from both sides. A finding is made from the side that most needs the change.
void compare(const LintContext& context, const DoorSide& near, const DoorSide& far) {
  if (near.exit.door != far.exit.door) {
    // One that a command shuts is reported at the command.
    if (near.exit.door || near.door_reset.last != DoorState::open) return;
    return context.report(codes::one_sided_door, near.location(),
                          fmt::format("there is no door {}, but there is one on the other side, {}",
                                      near.name(), far.name()),
                          FieldHint{"direction"});
  }
  if (!near.exit.door) return;

  // Builders write key 0 for "none". A key that does not exist is a dangling vnum.
  const auto is_key = [&](Vnum key) {
    return key > 0 && (context.coverage == Coverage::file || context.lib.has(Kind::object, key));
  };
  if (is_key(near.exit.key) && is_key(far.exit.key) && near.exit.key != far.exit.key &&
      near.room.vnum > far.room.vnum) {
    context.report(codes::door_keys, near.location(),
                   fmt::format("the door {} takes key {}, but its other side, {}, takes key {}",
                               near.name(), near.exit.key, far.name(), far.exit.key),
                   FieldHint{"key"});
  }
  if (near.door_reset.states.has_any(far.door_reset.states) ||
      near.door_reset.last < far.door_reset.last) {
    return;
  }
  context.report(
      codes::door_states, near.door_reset.location,
      fmt::format("the door {} is reset {}, but its other side, {}, is {}", near.name(),
                  door_state_names.at(ordinal(near.door_reset.last)), far.name(),
                  far.is_set() ? door_state_names.at(ordinal(far.door_reset.last)) : "never reset"),
      FieldHint{"room"});
}

}  // namespace

void check_doors(const LintContext& context) {
  const DoorResets door_resets = door_resets_of(context);
  const auto side_of = [&](const RoomRecord& room,
                           const ExitRecord& exit) -> std::optional<DoorSide> {
    const ExitId side{room.vnum, exit.direction};
    if (context.changing_exits.contains(side)) return std::nullopt;
    const auto found = door_resets.find(side);
    return DoorSide{room, exit, found == door_resets.end() ? DoorReset() : found->second,
                    *context.lib.ruleset};
  };

  for (const RoomRecord& room : context.lib.rooms) {
    for (const ExitRecord& exit : room.exits) {
      const auto near = side_of(room, exit);
      if (!near) continue;
      if (!exit.door && near->door_reset.last != DoorState::open && !near->door_reset.secret) {
        context.report(codes::no_door, near->door_reset.location,
                       fmt::format("this shuts the exit {}, which has no door", near->name()),
                       FieldHint{"room"});
      }
      const RoomRecord* beyond = context.lib.rooms.find(exit.to);
      const ExitRecord* back =
          beyond ? beyond->exit(context.lib.ruleset->directions[exit.direction].opposite) : nullptr;
      if (!back || back->to != room.vnum || (!exit.door && !back->door)) continue;
      // Nobody sees a door from inside a death room.
      if (room.flags.has(RoomFlag::death) || beyond->flags.has(RoomFlag::death)) continue;
      if (const auto far = side_of(*beyond, *back)) compare(context, *near, *far);
    }
  }
}

}  // namespace mudlark::tools::lint
