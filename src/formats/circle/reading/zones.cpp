#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {
namespace {

constexpr std::string_view header_shape = "bottom top lifespan mode";

bool is_header_numbers(std::string_view line) {
  return line.find('~') == std::string_view::npos && parse_int(take_word(line)) &&
         parse_int(take_word(line));
}

std::string read_title(Scanner& in) {
  const std::string_view line = in.line("name");
  return std::string(trim(line.substr(0, line.find('~'))));
}

void read_header(Scanner& in, ZoneRecord& zone) {
  zone.name = read_title(in);
  const bool two_titles = !is_header_numbers(in.peek());
  if (two_titles) zone.builders = read_title(in);

  const Fields fields = in.fields(header_shape);
  // Without a bottom, the second number is a lifespan, and so smaller than the first.
  const bool has_bottom = fields.size() >= 4 && parse_int(fields.word(3)) &&
                          (fields.number(1) >= fields.number(0) || fields.number(2) > 2);
  if (has_bottom) zone.bottom = std::max(fields.number(0), 0);
  if (has_bottom && two_titles) std::swap(zone.name, zone.builders);

  std::size_t next = has_bottom ? 1 : 0;
  zone.top = fields.number(next++);
  zone.lifespan = std::max(fields.number(next++), 0) * 1min;
  zone.mode = read_enum(in, fields, next++, ResetMode::always, ResetMode::when_empty, "reset mode");
  if (has_bottom && fields.size() >= 10 && parse_int(fields.word(9))) {
    zone.flags = read_flags(in, {fields, 4, Dialect::tba}, ZoneFlag::world_map, "zone");
    zone.least_level = fields.number(8);
    zone.most_level = fields.number(9);
    next = 10;
  }
  in.ignore_extra(fields, next, "a zone's header");

  if (zone.bottom > zone.top) {
    in.diagnostics().report(codes::zone_range, in.place(),
                            fmt::format("zone {} has its bottom, {}, above its top, {}", zone.vnum,
                                        zone.bottom, zone.top));
  }
}

bool is_stop(std::string_view line) { return iequals(take_word(line), "S"); }

}  // namespace

ZoneRecord read_zone(Scanner& in, Vnum vnum, const WorldSettings& settings) {
  ZoneRecord zone{.vnum = vnum, .place = in.place()};
  read_header(in, zone);
  while (!in.at_boundary() && !is_stop(in.peek())) {
    zone.commands.push_back(read_command(in, vnum, settings));
  }

  if (in.at_boundary()) {
    in.diagnostics().report(in.peek().empty() ? codes::cut_off : codes::no_terminator, in.place(),
                            fmt::format("zone {} has no S after its commands; the {} read are kept",
                                        vnum, zone.commands.size()));
    return zone;
  }
  in.line("S");
  if (!in.at_boundary()) {
    in.line("a command");
    in.diagnostics().report(codes::text_after_end, in.place(),
                            fmt::format("zone {} has commands after its S, which never run", vnum));
    while (!in.at_boundary()) in.line("a command");
  }
  return zone;
}

}  // namespace mudlark::circle
