#include "studio/draft.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/line_diff.hpp"
#include "formats/editing/new_records.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/lookup.hpp"

namespace mudlark::studio {
namespace {

constexpr std::size_t max_changes = 500;

WorkingCopy open_draft(const Lib& lib, WorldFiles& files, RecordId id, const object& params) {
  if (has_vnum(id.type) && id.key == "new") {
    const ZoneRecord* zone = zone_of(lib, RecordType::zone, document::int_at(params, "zone"));
    if (!zone || id.type == RecordType::zone) throw Failure("there is no such zone");
    id = RecordId::of(id.type, realm::building::free_vnum(lib, id.type, *zone));
  }
  WorkingCopy copy = files.open(address_of(lib, id));
  if (has_vnum(id.type) && !copy.original && !zone_of(lib, id.type, id.vnum()))
    throw Failure(fmt::format("there is no {}", id.str()));
  // The changes were made to the record as it was then, and saving merges them with any since.
  const std::string earlier = document::text_at(params, "original");
  if (earlier.empty() ||
      (copy.original && earlier == realm::building::bytes_as_latin1(*copy.original)))
    return copy;
  copy.original = realm::building::latin1_to_bytes(earlier);
  copy.record = files.record_of({id.type, copy.file}, *copy.original);
  if (!is_whole_file(id.type) && copy.record.outline().key != id.key)
    throw Failure("the draft is of another record");
  return copy;
}

PartId part_of(const RecordText& record, const object& change) {
  const std::string list = document::text_at(change, "list");
  if (list.empty()) return {};
  for (const Section& section : sections_of(record)) {
    if (section.name != list || section.singular.empty()) continue;
    const auto count = static_cast<std::int64_t>(record.count(section.name));
    return {section.name, static_cast<std::size_t>(std::clamp<std::int64_t>(
                              document::long_at(change, "index", count), 0, count))};
  }
  throw Failure(fmt::format("it has no list of {}", list));
}

void set_field(RecordText& record, PartId part, const object& change) {
  const Field field = field_called(record, document::text_at(change, "field"), part);
  std::string typed = document::text_at(change, "value");
  // A browser's field of text can hold what no one could type in the game.
  std::erase_if(typed, [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t';
  });
  const std::string old = value_of(record, field);
  if (typed == old) return;
  if (field.type == FieldType::text) typed = realm::building::as_file_prose(typed, old);
  if (field.type == FieldType::script && !typed.empty() && !typed.ends_with('\n')) typed += '\n';
  set_value(record, field, typed);
}

void make_change(const Lib& lib, WorldFiles& files, RecordText& record, const object& change) {
  const std::string verb = document::text_at(change, "do");
  const PartId part = part_of(record, change);
  if (verb == "set") return set_field(record, part, change);
  if (verb == "autoroll" && record.type() == RecordType::mob) return autoroll(record);
  if (verb == "copy" && has_vnum(record.type()) && record.type() != RecordType::zone) {
    const WorkingCopy from =
        realm::building::open_copy(lib, files, record.type(), document::int_at(change, "vnum"));
    return void(copy_record(from.record, record));
  }
  if (part.list.empty()) throw Failure("that is not a change");
  if (verb == "remove")
    return part.list == "resets" ? void(erase_reset(record, part.index)) : record.erase(part);
  if (verb != "add") throw Failure("that is not a change");
  if (part.list == "exits") return void(dig_exit(record, document::text_at(change, "direction")));
  const std::string letter = document::text_at(change, "letter");
  part.list == "resets" ? add_reset(record, letter.empty() ? '?' : letter[0], part.index)
                        : add_part(record, part.list, part.index);
}

/// The fields that the builder has not set are given their likely values.
void finish_reset(const Lib& lib, RecordText& zone, PartId reset,
                  const std::set<std::string>& given) {
  for (const Field& field : fields_of(zone, reset)) {
    const std::string likely = realm::building::likely_in_reset(lib, zone, field);
    if (!likely.empty() && !given.contains(field.name)) set_value(zone, field, likely);
  }
  realm::building::remark_on_reset(lib, zone, reset);
}

}  // namespace

Draft::Draft(const Lib& lib, WorldFiles& files, RecordId id, const object& params)
    : copy(open_draft(lib, files, std::move(id), params)) {
  const array& changes = document::list_at(params, "changes");
  if (changes.size() > max_changes)
    throw Failure(fmt::format("a draft may have {} changes at most", max_changes));
  std::optional<PartId> new_reset;
  std::set<std::string> given;
  for (std::size_t i = 0; i < changes.size(); ++i) {
    const object& change = changes[i].as_object();
    try {
      const PartId part = part_of(copy.record, change);
      make_change(lib, files, copy.record, change);
      if (const std::string verb = document::text_at(change, "do"); verb != "set") {
        new_reset = verb == "add" && part.list == "resets" ? std::optional(part) : std::nullopt;
        given.clear();
      } else if (new_reset && part.list == new_reset->list && part.index == new_reset->index) {
        given.insert(document::text_at(change, "field"));
      }
    } catch (const Failure& failure) {
      refusals[i] = realm::building::as_sentence(failure.what());
    }
  }
  if (new_reset) finish_reset(lib, copy.record, *new_reset, given);
}

}  // namespace mudlark::studio
