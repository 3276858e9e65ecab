#include <fmt/core.h>

#include "tools/lint/survey.hpp"

// The two sides of a door are two records and two commands, which may disagree.
namespace mudlark::tools::lint {
namespace {

/// What the resets may leave one side as.
struct Setting {
  Flags<DoorState> states{DoorState::open};
  DoorState last = DoorState::open;
  bool secret = false;
  Place place;  ///< Of the last command, if there is one.
};

using Settings = Map<Side, Setting>;

Settings settings_of(const Survey& survey) {
  Settings all;
  for (const std::vector<Step>& zone : survey.steps) {
    for (const Step& step : zone) {
      const auto* door = step.as<reset::SetDoor>();
      if (!door || !door->state) continue;
      Setting& setting = all[{door->room, door->direction}];
      if (!step.command.dependent || setting.place.line == 0) setting.states = {};
      setting.states.set(*door->state);
      setting.last = *door->state;
      setting.secret = door->secrecy.value_or(Secrecy::plain) != Secrecy::plain;
      setting.place = step.place;
    }
  }
  return all;
}

/// One side, as its room and the resets have it.
struct Face {
  const RoomRecord& room;
  const ExitRecord& exit;
  Setting setting;

  Place place() const { return {room.place.file, exit.line}; }
  bool is_set() const { return setting.place.line != 0; }
  std::string name() const {
    return fmt::format("{} of room {}", name_of(exit.direction), room.vnum);
  }
};

/// Each pair is met from both sides. A finding is made from the side that most needs the change.
void compare(const Survey& survey, const Face& near, const Face& far) {
  if (near.exit.door != far.exit.door) {
    // One that a command shuts is reported at the command.
    if (near.exit.door || near.setting.last != DoorState::open) return;
    return survey.report(codes::one_sided_door, near.place(),
                         fmt::format("there is no door {}, but there is one on the other side, {}",
                                     near.name(), far.name()),
                         Clue{.field = 0});
  }
  if (!near.exit.door) return;

  // Builders write key 0 for "none". A key that does not exist is a dangling vnum.
  const auto is_key = [&](Vnum key) {
    return key > 0 && (survey.extent == Extent::file || survey.lib.has(Kind::object, key));
  };
  if (is_key(near.exit.key) && is_key(far.exit.key) && near.exit.key != far.exit.key &&
      near.room.vnum > far.room.vnum) {
    survey.report(codes::door_keys, near.place(),
                  fmt::format("the door {} takes key {}, but its other side, {}, takes key {}",
                              near.name(), near.exit.key, far.name(), far.exit.key),
                  Clue{near.exit.key, 1});
  }
  if (near.setting.states.has_any(far.setting.states) || near.setting.last < far.setting.last) {
    return;
  }
  survey.report(
      codes::door_states, near.setting.place,
      fmt::format("the door {} is reset {}, but its other side, {}, is {}", near.name(),
                  door_state_names.at(ordinal(near.setting.last)), far.name(),
                  far.is_set() ? door_state_names.at(ordinal(far.setting.last)) : "never reset"),
      Clue{near.room.vnum, 2});
}

}  // namespace

void check_doors(const Survey& survey) {
  const Settings settings = settings_of(survey);
  const auto face = [&](const RoomRecord& room, const ExitRecord& exit) -> std::optional<Face> {
    const Side side{room.vnum, exit.direction};
    if (survey.shifting.contains(side)) return std::nullopt;
    const auto found = settings.find(side);
    return Face{room, exit, found == settings.end() ? Setting() : found->second};
  };

  for (const RoomRecord& room : survey.lib.rooms) {
    for (const ExitRecord& exit : room.exits) {
      const auto near = face(room, exit);
      if (!near) continue;
      if (!exit.door && near->setting.last != DoorState::open && !near->setting.secret) {
        survey.report(codes::no_door, near->setting.place,
                      fmt::format("this shuts the exit {}, which has no door", near->name()),
                      Clue{room.vnum, 2});
      }
      const RoomRecord* beyond = survey.lib.rooms.find(exit.to);
      const ExitRecord* back = beyond ? beyond->exit(opposite(exit.direction)) : nullptr;
      if (!back || back->to != room.vnum || (!exit.door && !back->door)) continue;
      // Nobody sees a door from inside a death room.
      if (room.flags.has(RoomFlag::death) || beyond->flags.has(RoomFlag::death)) continue;
      if (const auto far = face(*beyond, *back)) compare(survey, *near, *far);
    }
  }
}

}  // namespace mudlark::tools::lint
