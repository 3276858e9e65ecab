#include "formats/editing/values.hpp"

#include <charconv>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/editing/flag_words.hpp"
#include "formats/editing/growth.hpp"

namespace mudlark::editing {
namespace {

/// As one word.
std::string choice_word(std::string_view name) {
  std::string word(name);
  std::ranges::replace(word, ' ', '-');
  std::ranges::replace(word, '_', '-');
  return word;
}

int menu_number(const RecordText& record, const Field& field, const std::vector<Choice>& all,
                const Choice& one) {
  // tbaMUD numbers affects as its long form does, and closes the gap that a mob's own flag leaves.
  if (field.type == FieldType::flags && field.name == "affects")
    return one.number + (all[0].number == 0 ? 1 : 0);
  const bool has_gap = record.type() == RecordType::mob && field.name == "flags" &&
                       all.size() > 3 && all[3].name == "mob";
  return has_gap && one.number > all[3].number ? one.number : one.number + field.first;
}

std::vector<Choice> file_choices(const RecordText& record, const Field& field) {
  return field.type == FieldType::flags ? flag_choices(record, field) : field.choices;
}

bool is_offered(const Field& field, const Choice& one) {
  return field.type != FieldType::flags || one.name != "mob";
}

/// Returns its number in the file.
int chosen(const RecordText& record, const Field& field, std::string_view typed) {
  const std::vector<Choice> all = file_choices(record, field);
  const std::string word = choice_word(typed);
  const Choice* started = nullptr;
  for (const Choice& one : all) {
    if (!is_offered(field, one)) continue;
    if (same_id(one.name, word) || parse_int(typed) == menu_number(record, field, all, one))
      return one.number;
    if (!started && abbreviates(word, choice_word(one.name))) started = &one;
  }
  if (started && !parse_int(typed)) return started->number;
  std::vector<std::string> names;
  for (const Choice& one : menu_choices(record, field)) names.push_back(one.name);
  throw Failure(fmt::format("`{}` is not one of these: {}", typed, join(names, ", ")));
}

void set_flags(RecordText& record, const Field& field, std::string_view typed) {
  std::set<int> bits = bits_of(record, field);
  for (std::string_view word : split_words(typed)) {
    if (iequals(word, "none")) {
      for (const Choice& one : flag_choices(record, field)) {
        if (is_offered(field, one)) bits.erase(one.number);
      }
      continue;
    }
    const char sign = word[0] == '+' || word[0] == '-' ? word[0] : '\0';
    if (sign != '\0') word.remove_prefix(1);
    const int bit = chosen(record, field, word);
    sign == '-' || (sign == '\0' && bits.contains(bit)) ? void(bits.erase(bit))
                                                        : void(bits.insert(bit));
  }
  set_bits(record, field, bits);
}

std::string checked_number(const Field& field, std::string_view typed) {
  const auto number = parse_with_commas(typed);
  if (number < field.min || number > field.max)
    throw Failure(fmt::format("it must be a number from {} to {}", with_commas(field.min),
                              with_commas(field.max)));
  return std::to_string(*number);
}

std::string checked_fraction(std::string_view typed) {
  constexpr double most = 1000;
  double rate = -1;
  const auto [end, error] =
      std::from_chars(typed.begin(), typed.end(), rate, std::chars_format::fixed);
  if (end != typed.end() || !(rate >= 0 && rate <= most))
    throw Failure("it must be a number from 0 to 1000, such as 1.25");
  return typed.find('.') == std::string_view::npos ? fmt::format("{}.0", typed)
                                                   : std::string(typed);
}

std::string checked_dice(std::string_view typed) {
  const std::size_t d = typed.find_first_of("dD");
  const std::size_t sign = std::min(typed.find_first_of("+-"), typed.size());
  const auto count = parse_int(typed.substr(0, d));
  const auto sides = d < sign ? parse_int(typed.substr(d + 1, sign - d - 1)) : std::nullopt;
  const auto bonus = sign == typed.size() ? 0 : parse_int(typed.substr(sign));
  if (count < 0 || sides < 0 || !bonus) throw Failure("it must be dice, such as 2d6+10");
  return fmt::format("{}d{}+{}", *count, *sides, *bonus);
}

std::string checked_text(const RecordText& record, const Field& field, std::string_view typed) {
  if (std::ssize(typed) > field.max)
    throw Failure(fmt::format("that is over the limit of {}", format_bytes(field.max)));
  if (field.type == FieldType::line && typed.find('\n') != std::string_view::npos)
    throw Failure("it must be one line");
  const std::string& encoding = *record.form().options.encoding;
  for (std::string_view rest = typed; !rest.empty();) {
    const std::string letter(take_glyph(rest));
    if (!is_ascii(letter[0]) && !encode(letter, encoding))
      throw Failure(fmt::format("the file is in {}, which has no {}", encoding, letter));
  }
  return formats::with_plain_spaces(std::string(typed));
}

/// In the file's terms, but before any codec.
std::string checked(const RecordText& record, const Field& field, std::string_view typed) {
  constexpr Names<6> answers{"no", "yes", "0", "1", "off", "on"};
  switch (field.type) {
    case FieldType::number:
      return checked_number(field, trim(typed));
    case FieldType::vnum:
      if (iequals(trim(typed), "none")) return "-1";
      return checked_number({.min = no_vnum}, trim(typed));
    case FieldType::fraction:
      return checked_fraction(trim(typed));
    case FieldType::dice:
      return checked_dice(trim(typed));
    case FieldType::choice:
      return std::to_string(chosen(record, field, trim(typed)));
    case FieldType::yes_no:
      if (const auto answer = find_abbreviation(trim(typed), answers))
        return std::to_string(*answer % 2);
      throw Failure("it must be yes or no");
    default:
      return checked_text(record, field, field.type == FieldType::line ? trim(typed) : typed);
  }
}

std::string shown(const Field& field, const std::string& value) {
  constexpr Vnum editors_none = 65535;
  const auto number = parse_int(value);
  if (field.type == FieldType::yes_no) return number.value_or(0) != 0 ? "yes" : "no";
  if (field.type == FieldType::vnum && (number < 0 || number == editors_none)) return "-1";
  if (field.type == FieldType::number && value.empty()) return "0";
  if (field.type != FieldType::choice)
    return field.type == FieldType::line ? std::string(trim(value)) : value;
  const auto found = std::ranges::find(field.choices, number,
                                       [](const Choice& one) { return std::optional(one.number); });
  if (found != field.choices.end()) return choice_word(found->name);
  // Files have either 0 or -1 for no spell, and a shop may have a type's name.
  return number == 0 && !field.choices.empty() && field.choices[0].number < 0
             ? field.choices[0].name
             : choice_word(lowered(value));
}

/// In CircleMUD's form, a social has its other five lines only if it has the first for a target.
bool set_short_social(RecordText& social, const Field& field, const std::string& raw) {
  if (social.type() != RecordType::social || field.name != "other" || social.place("sort_as"))
    return false;
  const Place* last = social.place("self_room");
  if ((raw == "#") == (last == nullptr)) return false;
  const Span first = social.place("other")->span;
  last ? social.splice({first.begin, last->span.end}, raw)
       : social.splice(first, raw + "\n#\n#\n#\n#\n#");
  return true;
}

/// Each type gives the values other meanings, so they start again.
void set_item_type(RecordText& object, const std::string& raw) {
  for (const std::string_view value : {"value0", "value1", "value2", "value3"}) {
    if (object.place(value)) object.put(value, {}, "0");
  }
  object.put("type", {}, raw);
  for (const Field& field : fields_of(object)) {
    if (field.page == "values") set_value(object, field, field.usual);
  }
  if (value_of(object, field_called(object, "type")) != "weapon") return;
  const Field wear = field_called(object, "wear");
  if (value_of(object, wear) == "take" &&
      std::ranges::count(flag_choices(object, wear), "wield", &Choice::name) > 0)
    set_value(object, wear, "+wield");
}

}  // namespace

std::string value_of(const RecordText& record, const Field& field) {
  const auto raw = record.at(field.place_name(), field.part);
  if (!raw) return field.usual;
  if (field.type != FieldType::flags)
    return shown(field, field.codec.read ? field.codec.read(*raw) : std::string(*raw));
  const std::set<int> bits = bits_of(record, field);
  std::vector<std::string> names;
  for (const Choice& one : flag_choices(record, field)) {
    if (bits.contains(one.number) && is_offered(field, one)) names.push_back(choice_word(one.name));
  }
  return names.empty() ? "none" : join(names, " ");
}

std::vector<Choice> menu_choices(const RecordText& record, const Field& field) {
  const std::vector<Choice> all = file_choices(record, field);
  std::vector<Choice> offered;
  for (const Choice& one : all) {
    if (is_offered(field, one))
      offered.push_back({menu_number(record, field, all, one), choice_word(one.name)});
  }
  return offered;
}

void set_value(RecordText& record, const Field& field, std::string_view typed) {
  RecordText changed = record;
  if (field.type == FieldType::flags) {
    set_flags(changed, field, typed);
  } else {
    const std::string now = value_of(record, field);
    if (typed == now) return;
    std::string raw = checked(record, field, typed);
    if (shown(field, raw) == now) return;
    grow(changed, field);
    if (field.codec.write)
      raw = field.codec.write(*changed.at(field.place_name(), field.part), raw);
    if (record.type() == RecordType::object && field.name == "type") {
      set_item_type(changed, raw);
    } else if (!set_short_social(changed, field, raw)) {
      changed.put(field.place_name(), field.part, raw);
    }
  }
  record = std::move(changed);
}

void set_value(RecordText& record, std::string_view name, std::string_view typed, PartId part) {
  set_value(record, field_called(record, name, part), typed);
}

void set_closed(RecordText& zone, bool is_closed) {
  if (zone.place("unconnected")) set_value(zone, "unconnected", is_closed ? "yes" : "no");
  if (!is_closed || !zone.place("unconnected"))
    set_value(zone, "flags", is_closed ? "+closed" : "-closed");
}

bool has_flag(const RecordText& record, std::string_view flag) {
  return position_of(flag, split_words(value_of(record, field_called(record, "flags"))))
      .has_value();
}

bool is_closed(const RecordText& zone) {
  return zone.number("unconnected").value_or(0) != 0 || has_flag(zone, "closed");
}

}  // namespace mudlark::editing
