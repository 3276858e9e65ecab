#include "tools/simulate/simulate.hpp"

#include <map>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/ticks/resets.hpp"
#include "session/table.hpp"
#include "tools/simulate/reports.hpp"
#include "tools/simulate/stand_ins.hpp"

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
    bool hidden;
  };

  std::map<Vnum, Entry> mobs;
  std::map<Vnum, Entry> objects;
  std::vector<Door> doors;  ///< Each side that is shut, or that a reset hid.
};

Census take_census(World& world) {
  Census census;
  const auto count = [](Census::Entry& entry, const std::string& name) {
    entry.name = name;
    ++entry.count;
  };
  world.characters().each(
      [&](const Character& mob) { count(census.mobs[mob.record->vnum], mob.name()); });
  world.objects().each(
      [&](const Object& item) { count(census.objects[item.vnum()], item.name()); });
  std::map<Vnum, const Room*> rooms;
  for (const Room& room : world.rooms()) rooms[room.vnum()] = &room;
  for (const auto& [vnum, room] : rooms) {
    for (const Exit& exit : room->exits) {
      if (exit.closed || !exit.answers_to_name())
        census.doors.push_back({vnum, world.ruleset().name_of(exit.direction),
                                door_state_names.at(ordinal(exit.state())), exit.hidden});
    }
  }
  return census;
}

boost::json::object as_json(const Census& census) {
  const auto counts = [](const std::map<Vnum, Census::Entry>& entries) {
    boost::json::object all;
    for (const auto& [vnum, entry] : entries) all[std::to_string(vnum)] = entry.count;
    return all;
  };
  boost::json::array doors;
  for (const Census::Door& door : census.doors) {
    doors.emplace_back(boost::json::object{
        {"room", door.room}, {"direction", door.direction}, {"state", door.state}});
    if (door.hidden) doors.back().get_object()["hidden"] = true;
  }
  return {{"mobs", counts(census.mobs)}, {"objects", counts(census.objects)}, {"doors", doors}};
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
    doors.rows.push_back({std::to_string(door.room), std::string(door.direction),
                          fmt::format("{}{}", door.state, door.hidden ? ", hidden" : "")});
  }
  if (!doors.rows.empty()) text += lay_out(doors).line().str();
  return text + fmt::format("{}, {}, {}\n", counted(mobs, "mob"), counted(objects, "object"),
                            counted(std::ssize(census.doors), "door"));
}

std::string render(const SimulateOptions& options, const Census& census, const LoadOdds& odds,
                   const std::optional<Explanation>& explanation) {
  if (options.format == OutputFormat::text) {
    if (!options.runs && !explanation) return as_text(census);
    return (options.runs ? odds.text() : "") + (explanation ? explanation->text() : "");
  }
  boost::json::object all = as_json(census);
  if (options.runs) all["loads"] = odds.json();
  if (explanation) all["explanation"] = explanation->json();
  return serialize(all) + "\n";
}

}  // namespace

Report simulate(const WorldSource& world, const SimulateOptions& options,
                Diagnostics& diagnostics) {
  const auto lib = load_lib(world.path, world.read_options, diagnostics);
  if (options.stand_ins) add_stand_ins(*lib);
  if (lib->rooms.size() == 0 && !lib->zones.empty())
    throw Failure("there are no rooms to load anything in; to try a zone alone, add --stand-ins");

  std::optional<Explanation> explanation;
  if (!options.explain.empty()) explanation.emplace(options.explain);
  LoadOdds odds(*lib);
  Census census;
  Dice dice(options.seed);
  Timers timers({});
  UndoLog undo;
  // The census and the explanation are those of the first run.
  for (int run = 0; run < options.runs.value_or(1); ++run) {
    World live(*lib, lib->prose, dice, timers, undo);
    live.set_calendar({.epoch = timers.now() - game_month * options.month});
    odds.begin_run();
    for (int reset = 1; reset <= options.resets; ++reset) {
      for (Zone& zone : live.zones) {
        reset_zone(live, zone, [&](const ResetStep& step) {
          if (options.runs) odds.watch(step);
          if (explanation && run == 0) explanation->watch(live, *zone.record, reset, step);
        });
      }
      live.end_turn();
    }
    if (run == 0) census = take_census(live);
  }

  const ExitStatus status =
      diagnostics.count(Severity::error) > 0 ? ExitStatus::failed : ExitStatus::ok;
  return {render(options, census, odds, explanation), status};
}

}  // namespace mudlark::tools
