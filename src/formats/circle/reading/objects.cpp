#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/circle220.hpp"
#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {
namespace {

// Far beyond play, and small enough that sums of them fit an int.
constexpr int max_weight = 1'000'000;
constexpr int max_modifier = 30'000;

bool is_object_section(std::string_view line) {
  return iequals(line, "E") || iequals(line, "A") || is_trigger_line(line);
}

bool is_object_structure(std::string_view line) {
  if (is_object_section(line)) return true;
  const bool is_apply = parse_int(take_word(line)) && parse_int(take_word(line));
  return is_apply && trim(line).empty();
}

/// How many of a type line's fields are its type and flags. Anything may follow as a remark, so
/// each long form is known by its last words, which are numbers: nearly always 0.
std::size_t type_line_width(const Fields& fields) {
  const auto is_number = [&](std::size_t index) {
    return index < fields.size() && parse_long(fields.word(index));
  };
  if (is_number(12)) return 13;  // Four words each of flags, wear and affects: tbaMUD's.
  if (is_number(8)) return 9;    // Four each of flags and wear.
  if (fields.size() >= 6 && is_number(4) && !is_number(6)) return 6;  // Four of flags, one of wear.
  return fields.size() == 4 ? 4 : 3;  // OasisOLC's fourth is the affects.
}

/// Returns whose meanings the object's values have.
Dialect read_flags_line(Scanner& in, ObjectRecord& object, const ParseContext& context) {
  const Fields fields = in.fields("type effects wear");
  const std::size_t width = context.is_220() ? 3 : type_line_width(fields);
  const FlagWords flags{fields, 1, width >= 6};
  const FlagWords wear{fields, width >= 6 ? 5U : 2U, width >= 9};
  object.type = read_enum(in, fields, 0, ItemType::fountain, ItemType::undefined, "object type");
  in.ignore_extra(fields, width, "an object's type line");
  for (const FlagWords& words : {flags, wear}) note_flag_form(words, context.evidence);
  if (context.is_220()) {
    object.flags = circle220::read_item_flags(in, flags);
    object.wear = circle220::read_wear_flags(in, wear);
    return Dialect::circle220;
  }

  const bool is_tba = width == 13;
  if (flags.is_long) ++(is_tba ? context.evidence.tba_objects : context.evidence.fork_objects);
  const bool darkover = context.is_darkover() || context.has_darkover_zone;
  object.flags = read_flags(in, flags, is_tba ? ItemFlag::quest : ItemFlag::no_sell, "object");
  object.wear = read_flags(in, wear, darkover ? WearFlag::jewelry : WearFlag::hold, "wear");
  if (is_tba || width == 4) {
    object.affects = read_affects(in, {fields, is_tba ? 9U : 3U, is_tba}, context);
  }
  return is_tba ? Dialect::tba : Dialect::circle;
}

std::optional<int> spell_numbered(int number, Dialect form) {
  constexpr int tba_identify = 52;
  if (form == Dialect::circle220) return circle220::spell_numbered(number);
  if (form == Dialect::tba && number == tba_identify) return identify_spell;
  constexpr int last_circle_spell = 51;
  constexpr int last_tba_spell = 54;
  constexpr int last_breath_spell = 206;
  const int last = form == Dialect::tba ? last_tba_spell : last_circle_spell;
  if (number <= last || (number >= identify_spell && number <= last_breath_spell)) return number;
  return std::nullopt;
}

void normalise_spells(Scanner& in, std::span<int> spells, Dialect form, SourceLocation location) {
  for (int& spell : spells) {
    const auto known = spell_numbered(spell, form);
    spell = known ? *known : known_number(in, spell, location, 0, "spell").value_or(-1);
  }
}

/// Gives each value one meaning, whatever the dialect, and brings it within its table.
void normalise_values(Scanner& in, ObjectRecord& object, Dialect form, SourceLocation location) {
  auto& values = object.values;
  switch (object.type) {
    case ItemType::scroll:
    case ItemType::potion:
      normalise_spells(in, std::span(values).last(3), form, location);
      break;
    case ItemType::wand:
    case ItemType::staff:
      normalise_spells(in, std::span(values).last(1), form, location);
      break;
    case ItemType::weapon:
      if (form == Dialect::circle220) {
        values[3] = static_cast<int>(circle220::attack_numbered(values[3]));
      }
      values[3] =
          known_number(in, values[3], location, attack_names.size(), "attack type").value_or(0);
      break;
    case ItemType::container:
      object.endless = form == Dialect::tba && values[0] <= 0;
      break;
    case ItemType::drink:
    case ItemType::fountain:
      object.endless = form == Dialect::tba && (values[0] < 0 || values[1] < 0);
      values[2] = known_number(in, values[2], location, liquid_names.size(), "liquid").value_or(0);
      if (object.weight < values[1] && (form != Dialect::tba || object.wear.has(WearFlag::take))) {
        object.weight = std::min(values[1], max_weight - 5) + 5;
      }
      break;
    default:
      break;
  }
}

void read_numbers(Scanner& in, ObjectRecord& object, Dialect form) {
  const Fields values = in.fields("value0 value1 value2 value3");
  for (std::size_t i = 0; i < object.values.size(); ++i) object.values.at(i) = values.number(i);
  in.ignore_extra(values, 4, "an object's values line");

  const Fields worth = in.fields("weight cost rent");
  object.weight = std::clamp(worth.number(0), -max_weight, max_weight);
  object.cost = worth.number(1);
  object.rent = worth.number(2);
  if (worth.size() > 3) object.level = parse_int(worth.word(3)).value_or(0);
  if (worth.size() > 4) object.timer = parse_int(worth.word(4)).value_or(0);
  in.ignore_extra(worth, 5, "an object's weight line");

  normalise_values(in, object, form, {values.location(0).file, values.location(0).line});
}

void read_apply(Scanner& in, ObjectRecord& object, Dialect form) {
  const Fields fields = in.fields("location modifier");
  const Stat stat = read_enum(in, fields, 0, Stat::save_spell, Stat::none, "apply");
  const int amount = std::clamp(fields.number(1), -max_modifier, max_modifier);
  // In CircleMUD 2.20, charisma's number is that of a change of sex, which does nothing.
  const bool acts = stat != Stat::none && (stat != Stat::charisma || form != Dialect::circle220);
  if (acts) object.applies.push_back({stat, amount});
  in.ignore_extra(fields, 2, "an apply's line");
}

}  // namespace

