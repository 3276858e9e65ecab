#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/editing/field_kit.hpp"

// The fields of help, socials, combat messages and texts.
namespace mudlark::editing::kit {
namespace {

/// The file has a `#` for a line that shows nothing.
Described act_line(Title title) {
  return line(title)
      .in("", {[](std::string_view raw) { return std::string(raw.starts_with('#') ? "" : raw); },
               [](std::string_view, std::string_view value) {
                 return std::string(value.empty() ? "#" : value);
               }})
      .explained("$n is the actor, and $N the target");
}

std::vector<Field> social_fields(const RecordText& social) {
  constexpr Names<13> keys{"A", "B", "F", "G", "H", "C", "D", "E", "I", "J", "K", "L", "M"};
  constexpr Names<13> labels{
      "Alone, to the actor",         "Alone, to the room",           "At someone, to the actor",
      "At someone, to the room",     "At someone, to them",          "Target not found",
      "At oneself, to the actor",    "At oneself, to the room",      "At a body part, to the actor",
      "At a body part, to the room", "At a body part, to its owner", "At an object, to the actor",
      "At an object, to the room"};
  constexpr std::size_t short_form_lines = 8;
  const bool is_long = social.at("sort_as").has_value();
  std::vector<Field> fields{
      line({"name", "N", "Name"}, 30),
      choice({"target_position", "3", "Target's least position"}, numbered(position_names)),
      yes_no({"hidden", "5", "Hidden if unseen"})};
  if (is_long) {
    fields.insert(fields.end(),
                  {line({"sort_as", "1", "Sorted as"}, 30),
                   choice({"position", "2", "Least position"}, numbered(position_names)),
                   number({"level", "4", "Least level"}, 0, max_level)});
  }
  for (std::size_t i = 0; i < (is_long ? labels.size() : short_form_lines); ++i)
    fields.push_back(act_line({social_line_names.at(i), keys.at(i), labels.at(i)}));
  return fields;
}

std::vector<Field> combat_message_fields() {
  constexpr Names<4> outcomes{"Kill", "Miss", "Hit", "Against staff"};
  constexpr Names<3> readers{"attacker", "victim", "room"};
  std::vector<Field> fields{number({"attack", "1", "Attack number"}, 0, max_amount)};
  for (std::size_t i = 0; i < combat_line_names.size(); ++i) {
    fields.push_back(
        act_line({combat_line_names.at(i), std::string(1, static_cast<char>('A' + i)),
                  fmt::format("{}, to the {}", outcomes.at(i / 3), readers.at(i % 3))}));
  }
  return fields;
}

}  // namespace

std::vector<Field> prose_fields(const RecordText& record) {
  constexpr int max_page_bytes = 32'000;
  constexpr int max_source_bytes = 400'000;
  if (record.type() == RecordType::file) {
    Described source = text({"text", "1", "Text"}, max_source_bytes);
    source.type = FieldType::script;
    return {source};
  }
  if (record.type() == RecordType::social) return social_fields(record);
  if (record.type() == RecordType::message) return combat_message_fields();
  std::vector<Field> fields{text({"text", "1", "Text"}, max_page_bytes)};
  if (record.type() == RecordType::help)
    fields.insert(fields.end(), {number({"level", "2", "Least level"}, 0, max_level),
                                 line({"keywords", "3", "Keywords"})});
  return fields;
}

}  // namespace mudlark::editing::kit
