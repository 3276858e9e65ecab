#pragma once

#include <span>

#include "formats/editing/fields.hpp"

// The words in which the tables of fields are written.
namespace mudlark::editing::kit {

/// A Field that is being described.
struct Described : Field {
  Described usually(std::string_view value) && { return usual = value, std::move(*this); }
  Described from(int number) && { return first = number, std::move(*this); }
  Described on(std::string_view its_page) && { return page = its_page, std::move(*this); }
  Described explained(std::string_view text) && { return help = text, std::move(*this); }
  Described claimed() && { return is_claim = true, std::move(*this); }
  Described in(std::string_view its_place, Codec its_codec = {}) && {
    place = its_place;
    codec = std::move(its_codec);
    return std::move(*this);
  }
};

/// Its name, its key and its label.
struct Title {
  std::string_view name;
  std::string_view key;
  std::string_view label;
};

// The old servers read a line into 256 bytes.
constexpr int max_line_bytes = 240;
constexpr int max_text_bytes = 8000;
constexpr int max_amount = 2'000'000'000;

Described of_type(FieldType type, Title title);
Described line(Title title, int max_bytes = max_line_bytes);
Described text(Title title, int max_bytes = max_text_bytes);
Described number(Title title, int min, int max);
Described yes_no(Title title);
Described choice(Title title, std::vector<Choice> choices);
Described flags(Title title, std::vector<Choice> choices = {});
Described vnum(Title title, RecordType refers_to);

/// Numbered from 0. An empty name is left out.
std::vector<Choice> numbered(std::span<const std::string_view> names);

/// `stock_count` of them have their stock numbers, unless the ruleset gives others.
template <class Enum, class Details>
std::vector<Choice> terms(const Vocabulary<Enum, Details>& all, int stock_count = first_own_term) {
  std::vector<Choice> choices;
  for (int number = 0; number <= std::max(all.highest_number(), stock_count - 1); ++number) {
    const auto term =
        number < stock_count ? all.meaning_of(number) : all.meaning_of(number, std::nullopt);
    if (term) choices.push_back({number, all[*term].id});
  }
  return choices;
}

std::vector<Choice> direction_choices(const FileForm& form);

// Each file of fields has its own subject.
std::vector<Field> room_fields(const RecordText& room, PartId part);
std::vector<Field> mob_fields(const RecordText& mob);
std::vector<Field> object_fields(const RecordText& object, PartId part);
std::vector<Field> zone_fields(const RecordText& zone, PartId part);
std::vector<Field> shop_fields(const RecordText& shop, PartId part);
std::vector<Field> quest_fields(const RecordText& quest);
std::vector<Field> trigger_fields(const RecordText& trigger);
std::vector<Field> prose_fields(const RecordText& record);
std::vector<Field> settings_fields(const RecordText& settings);

}  // namespace mudlark::editing::kit
