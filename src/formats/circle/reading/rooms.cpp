#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/circle220.hpp"
#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {
namespace {

std::optional<int> exit_number(std::string_view line) {
  if (to_upper(line[0]) != 'D') return std::nullopt;
  line.remove_prefix(1);
  return parse_int(take_word(line));
}

bool is_room_section(std::string_view line) {
  return iequals(line, "E") || iequals(line, "S") || exit_number(line);
}

bool is_room_structure(std::string_view line) {
  return is_room_section(line) || is_trigger_line(line);
}

/// The first number of an exit's line. Only tbaMUD has the hidden kinds.
enum DoorType : std::uint8_t {
  no_door,
  plain_door,
  pickproof_door,
  hidden_door,
  hidden_pickproof_door
};

void read_exit(Scanner& in, RoomRecord& room, Dialect form, const WorldSettings& settings) {
  const int number = *exit_number(in.line("an exit"));
  const SourceLocation location = in.location();
  ExitRecord exit;
  exit.description = in.inner_text("exit description");
  exit.keywords = in.name("exit keywords");

  const Fields fields = in.fields("door key destination");
  const DoorType last = form == Dialect::tba ? hidden_pickproof_door : pickproof_door;
  const DoorType door = read_enum(in, fields, 0, last, no_door, "door type");
  exit.door = door != no_door;
  exit.pickproof = door == pickproof_door || door == hidden_pickproof_door;
  exit.hidden = door >= hidden_door;
  exit.key = read_vnum(fields, 1);
  exit.to = read_vnum(fields, 2);
  exit.line = in.location().line;
  if (form == Dialect::tba && exit.to == 0) exit.to = no_vnum;
  in.ignore_extra(fields, 3, "an exit's line");

  if (!known_number(in, number, location, directions.size(), "exit direction")) return;
  exit.direction = *direction_numbered(number, settings);
  const auto at = std::ranges::lower_bound(room.exits, exit.direction, {}, &ExitRecord::direction);
  if (at == room.exits.end() || at->direction != exit.direction) {
    room.exits.insert(at, std::move(exit));
    return;
  }
  in.diagnostics().report(codes::duplicate_exit, location,
                          fmt::format("room {} has two exits {}; this one replaces the first",
                                      room.vnum, name_of(exit.direction)));
  *at = std::move(exit);
}

void read_sections(Scanner& in, RoomRecord& room, Dialect form, const WorldSettings& settings) {
  while (!in.at_boundary()) {
    const std::string_view next = in.peek();
    const char letter = to_upper(next[0]);
    if (exit_number(next)) {
      read_exit(in, room, form, settings);
    } else if (next.ends_with('~') && !room.extras.empty()) {
      room.extras.push_back(read_extra(in));  // CircleMUD 2.20 needed only the first `E`.
    } else if (letter == 'E' || letter == 'S') {
      in.line("a section");
      if (letter == 'S') return;
      room.extras.push_back(read_extra(in));
    } else if (is_trigger_line(next)) {
      room.triggers.push_back(read_trigger_line(in));
    } else {
      in.skip_section("room", is_room_section);
    }
  }
  if (in.peek().empty())
    throw ParseError(codes::cut_off, in.location(), "the file ends before its `S`");
  in.diagnostics().report(codes::no_terminator, in.location(),
                          fmt::format("room {} does not end with S", room.vnum));
}

}  // namespace

const RecordLayout room_layout{
    .kind = "room", .strings = 2, .is_structure = is_room_structure, .has_end_line = true};

RoomRecord read_room(Scanner& in, Vnum vnum, const ParseContext& context) {
  RoomRecord room{.vnum = vnum, .location = in.location()};
  room.name = in.name("name");
  room.description = in.text("description");

  const Fields fields = in.fields("zone flags sector");
  const FlagWords words{fields, 1, fields.size() >= 6 && parse_int(fields.word(5))};
  const Dialect form = words.is_long && context.long_form_is_tba() ? Dialect::tba : Dialect::circle;
  const std::size_t sector = words.is_long ? 5 : 2;
  fields.number(0);  // The zone is found from the vnum, but a word here means that we are lost.
  const RoomFlag last_flag = form == Dialect::tba ? RoomFlag::world_map : RoomFlag::mark;
  room.flags = context.is_220() ? circle220::read_room_flags(in, words)
                                : read_flags(in, words, last_flag, "room");
  const Sector last_sector = context.is_220() ? Sector::deep_water : Sector::underwater;
  room.sector = read_enum(in, fields, sector, last_sector, Sector::inside, "sector");
  note_flag_form(words, context.evidence);
  if (words.is_long) ++context.evidence.long_rooms;
  in.ignore_extra(fields, sector + 1, "a room's flags line");

  room.exits.reserve(directions.size());
  read_sections(in, room, form, context.world);
  read_tail(in, "room", room.triggers);
  room.exits.shrink_to_fit();
  room.extras.shrink_to_fit();
  return room;
}

}  // namespace mudlark::circle
