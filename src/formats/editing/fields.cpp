#include "formats/editing/fields.hpp"

#include <set>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/editing/field_kit.hpp"
#include "formats/editing/growth.hpp"

namespace mudlark::editing {
namespace {

std::vector<Field> stock_fields_of(const RecordText& record, PartId part) {
  using namespace kit;
  if (part.list == "triggers") return {vnum({"trigger", "1", "Trigger"}, RecordType::trigger)};
  if (part.list == "extras")
    return {line({"keywords", "1", "Keywords"}), text({"text", "2", "Text"})};
  switch (record.type()) {
    case RecordType::zone:
      return zone_fields(record, part);
    case RecordType::trigger:
      return trigger_fields(record);
    case RecordType::room:
      return room_fields(record, part);
    case RecordType::mob:
      return mob_fields(record);
    case RecordType::object:
      return object_fields(record, part);
    case RecordType::shop:
      return shop_fields(record, part);
    case RecordType::quest:
      return quest_fields(record);
    case RecordType::settings:
      return settings_fields(record);
    default:
      return prose_fields(record);
  }
}

/// Nothing is known of one that a ruleset adds but its name, and how it is written.
Field own_field(const RecordText& record, const std::string& name, bool is_string, PartId part) {
  std::string label = capitalised(name);
  std::ranges::replace(label, '_', ' ');
  const kit::Title title{name, "", label};
  const std::string_view raw = record.at(name, part).value_or("0");
  kit::Described field =
      parse_int(raw) ? kit::number(title, -INT_MAX, INT_MAX) : kit::line(title).usually("0");
  if (is_string)
    field = raw.find('\n') == std::string_view::npos ? kit::line(title) : kit::text(title);
  for (const auto& [defaulted, value] : layout_of(record).defaults) {
    if (defaulted == name) field.usual = value;
  }
  return std::move(field).on(part.list.empty() ? "more" : "");
}

void add_own_fields(const RecordText& record, PartId part, std::vector<Field>& fields) {
  // These are the record's structure, which no builder sets.
  std::set<std::string, std::less<>> known{"vnum", "zone", "kind", "direction", "_"};
  for (const Field& field : fields) known.emplace(field.place_name());
  const auto add = [&](const std::string& name, bool is_string) {
    if (known.insert(name).second) fields.push_back(own_field(record, name, is_string, part));
  };
  const auto add_all = [&](const std::vector<Place>& places) {
    for (const Place& place : places) add(place.name, place.shape == Place::Shape::string);
  };
  if (!part.list.empty()) return add_all(record.part(part).places);
  add_all(record.outline().places);
  for (const auto& [name, is_string] : declared_fields(layout_of(record))) add(name, is_string);
}

}  // namespace

std::vector<Field> fields_of(const RecordText& record, PartId part) {
  std::vector<Field> fields = stock_fields_of(record, part);
  if (has_vnum(record.type())) add_own_fields(record, part, fields);
  for (Field& field : fields) {
    field.part = part;
    for (const auto& [name, value] : layout_of(record).defaults) {
      if (name == field.name && field.type == FieldType::number) field.usual = value;
    }
  }
  std::erase_if(fields, [&](const Field& field) {
    return !record.place(field.place_name(), part) && !may_grow(record, field);
  });
  return fields;
}

std::vector<Section> sections_of(const RecordText& record) {
  constexpr Section triggers{"triggers", "S", "Triggers", "trigger"};
  switch (record.type()) {
    case RecordType::zone:
      return {{"levels", "M", "Levels"}, {"resets", "", "Resets", "reset"}};
    case RecordType::room:
      return {
          {"exits", "", "Exits", "exit"}, {"extras", "F", "Extra descriptions", "extra"}, triggers};
    case RecordType::mob:
      return {{"figures", "9", "Figures"}, triggers};
    case RecordType::object:
      return {{"values", "C", "Values"},
              {"applies", "D", "Applies", "apply"},
              {"extras", "E", "Extra descriptions", "extra"},
              triggers};
    case RecordType::shop:
      return {{"products", "P", "Products", "product"},
              {"rooms", "R", "Rooms", "room"},
              {"buys", "T", "Buys", "buys"}};
    case RecordType::settings:
      return {{"play", "G", "Play"},
              {"rent", "C", "Rent"},
              {"rooms", "R", "Rooms"},
              {"operation", "O", "Operation"}};
    default:
      return {};
  }
}

std::vector<Field> all_fields_of(const RecordText& record) {
  std::vector<Field> all = fields_of(record);
  for (const Section& section : sections_of(record)) {
    const std::size_t count = section.singular.empty() ? 0 : record.count(section.name);
    for (std::size_t i = 0; i < count; ++i)
      std::ranges::move(fields_of(record, {section.name, i}), std::back_inserter(all));
  }
  return all;
}

Field field_called(const RecordText& record, std::string_view name, PartId part) {
  const std::vector<Field> fields = fields_of(record, part);
  std::vector<std::string_view> names(fields.size());
  std::ranges::transform(fields, names.begin(),
                         [](const Field& one) { return std::string_view(one.name); });
  std::string plain(name);
  std::ranges::replace(plain, '-', '_');
  if (const auto position = find_abbreviation(plain, names)) return fields[*position];
  throw Failure(fmt::format("there is no field `{}`. There are: {}", name, join(names, ", ")));
}

}  // namespace mudlark::editing