const RecordLayout object_layout{
    .kind = "object", .strings = 4, .is_structure = is_object_structure};

ObjectRecord read_object(Scanner& in, Vnum vnum, const ParseContext& context) {
  ObjectRecord object{.vnum = vnum, .location = in.location()};
  object.keywords = in.name("keywords");
  object.name = with_article_lowered(in.name("short description").str());
  object.room_line = capitalised(trim_end(in.text("long description").view()));
  object.action = in.text("action description");
  if (object.keywords.empty()) {
    object.keywords = object.name;
    in.diagnostics().report(
        codes::odd_value, object.location,
        fmt::format("object {} has no keywords, so the words of its name are used", vnum));
  }
  const Dialect form = read_flags_line(in, object, context);
  read_numbers(in, object, form);

  while (!in.at_boundary()) {
    const std::string_view next = in.peek();
    const char letter = to_upper(next[0]);
    if (next.ends_with('~') && !object.extras.empty()) {
      object.extras.push_back(read_extra(in));  // CircleMUD 2.20 needed only the first `E`.
    } else if (letter == 'E') {
      in.line("E");
      object.extras.push_back(read_extra(in));
    } else if (letter == 'A') {
      in.line("A");
      read_apply(in, object, form);
    } else if (is_trigger_line(next)) {
      object.triggers.push_back(read_trigger_line(in));
    } else {
      in.skip_section("object", is_object_section);
    }
  }
  object.extras.shrink_to_fit();
  return object;
}

}  // namespace mudlark::circle
