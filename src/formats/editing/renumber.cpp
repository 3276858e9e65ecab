#include "formats/editing/renumber.hpp"

#include <fmt/core.h>

#include "base/line_diff.hpp"
#include "base/strings.hpp"
#include "formats/editing/values.hpp"

namespace mudlark::editing {
namespace {

/// Commands whose next word is a vnum, once a `%` or a leading m, o or w is taken off.
constexpr Names<10> vnum_commands{"at",     "goto",   "transform", "zoneecho", "attach",
                                  "detach", "mpgoto", "mpat",      "mpmload",  "mpoload"};
/// Fields whose argument is one.
constexpr Names<9> vnum_fields{"inventory(",   "has_item(", "contents(", "count(",  "questdone(",
                               "hasattached(", "vnum(",     "findmob.",  "findobj."};

bool is_command(std::string_view word, std::span<const std::string_view> names) {
  if (word.size() > 2 && word[0] == '%' && word.ends_with('%'))
    word = word.substr(1, word.size() - 2);
  return position_of(word, names) ||
         (!word.empty() &&
          std::string_view("mow").find(to_lower(word[0])) != std::string_view::npos &&
          position_of(word.substr(1), names));
}

/// Whether a number that follows this much of a line is a vnum.
bool takes_vnum(std::string_view start) {
  const std::string before = lowered(start);
  if (std::ranges::any_of(vnum_fields,
                          [&](std::string_view field) { return before.ends_with(field); }))
    return true;
  std::vector<std::string_view> words = split_words(before);
  if (words.empty()) return false;
  if (before.ends_with('('))
    return words.back().find("findmob.") != std::string_view::npos ||
           words.back().find("findobj.") != std::string_view::npos;
  if (!is_space(before.back())) return false;
  const auto from_end = [&](std::size_t back) {
    return back < words.size() ? words[words.size() - 1 - back] : "";
  };
  if (is_command(from_end(0), vnum_commands)) return true;
  if (is_command(from_end(0), Names<1>{"door"})) return true;
  if (is_command(from_end(1), Names<3>{"load", "teleport", "mptransfer"})) return true;
  if (is_command(from_end(3), Names<1>{"door"}))
    return from_end(0) == "room" || from_end(0) == "key";
  return (from_end(0) == "==" || from_end(0) == "!=") &&
         (from_end(1).ends_with(".vnum%") || from_end(1).ends_with("(vnum)%"));
}

/// As in `%load% obj %prize%`.
bool works_out_vnum(std::string_view line) {
  for (const std::string_view word : split_words(line)) {
    const std::string_view before(line.begin(), word.begin());
    if (word[0] == '%' && !word.ends_with(".vnum%") && !word.ends_with("room%") &&
        takes_vnum(before) && before.find('=') == std::string_view::npos)
      return true;
  }
  return false;
}

void renumber_field(RecordText& record, const Field& field, const Renumbering& range,
                    std::vector<std::string>& doubts) {
  const std::string value = value_of(record, field);
  if (field.type == FieldType::script)
    return set_value(record, field, renumber_script(value, range, doubts));
  const Vnum vnum = field.type == FieldType::vnum ? parse_int(value).value_or(no_vnum) : no_vnum;
  // Builders write key 0 for none.
  if (vnum < 0 || (vnum == 0 && (field.name == "key" || field.name == "to"))) return;
  if (range.covers(vnum)) return set_value(record, field, std::to_string(range.moved(vnum)));
  if (field.name == "to") {
    set_value(record, field, "-1");
    doubts.push_back(
        fmt::format("an exit led out of the zone, to room {}, and now leads nowhere", vnum));
  } else {
    doubts.push_back(fmt::format("it names {} {}, which is not part of the zone",
                                 name_of(field.refers_to), vnum));
  }
}

}  // namespace

std::string renumber_script(std::string_view body, const Renumbering& range,
                            std::vector<std::string>& doubts) {
  std::string result;
  for (const std::string_view line : lines_of(body)) {
    const bool is_comment = trim(line).starts_with('*');
    bool is_doubtful = works_out_vnum(line);
    for (std::size_t at = 0; at < line.size();) {
      const std::size_t end =
          std::max(std::min(line.find_first_not_of("0123456789", at), line.size()), at + 1);
      const auto number = is_digit(line[at]) ? parse_int(line.substr(at, end - at)) : std::nullopt;
      const bool is_vnum = number && !is_comment && takes_vnum(line.substr(0, at));
      const bool is_inside = number && range.covers(*number);
      is_doubtful |= is_vnum != is_inside;
      result +=
          is_vnum && is_inside ? std::to_string(range.moved(*number)) : line.substr(at, end - at);
      at = end;
    }
    if (is_doubtful && !is_comment)
      doubts.push_back(fmt::format("its script may have a vnum in: {}", trim(line)));
  }
  return result;
}

std::vector<std::string> renumber(RecordText& record, const Renumbering& range) {
  std::vector<std::string> doubts;
  for (const Field& field : all_fields_of(record)) renumber_field(record, field, range, doubts);
  for (std::size_t i = 0; i < record.count("programs"); ++i) {
    const Span lines = record.part({"programs", i}).lines;
    record.splice(lines, renumber_script(lines.in(record.text()), range, doubts));
  }
  std::ranges::sort(doubts);
  doubts.erase(std::ranges::unique(doubts).begin(), doubts.end());
  return doubts;
}

}  // namespace mudlark::editing
