#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/circle220.hpp"
#include "formats/circle/reading/declared.hpp"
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

StockBits room_bits(Dialect form) {
  return bits_up_to(form == Dialect::tba ? RoomFlag::world_map : RoomFlag::mark);
}

Sector read_sector(Scanner& in, const Fields& fields, std::size_t index, const Ruleset& rules,
                   Sector last = Sector::underwater) {
  return read_term(in, fields, index, rules.sectors, ordinal(last) + 1, "sector")
      .value_or(Sector::inside);
}

// clang-format off
constexpr auto room_fields = std::to_array<StockField<RoomRecord>>({
  {"name", [](Scanner&, const DeclaredValue& value, const Ruleset&, RoomRecord& room) {
     room.name = value.text; }},
  {"description", [](Scanner&, const DeclaredValue& value, const Ruleset&, RoomRecord& room) {
     room.description = value.text; }},
  {"flags", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, RoomRecord& room) {
     room.flags |= read_flags(in, value.flags(), rules.room_flags, room_bits(rules.dialect), "room"); }},
  {"sector", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, RoomRecord& room) {
     room.sector = read_sector(in, value.fields, value.index, rules); }},
  {"zone", [](Scanner&, const DeclaredValue& value, const Ruleset&, RoomRecord&) { value.number(); }},
});
// clang-format on

using DeclaredRoom = DeclaredReader<RoomRecord>;

void read_door(Scanner& in, const Fields& fields, std::size_t index, Dialect form,
               const Ruleset& rules, ExitRecord& exit) {
  // Only tbaMUD has the hidden kinds.
  constexpr auto stock =
      std::to_array<DoorKind>({{}, {true}, {true, true}, {true, false, true}, {true, true, true}});
  std::span<const DoorKind> kinds = rules.layouts.doors;
  if (kinds.empty()) kinds = std::span(stock).first(form == Dialect::tba ? stock.size() : 3);
  const auto number =
      known_number(in, fields.number(index), fields.location(index), kinds.size(), "door type");
  const DoorKind kind = number ? kinds[static_cast<std::size_t>(*number)] : DoorKind();
  exit.door = kind.door;
  exit.pickproof = kind.pickproof;
  exit.hidden = kind.hidden;
}

/// An exit's extra fields are the room's, and start with its direction: `north_trap`.
void read_exit_numbers(Scanner& in, RoomRecord& room, ExitRecord& exit, Dialect form,
                       const Ruleset& rules) {
  if (rules.layouts.room.part.empty()) {
    const Fields fields = in.fields("door key destination");
    in.note(fields, "door key to");
    read_door(in, fields, 0, form, rules, exit);
    exit.key = read_vnum(fields, 1);
    exit.to = read_vnum(fields, 2);
    in.ignore_extra(fields, 3, "an exit's line");
  }
  for (const DeclaredValue& value : read_declared(in, rules.layouts.room.part)) {
    if (value.name == "door") {
      read_door(in, value.fields, value.index, form, rules, exit);
    } else if (value.name == "key" || value.name == "to") {
      (value.name == "key" ? exit.key : exit.to) = read_vnum(value.fields, value.index);
    } else {
      room.fields.push_back(
          {fmt::format("{}_{}", rules.name_of(exit.direction), value.name), value.text});
    }
  }
}

void read_exit(Scanner& in, RoomRecord& room, Dialect form, const ParseContext& context) {
  std::string_view header = in.line("an exit");
  const int number = *exit_number(header);
  header.remove_prefix(1);
  in.note("direction", take_word(header));
  const SourceLocation location = in.location();
  const auto direction = known_direction(in, number, location, context);
  ExitRecord exit{.direction = direction.value_or(Direction::north)};
  exit.description = in.inner_text("exit description");
  in.note("description");
  exit.keywords = in.name("exit keywords");
  in.note("keywords");
  read_exit_numbers(in, room, exit, form, context.ruleset);
  exit.line = in.location().line;
  if (form == Dialect::tba && exit.to == 0) exit.to = no_vnum;

  if (!direction) return;
  const auto at = std::ranges::lower_bound(room.exits, exit.direction, {}, &ExitRecord::direction);
  if (at == room.exits.end() || at->direction != exit.direction) {
    room.exits.insert(at, std::move(exit));
    return;
  }
  in.diagnostics().report(codes::duplicate_exit, location,
                          fmt::format("room {} has two exits {}; this one replaces the first",
                                      room.vnum, context.ruleset.name_of(exit.direction)));
  *at = std::move(exit);
}

