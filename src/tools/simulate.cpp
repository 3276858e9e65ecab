#include "tools/simulate.hpp"

#include <map>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "base/unicode.hpp"
#include "realm/world/resets.hpp"
#include "session/table.hpp"

namespace mudlark::tools {
namespace {

using namespace realm;

struct Census {
  struct Entry {
    std::string name;
    int count = 0;
  };
  struct Door {
    Vnum room;
    std::string_view direction;
    std::string_view state;
  };

  std::map<Vnum, Entry> mobs;
  std::map<Vnum, Entry> objects;
  std::vector<Door> doors;  ///< Each side that is shut.
};

Census take_census(World& world) {
  Census census;
  const auto count = [](Census::Entry& entry, const std::string& name) {
    entry.name = name;
    ++entry.count;
  };
  world.characters.each(
      [&](const Character& mob) { count(census.mobs[mob.record->vnum], mob.name()); });
  world.objects.each([&](const Object& item) { count(census.objects[item.vnum()], item.name()); });
  std::map<Vnum, const Room*> rooms;
  for (const Room& room : world.rooms) rooms[room.vnum()] = &room;
  for (const auto& [vnum, room] : rooms) {
    for (const Exit& exit : room->exits) {
      if (exit.closed)
        census.doors.push_back(
            {vnum, name_of(exit.direction), door_state_names.at(ordinal(exit.state()))});
    }
  }
  return census;
}

std::string as_json(const Census& census) {
  const auto counts = [](const std::map<Vnum, Census::Entry>& entries) {
    boost::json::object all;
    for (const auto& [vnum, entry] : entries) all[std::to_string(vnum)] = entry.count;
    return all;
  };
  boost::json::array doors;
  for (const Census::Door& door : census.doors) {
    doors.emplace_back(boost::json::object{
        {"room", door.room}, {"direction", door.direction}, {"state", door.state}});
  }
  return serialize(boost::json::object{{"mobs", counts(census.mobs)},
                                       {"objects", counts(census.objects)},
                                       {"doors", doors}}) +
         "\n";
}

std::string as_text(const Census& census) {
  std::string text;
  const auto list = [&](const char* kind, const std::map<Vnum, Census::Entry>& entries) {
    Table table{{{kind, true}, {"Count", true}, {"Name"}}};
    int total = 0;
    for (const auto& [vnum, entry] : entries) {
      table.rows.push_back(
          {std::to_string(vnum), std::to_string(entry.count), printable(entry.name)});
      total += entry.count;
    }
    if (total > 0) text += lay_out(table).line().str();
    return total;
  };
  const int mobs = list("Mob", census.mobs);
  const int objects = list("Object", census.objects);
  Table doors{{{"Room", true}, {"Door"}, {"State"}}};
  for (const Census::Door& door : census.doors) {
    doors.rows.push_back(
        {std::to_string(door.room), std::string(door.direction), std::string(door.state)});
  }
  if (!doors.rows.empty()) text += lay_out(doors).line().str();
  return text + fmt::format("{} mobs, {} objects, {} doors\n", mobs, objects, census.doors.size());
}

}  // namespace

Report simulate(const WorldChoice& world, const SimulateOptions& options,
                Diagnostics& diagnostics) {
  const auto lib = load_lib(world.path, world.reading, diagnostics);
  Dice dice(options.seed);
  World live(*lib, dice);
  for (int round = 0; round < options.resets; ++round) {
    for (Zone& zone : live.zones) reset_zone(live, zone, Instant());
    live.sweep();
  }
  const Census census = take_census(live);
  return {options.format == Format::json ? as_json(census) : as_text(census),
          diagnostics.count(Severity::error) > 0 ? Status::faulty : Status::fine};
}

}  // namespace mudlark::tools
