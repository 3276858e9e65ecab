#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/declared.hpp"
#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {
namespace {

constexpr std::string_view header_shape = "bottom top lifespan mode";

bool is_header_numbers(std::string_view line) {
  return line.find('~') == std::string_view::npos && parse_int(take_word(line)) &&
         parse_int(take_word(line));
}

ResetMode read_mode(Scanner& in, const Fields& fields, std::size_t index) {
  return read_enum(in, fields, index, ResetMode::always, ResetMode::when_empty, "reset mode");
}

Flags<ZoneFlag> read_zone_flags(Scanner& in, FlagWords words, const Ruleset& rules) {
  return read_flags(in, words, rules.zone_flags, bits_up_to(ZoneFlag::world_map), "zone");
}

// clang-format off
constexpr auto zone_fields = std::to_array<StockField<ZoneRecord>>({
  {"name", [](Scanner&, const DeclaredValue& value, const Ruleset&, ZoneRecord& zone) {
     zone.name = value.text.str(); }},
  {"builders", [](Scanner&, const DeclaredValue& value, const Ruleset&, ZoneRecord& zone) {
     zone.builders = trim(value.text.view()); }},
  {"bottom", [](Scanner&, const DeclaredValue& value, const Ruleset&, ZoneRecord& zone) {
     zone.bottom = std::max(value.number(), 0); }},
  {"top", [](Scanner&, const DeclaredValue& value, const Ruleset&, ZoneRecord& zone) {
     zone.top = value.number(); }},
  {"lifespan", [](Scanner&, const DeclaredValue& value, const Ruleset&, ZoneRecord& zone) {
     zone.lifespan = std::max(value.number(), 0) * 1min; }},
  {"mode", [](Scanner& in, const DeclaredValue& value, const Ruleset&, ZoneRecord& zone) {
     zone.mode = read_mode(in, value.fields, value.index); }},
  {"flags", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, ZoneRecord& zone) {
     zone.flags = read_zone_flags(in, value.flags(), rules); }},
  {"min_level", [](Scanner&, const DeclaredValue& value, const Ruleset&, ZoneRecord& zone) {
     zone.min_level = value.number(); }},
  {"max_level", [](Scanner&, const DeclaredValue& value, const Ruleset&, ZoneRecord& zone) {
     zone.max_level = value.number(); }},
});
// clang-format on

void read_header(Scanner& in, ZoneRecord& zone, const ParseContext& context) {
  const Ruleset& rules = context.ruleset;
  if (!rules.layouts.zone.head.empty()) {
    DeclaredReader<ZoneRecord>(in, rules, rules.layouts.zone, zone_fields, zone)
        .read(rules.layouts.zone.head);
    return;
  }
  DialectEvidence& evidence = context.evidence;
  std::string_view name = read_title(in, "name");
  const bool two_titles = !is_header_numbers(in.peek());
  std::string_view builders = two_titles ? read_title(in, "name") : "";

  const Fields fields = in.fields(header_shape);
  // Without a bottom, the second number is a lifespan, and so smaller than the first.
  const bool has_bottom = fields.size() >= 4 && parse_int(fields.word(3)) &&
                          (fields.number(1) >= fields.number(0) || fields.number(2) > 2);
  if (has_bottom) zone.bottom = std::max(fields.number(0), 0);
  if (has_bottom && two_titles) std::swap(name, builders);
  zone.name = name;
  zone.builders = builders;
  in.note("name", name, Place::Shape::string);
  if (two_titles) in.note("builders", builders, Place::Shape::string);
  in.note(fields, has_bottom ? "bottom top lifespan mode" : "top lifespan mode");

  std::size_t next = has_bottom ? 1 : 0;
  zone.top = fields.number(next++);
  zone.lifespan = std::max(fields.number(next++), 0) * 1min;
  zone.mode = read_mode(in, fields, next++);
  if (has_bottom && fields.size() >= 10 && parse_int(fields.word(9))) {
    zone.flags = read_zone_flags(in, {fields, 4, true}, rules);
    zone.min_level = fields.number(8);
    zone.max_level = fields.number(9);
    in.note("flags", fields.words(4, 4));
    in.note(fields, "min_level max_level", 8);
    next = 10;
    evidence.has_tba_zone = true;
  }
  if (two_titles || has_bottom) evidence.note_after_220(in.location());
  in.ignore_extra(fields, next, "a zone's header");
}