void read_sections(Scanner& in, RoomRecord& room, Dialect form, const ParseContext& context,
                   DeclaredRoom& declared) {
  in.note_list("exits");
  while (!in.at_boundary()) {
    in.note_list("extras");
    if (declared.read_section()) continue;
    const std::string_view next = in.peek();
    const char letter = to_upper(next[0]);
    if (exit_number(next)) {
      in.part("exits", [&] { read_exit(in, room, form, context); });
    } else if (letter == 'E' || (next.ends_with('~') && !room.extras.empty())) {
      read_extra(in, room.extras);
    } else if (letter == 'S') {
      in.note_list(Part::optional_fields);
      in.line("S");
      return;
    } else if (is_trigger_line(next)) {
      read_trigger_line(in, room.triggers);
    } else {
      in.skip_section("room", [&](std::string_view line) {
        return is_room_section(line) || declared.starts_section(line);
      });
    }
  }
  if (in.peek().empty())
    throw ParseError(codes::cut_off, in.location(), "the file ends before its `S`");
  in.diagnostics().report(codes::no_terminator, in.location(),
                          fmt::format("room {} does not end with S", room.vnum),
                          MissingLine{in.location().line, "S"});
}

void read_room_tail(Scanner& in, RoomRecord& room, DeclaredRoom& declared) {
  while (!in.at_boundary()) {
    if (declared.read_section()) continue;
    if (is_trigger_line(in.peek())) {
      read_trigger_line(in, room.triggers);
    } else {
      in.skip_section("room", [&](std::string_view line) {
        return is_trigger_line(line) || declared.starts_section(line);
      });
    }
  }
}

/// Returns whose meanings the room's exits have.
Dialect read_stock_head(Scanner& in, RoomRecord& room, const ParseContext& context) {
  room.name = in.name("name");
  in.note("name");
  room.description = in.text("description");
  in.note("description");

  const Fields fields = in.fields("zone flags sector");
  const FlagWords words{fields, 1, fields.size() >= 6 && parse_int(fields.word(5))};
  const Dialect form = words.is_long && context.long_form_is_tba() ? Dialect::tba : Dialect::circle;
  const std::size_t sector = words.is_long ? 5 : 2;
  fields.number(0);  // The zone is found from the vnum, but a word here means that we are lost.
  room.flags = context.is_220()
                   ? circle220::read_room_flags(in, words)
                   : read_flags(in, words, context.ruleset.room_flags, room_bits(form), "room");
  room.sector = read_sector(in, fields, sector, context.ruleset,
                            context.is_220() ? Sector::deep_water : Sector::underwater);
  in.note(fields, "zone");
  in.note("flags", words.text());
  in.note(fields, "sector", sector);
  note_flag_form(words, context.evidence);
  if (words.is_long) ++context.evidence.long_rooms;
  in.ignore_extra(fields, sector + 1, "a room's flags line");
  return form;
}

}  // namespace

const RecordLayout room_layout{
    .kind = "room", .strings = 2, .is_structure = is_room_structure, .has_end_line = true};

RoomRecord read_room(Scanner& in, Vnum vnum, const ParseContext& context) {
  RoomRecord room{.vnum = vnum, .location = in.location()};
  const DeclaredLayout& layout = context.ruleset.layouts.room;
  DeclaredRoom declared(in, context.ruleset, layout, room_fields, room);
  declared.read(layout.head);
  const Dialect form =
      layout.head.empty() ? read_stock_head(in, room, context) : context.ruleset.dialect;
  room.exits.reserve(directions.size());
  read_sections(in, room, form, context, declared);
  read_room_tail(in, room, declared);
  in.note_list("triggers");
  room.exits.shrink_to_fit();
  room.extras.shrink_to_fit();
  return room;
}

}  // namespace mudlark::circle
