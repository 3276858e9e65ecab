#include "realm/building/lookup.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "realm/model/colour.hpp"

namespace mudlark::realm::building {
namespace {

std::string words_for(const Lib& lib, RecordType type, Vnum vnum) {
  std::string words = plain_name(lib, type, vnum);
  if (type == RecordType::mob) words += ' ' + lib.mobs.find(vnum)->keywords.str();
  if (type == RecordType::object) words += ' ' + lib.objects.find(vnum)->keywords.str();
  return words;
}

/// Unless that would leave none.
void prefer(std::vector<Vnum>& vnums, const std::function<bool(Vnum)>& test) {
  if (std::ranges::any_of(vnums, test)) std::erase_if(vnums, std::not_fn(test));
}

std::string likely_slot(const Ruleset& rules, const ObjectRecord& object, const Field& field) {
  for (const Choice& one : field.choices) {
    const auto slot = rules.slots.named(one.name);
    if (slot && (slot == Slot::light ? object.type == ItemType::light
                                     : object.wear.has(rules.slots[*slot].wear)))
      return one.name;
  }
  return {};
}

/// A vnum near which to look for what a record names.
Vnum home_of(const RecordText& record) {
  return record.type() == RecordType::zone ? record.number("top").value_or(no_vnum)
                                           : record.number("vnum").value_or(no_vnum);
}

}  // namespace

std::string plain_name(const Lib& lib, RecordType type, Vnum vnum) {
  return printable(without_colour(record_name(lib, type, vnum)));
}

Vnum vnum_meant(const Lib& lib, RecordType type, std::string_view typed, Vnum near) {
  if (const auto vnum = parse_int(typed)) {
    if (*vnum < 0) throw Failure("a vnum is 0 or more");
    return *vnum;
  }
  const std::vector<std::string_view> wanted = split_words(typed);
  std::vector<Vnum> found = vnums_of(lib, type);
  std::erase_if(found, [&](Vnum vnum) {
    const std::string words = words_for(lib, type, vnum);
    return wanted.empty() || !std::ranges::all_of(wanted, [&](std::string_view word) {
             return has_phrase(words, word);
           });
  });
  const ZoneRecord* home = zone_of(lib, RecordType::room, near);
  prefer(found, [&](Vnum vnum) { return zone_of(lib, type, vnum) == home; });
  prefer(found, [&](Vnum vnum) { return iequals(plain_name(lib, type, vnum), trim(typed)); });
  if (found.size() == 1) return found[0];
  if (found.empty()) throw Failure(fmt::format("no {} is called `{}`", name_of(type), trim(typed)));
  constexpr std::size_t max_listed = 6;
  std::vector<std::string> names;
  for (const Vnum vnum : std::span(found).first(std::min(found.size(), max_listed)))
    names.push_back(fmt::format("{} ({})", vnum, plain_name(lib, type, vnum)));
  throw Failure(fmt::format(
      "that could be {}{}", join(names, ", "),
      found.size() > max_listed ? fmt::format(", or {} more", found.size() - max_listed) : ""));
}

Vnum existing_vnum(const Lib& lib, RecordType type, std::string_view typed, Vnum near) {
  const Vnum vnum = vnum_meant(lib, type, typed, near);
  if (!location_of(lib, type, vnum))
    throw Failure(fmt::format("there is no {} {}", name_of(type), vnum));
  return vnum;
}

Vnum free_vnum(const Lib& lib, RecordType type, const ZoneRecord& zone) {
  // Files have 0 for none.
  for (std::int64_t vnum = std::max(zone.bottom, 1); vnum <= zone.top; ++vnum) {
    if (!location_of(lib, type, static_cast<Vnum>(vnum))) return static_cast<Vnum>(vnum);
  }
  throw Failure(fmt::format("zone {} has no vnum left for another {}", zone.vnum, name_of(type)));
}

Vnum vnum_to_edit(const Lib& lib, RecordType type, std::string_view typed, Vnum near) {
  const ZoneRecord* home = zone_of(lib, RecordType::room, near);
  const Vnum vnum = iequals(typed, "new") && home ? free_vnum(lib, type, *home)
                                                  : vnum_meant(lib, type, typed, near);
  if (!location_of(lib, type, vnum) && !zone_of(lib, type, vnum))
    throw Failure(type == RecordType::zone ? fmt::format("there is no zone {}", vnum)
                                           : fmt::format("no zone has the vnum {}", vnum));
  return vnum;
}

WorkingCopy open_copy(const Lib& lib, WorldFiles& files, RecordType type, Vnum vnum) {
  return files.open(address_of(lib, RecordId::of(type, vnum)));
}

std::string shown_value(const Lib& lib, const RecordText& record, const Field& field) {
  std::string value = value_of(record, field);
  if (field.type != FieldType::vnum) return value;
  const Vnum vnum = parse_int(value).value_or(no_vnum);
  if (vnum < 0) return "none";
  return fmt::format(
      "{} ({})", vnum,
      location_of(lib, field.refers_to, vnum) ? plain_name(lib, field.refers_to, vnum) : "missing");
}

void set_typed(const Lib& lib, RecordText& record, const Field& field, std::string_view typed) {
  if (field.type != FieldType::vnum) return set_value(record, field, typed);
  typed = trim(typed);
  const bool is_none = typed == "-1" || iequals(typed, "none");
  if (is_none && !field.part.list.empty() && field.part.list != "exits")
    throw Failure(fmt::format("it must name a {}", name_of(field.refers_to)));
  // A record that is still being made may name itself.
  const bool is_itself = field.refers_to == record.type() && typed == record.at("vnum");
  set_value(record, field,
            is_none || is_itself
                ? std::string(typed)
                : std::to_string(existing_vnum(lib, field.refers_to, typed, home_of(record))));
}

std::string as_file_prose(std::string_view typed, std::string_view old) {
  constexpr int columns = 79;
  std::string text;
  while (!typed.empty()) {
    const std::string_view line = take_line(typed);
    const bool stays = std::ssize(line) <= columns || old.find(line) != std::string_view::npos;
    text += stays ? std::string(line) + '\n' : wrapped(Text().line(line), columns).str();
  }
  return text;
}

std::string likely_in_reset(const Lib& lib, const RecordText& zone, const Field& field) {
  // A low limit on what a mob or a chest has would leave it bare once players have some.
  const bool is_kit = is_among(letter_of(zone, field.part), "GEPFT");
  if (field.name == "if") return is_kit ? "yes" : "no";
  if (field.name == "max") return is_kit ? "100" : "1";
  if (field.name != "slot") return {};
  const ObjectRecord* object =
      lib.objects.find(zone.number("object", field.part).value_or(no_vnum));
  return object ? likely_slot(*lib.ruleset, *object, field) : "";
}

void remark_on_reset(const Lib& lib, RecordText& zone, PartId reset) {
  std::string name;
  for (const Field& field : fields_of(zone, reset)) {
    const bool is_better =
        name.empty() || (field.name == "object" && letter_of(zone, reset) == 'R');
    if (field.type == FieldType::vnum && is_better)
      name = plain_name(lib, field.refers_to, zone.number(field.name, reset).value_or(no_vnum));
  }
  add_remark(zone, reset, name);
}

}  // namespace mudlark::realm::building