void read_darkover_header(Scanner& in, ZoneRecord& zone) {
  constexpr Duration game_hour = 75s;
  zone.dialect = Dialect::darkover;
  const std::string_view name = read_title(in, "name");
  zone.name = name;
  in.note("name", name, Place::Shape::string);
  const Fields fields = in.fields("top hours mode status");
  in.note(fields, "top lifespan mode");
  zone.bottom = static_cast<Vnum>(std::min<std::int64_t>(std::int64_t{100} * zone.vnum, INT32_MAX));
  zone.top = fields.number(0);
  zone.lifespan = std::max(fields.number(1), 1) * game_hour;
  zone.mode = read_mode(in, fields, 2);
  const auto status = fields.size() > 3 ? parse_int(fields.word(3)) : std::nullopt;
  if (status) in.note(fields, "unconnected", 3);
  zone.flags.set(ZoneFlag::closed, status.value_or(0) != 0);
}

/// Such as `* mudlark builders: Ann Bob`.
void read_zone_notes(Scanner& in, ZoneRecord& zone, const Ruleset& rules) {
  in.note_list("notes");
  const char* start = in.end_of_taken();
  while (const auto note = in.comment(zone_note)) {
    const std::string_view name = trim(note->substr(0, note->find(':')));
    const std::string_view value = note->substr(std::min(note->find(':'), note->size() - 1) + 1);
    const Fields fields(value, in.location(), name);
    if (in.outliner) in.outliner->begin_part(Part::optional_fields, start);
    if (name == "builders") {
      zone.builders = trim(value);
      in.note(name, value, Place::Shape::rest);
    } else if (name == "flags") {
      zone.flags |= read_zone_flags(in, {fields, 0}, rules);
      in.note(fields, name);
    } else if (name == "min_level" || name == "max_level") {
      (name == "min_level" ? zone.min_level : zone.max_level) = fields.number(0);
      in.note(fields, name);
    }
    start = in.end_of_taken();
    if (in.outliner) in.outliner->end_part(start);
  }
}

/// Breaks what may not stand in a block.
void check_blocks(ZoneRecord& zone, Diagnostics& diagnostics) {
  const ResetCommand* opener = nullptr;
  for (ResetCommand& command : zone.commands) {
    const auto is = [&]<class... Kinds>(const Kinds&...) {
      return (std::holds_alternative<Kinds>(command.action) || ...);
    };
    if (is(reset::Block{})) {
      command.dependent = false;
      opener = opener ? nullptr : &command;
    } else if (opener && !is(reset::Equip{}, reset::Chance{}, reset::Broken{})) {
      diagnostics.report(codes::bad_block, {zone.location.file, command.line},
                         fmt::format("a command of zone {} is dropped: it is in the J block that "
                                     "opens at line {}",
                                     zone.vnum, opener->line));
      command.action = reset::Broken{};
    }
  }
  if (opener) {
    diagnostics.report(codes::bad_block, {zone.location.file, opener->line},
                       fmt::format("this J block of zone {} is never closed", zone.vnum));
  }
}

bool is_stop(std::string_view line) { return iequals(take_word(line), "S"); }

}  // namespace

ZoneRecord read_zone(Scanner& in, Vnum vnum, const ParseContext& context) {
  ZoneRecord zone{.vnum = vnum, .location = in.location()};
  context.is_darkover() ? read_darkover_header(in, zone) : read_header(in, zone, context);
  read_zone_notes(in, zone, context.ruleset);
  if (zone.bottom > zone.top) {
    in.diagnostics().report(codes::zone_range, in.location(),
                            fmt::format("zone {} has its bottom, {}, above its top, {}", zone.vnum,
                                        zone.bottom, zone.top));
  }
  while (!in.at_boundary() && !is_stop(in.peek())) {
    in.part("resets", [&] { zone.commands.push_back(read_command(in, vnum, context)); });
  }
  if (in.outliner) in.outliner->note_list("resets", in.start_of_next());
  zone.commands.shrink_to_fit();
  // CircleMUD 2.20 begins a reset as if a command had succeeded.
  if (context.is_220() && !zone.commands.empty()) zone.commands.front().dependent = false;
  if (context.is_darkover()) check_blocks(zone, in.diagnostics());

  if (in.at_boundary()) {
    in.diagnostics().report(in.peek().empty() ? codes::cut_off : codes::no_terminator,
                            in.location(),
                            fmt::format("zone {} has no S after its commands; the {} read are kept",
                                        vnum, zone.commands.size()));
    return zone;
  }
  in.line("S");
  if (!in.at_boundary()) {
    in.line("a command");
    in.diagnostics().report(codes::text_after_end, in.location(),
                            fmt::format("zone {} has commands after its S, which never run", vnum));
    while (!in.at_boundary()) in.line("a command");
  }
  return zone;
}

}  // namespace mudlark::circle
