#include "formats/editing/field_kit.hpp"

#include "formats/circle/reading/parts.hpp"

namespace mudlark::editing::kit {

Described of_type(FieldType type, Title title) {
  return {{.name = std::string(title.name),
           .key = std::string(title.key),
           .label = std::string(title.label),
           .type = type}};
}

Described line(Title title, int max_bytes) {
  Described field = of_type(FieldType::line, title);
  field.max = max_bytes;
  return field;
}

Described text(Title title, int max_bytes) {
  Described field = of_type(FieldType::text, title);
  field.max = max_bytes;
  return field;
}

Described number(Title title, int min, int max) {
  Described field =
      of_type(FieldType::number, title).usually(std::to_string(std::clamp(0, min, max)));
  field.min = min;
  field.max = max;
  return field;
}

Described yes_no(Title title) { return of_type(FieldType::yes_no, title).usually("no"); }

Described choice(Title title, std::vector<Choice> choices) {
  Described field =
      of_type(FieldType::choice, title).usually(choices.empty() ? "" : choices[0].name);
  field.choices = std::move(choices);
  return field;
}

Described flags(Title title, std::vector<Choice> choices) {
  Described field = of_type(FieldType::flags, title).from(1).usually("none");
  field.choices = std::move(choices);
  return field;
}

Described vnum(Title title, RecordType refers_to) {
  Described field = of_type(FieldType::vnum, title).usually("-1");
  field.refers_to = refers_to;
  return field;
}

std::vector<Choice> numbered(std::span<const std::string_view> names) {
  std::vector<Choice> choices;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!names[i].empty()) choices.push_back({static_cast<int>(i), std::string(names[i])});
  }
  return choices;
}

std::vector<Choice> direction_choices(const FileForm& form) {
  const auto& all = form.rules().directions;
  std::vector<Choice> choices;
  for (int number = 0; number <= std::max(all.highest_number(), 9); ++number) {
    const auto direction = all.meaning_of(number, stock_direction(number, form.world->settings));
    if (direction) choices.push_back({number, all[*direction].name});
  }
  return choices;
}

}  // namespace mudlark::editing::kit
