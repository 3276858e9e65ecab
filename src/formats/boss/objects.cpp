#include <fmt/core.h>

#include "base/unicode.hpp"
#include "formats/boss/readers.hpp"

namespace mudlark::boss {
namespace {

constexpr std::size_t object_lines = 6;
constexpr std::size_t longest_object_name = 100;
constexpr std::array tvals{1,  2,  3,  4,  9,  10, 11, 12, 13, 15, 19, 20, 21,
                           23, 25, 29, 30, 31, 32, 33, 34, 35, 36, 40, 45, 55,
                           60, 65, 70, 71, 75, 76, 77, 80, 82, 84, 90, 91, 92};

Object read_object(std::span<const Line> lines) {
  if (lines.size() < object_lines)
    throw ParseError(code::short_record, lines[0],
                     fmt::format("'{}' has {} of a record's {} lines", lines[0].text, lines.size(),
                                 object_lines));
  Object object{printable(lines[0].text.substr(0, longest_object_name)), read_flags(lines[1])};
  int tval = 0;
  read_numbers(lines[2],
               {{.name = "tval", .into = tval, .min = -1'000'000, .max = 1'000'000},
                {.name = "subval", .into = object.subval, .min = 0, .max = 32'767},
                {.name = "cost", .into = object.cost, .min = -1'000'000, .max = 1'000'000},
                {.name = "weight", .into = object.weight, .min = 0, .max = 30'000},
                {.name = "number", .into = object.number, .min = 0, .max = 1000},
                {.name = "level", .into = object.level, .min = 0, .max = 1000}});
  if (std::ranges::find(tvals, tval) == tvals.end())
    throw ParseError(code::bad_tval, lines[2],
                     fmt::format("{} is not the tval of anything that can be carried", tval));
  object.tval = static_cast<Tval>(tval);
  read_numbers(lines[3], {{.name = "p1", .into = object.p1, .min = -32'767, .max = 32'767},
                          {.name = "tohit", .into = object.to_hit, .min = -1000, .max = 1000},
                          {.name = "todam", .into = object.to_damage, .min = -1000, .max = 1000},
                          {.name = "ac", .into = object.ac, .min = -1000, .max = 1000},
                          {.name = "toac", .into = object.to_ac, .min = -1000, .max = 1000}});
  object.dice = read_dice(lines[4]);
  object.glyph = read_glyph(lines[5]);
  return object;
}

bool is_dashes(const Line& line) { return line.text.starts_with("--"); }

/// Dashes; or any remark, which shows in that a name and flags come after it.
bool starts_with_separator(std::span<const Line> lines) {
  return is_dashes(lines[0]) ||
         (lines.size() > 2 && !is_flags(lines[1].text) && is_flags(lines[2].text));
}

}  // namespace

Objects read_objects(Source source) {
  source.take_count();
  Objects objects;
  int found = 0;
  for (std::span<const Line> rest = source.lines; !rest.empty();) {
    if (starts_with_separator(rest)) {
      rest = rest.subspan(1);
      continue;
    }
    ++found;
    const auto max = rest.first(std::min(rest.size(), object_lines));
    const std::span record(max.begin(), std::ranges::find_if(max, is_dashes));
    rest = rest.subspan(record.size());
    try {
      objects.records.push_back(read_object(record));
      objects.lines.push_back(record[2].number);
    } catch (const ParseError& error) {
      source.report(error);
      while (!rest.empty() && !starts_with_separator(rest)) rest = rest.subspan(1);
    }
  }
  source.check_count(found);
  return objects;
}

}  // namespace mudlark::boss
