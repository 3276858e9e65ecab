#include "formats/editing/renumber.hpp"

#include <set>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/line_diff.hpp"
#include "base/strings.hpp"
#include "formats/editing/new_records.hpp"
#include "formats/editing/referrers.hpp"
#include "formats/editing/script_vnums.hpp"
#include "formats/editing/settings_referrers.hpp"
#include "formats/editing/values.hpp"

namespace mudlark::editing {
namespace {

/// As in `%load% obj %prize%`.
bool works_out_vnum(std::string_view line) {
  return std::ranges::any_of(split_words(line), [&](std::string_view word) {
    const std::string_view before(line.begin(), word.begin());
    return word[0] == '%' && !word.ends_with(".vnum%") && !word.ends_with("room%") &&
           vnum_types_after(before) != RecordTypes() && before.find('=') == std::string_view::npos;
  });
}

/// What becomes of one number of a script.
struct NumberFate {
  std::optional<Vnum> moved;
  bool is_doubtful = false;
};

std::string rewritten(std::string_view body,
                      const std::function<NumberFate(const ScriptNumber&)>& fate_of,
                      bool doubts_variables, std::vector<std::string>& doubts) {
  std::string result;
  for (const std::string_view line : lines_of(body)) {
    bool is_doubtful = doubts_variables && !trim(line).starts_with('*') && works_out_vnum(line);
    std::size_t done = 0;
    for (const ScriptNumber& number : numbers_in_script(line)) {
      const NumberFate fate = fate_of(number);
      is_doubtful |= fate.is_doubtful;
      if (!fate.moved) continue;
      result.append(line.substr(done, number.span.begin - done))
          .append(std::to_string(*fate.moved));
      done = number.span.end;
    }
    result += line.substr(done);
    if (is_doubtful) doubts.push_back(fmt::format("its script may have a vnum in: {}", trim(line)));
  }
  return result;
}

std::string renumber_script(std::string_view body, const Renumbering& range,
                            std::vector<std::string>& doubts) {
  const auto fate_of = [&](const ScriptNumber& number) -> NumberFate {
    const bool is_vnum = number.types != RecordTypes();
    if (is_vnum && range.covers(number.value)) return {range.moved(number.value)};
    return {.is_doubtful = is_vnum || range.covers(number.value)};
  };
  return rewritten(body, fate_of, true, doubts);
}

/// Makes a record's references to one vnum refer to another.
void follow_move(WorkingCopy& copy, const RecordId& from, Vnum to,
                 std::vector<std::string>& all_doubts) {
  RecordText& record = copy.record;
  const auto fate_of = [&](const ScriptNumber& number) -> NumberFate {
    if (number.value != from.vnum()) return {};
    if (number.only_type() == from.type) return {to};
    return {.is_doubtful = number.types == RecordTypes() || number.types.has(from.type)};
  };
  std::vector<std::string> doubts;
  for (const Field& field : all_fields_of(record)) {
    if (field.type == FieldType::script)
      set_value(record, field, rewritten(value_of(record, field), fate_of, false, doubts));
    if (field.type == FieldType::vnum && field.refers_to == from.type &&
        names_a_record(field, from.vnum()) && value_of(record, field) == from.key)
      set_value(record, field, std::to_string(to));
  }
  for (std::size_t i = 0; i < record.count("programs"); ++i) {
    const Span lines = record.part({"programs", i}).lines;
    record.splice(lines, rewritten(lines.in(record.text()), fate_of, false, doubts));
  }
  for (const std::string& doubt : doubts)
    all_doubts.push_back(fmt::format("{}: {}", copy.id.str(), doubt));
}

void renumber_field(RecordText& record, const Field& field, const Renumbering& range,
                    std::vector<std::string>& doubts) {
  const std::string value = value_of(record, field);
  if (field.type == FieldType::script)
    return set_value(record, field, renumber_script(value, range, doubts));
  const Vnum vnum = field.type == FieldType::vnum ? parse_int(value).value_or(no_vnum) : no_vnum;
  if (!names_a_record(field, vnum)) return;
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

std::vector<std::string> move_record(const Lib& lib, WorldFiles& files, const RecordId& from,
                                     Vnum to) {
  if (!has_vnum(from.type) || from.type == RecordType::zone)
    throw Failure("only a room, mob, object, shop, quest or trigger can be renumbered");
  const WorkingCopy old = files.open(address_of(lib, from));
  if (!old.original) throw Failure(fmt::format("there is no {}", from.str()));
  if (to <= 0 || !zone_of(lib, from.type, to))
    throw Failure(fmt::format("no zone can have the vnum {}", to));
  WorkingCopy moved = files.open(address_of(lib, RecordId::of(from.type, to)));
  if (moved.original) throw Failure(fmt::format("{} exists already", moved.id.str()));
  if (const auto lost = copy_record(old.record, moved.record); !lost.empty())
    throw Failure(
        fmt::format("the file of {} has no place for: {}", moved.id.str(), join(lost, ", ")));

  std::vector<std::string> doubts;
  follow_move(moved, from, to, doubts);
  files.save(moved);
  files.erase(old);
  std::set<RecordId> done;
  for (const Referrer& referrer : referrers_of(lib, from.type, from.vnum())) {
    if (!done.insert(referrer.id).second) continue;
    WorkingCopy other = files.open(address_of(lib, referrer.id));
    follow_move(other, from, to, doubts);
    files.save(other);
  }
  for (const std::string& mention : mentions_in_settings(lib, from.type, from.vnum()))
    doubts.push_back(fmt::format("the world's rules still have {}: {}", from.str(), mention));
  return doubts;
}

}  // namespace mudlark::editing
