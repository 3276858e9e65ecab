#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {
namespace {

// Far beyond play, and small enough that sums of them fit an int.
constexpr int most_weight = 1'000'000;
constexpr int most_modifier = 30'000;

bool is_section(std::string_view line) {
  return iequals(line, "E") || iequals(line, "A") || is_trigger_line(line);
}

Dialect read_flags_line(Scanner& in, ObjectRecord& object, WearFlag last_wear_flag) {
  const Fields fields = in.fields("type effects wear");
  const Dialect form =
      fields.size() >= 13 && parse_int(fields.word(12)) ? Dialect::tba : Dialect::circle;
  const bool long_form = form == Dialect::tba;
  object.type = read_enum(in, fields, 0, ItemType::fountain, ItemType::undefined, "object type");
  object.flags =
      read_flags(in, {fields, 1, form}, long_form ? ItemFlag::quest : ItemFlag::no_sell, "object");
  object.wear = read_flags(in, {fields, long_form ? 5U : 2U, form}, last_wear_flag, "wear");
  if (long_form || fields.size() == 4) {
    object.affects = read_affects(in, {fields, long_form ? 9U : 3U, form});
  }
  if (fields.size() != 4) in.ignore_extra(fields, long_form ? 13 : 3, "an object's type line");
  return form;
}

void settle_spells(Scanner& in, std::span<int> spells, Dialect form, Place place) {
  constexpr int tba_identify = 52;
  const int last = form == Dialect::tba ? 54 : 51;
  for (int& spell : spells) {
    if (form == Dialect::tba && spell == tba_identify) spell = identify_spell;
    const bool known = spell <= last || (spell >= identify_spell && spell <= 206);
    if (!known) spell = known_number(in, spell, place, 0, "spell").value_or(-1);
  }
}

/// Gives each value one meaning, whatever the dialect, and brings it within its table.
void settle_values(Scanner& in, ObjectRecord& object, Dialect form, Place place) {
  auto& values = object.values;
  switch (object.type) {
    case ItemType::scroll:
    case ItemType::potion:
      settle_spells(in, std::span(values).last(3), form, place);
      break;
    case ItemType::wand:
    case ItemType::staff:
      settle_spells(in, std::span(values).last(1), form, place);
      break;
    case ItemType::weapon:
      values[3] =
          known_number(in, values[3], place, attack_names.size(), "attack type").value_or(0);
      break;
    case ItemType::container:
      object.endless = form == Dialect::tba && values[0] <= 0;
      break;
    case ItemType::drink:
    case ItemType::fountain:
      object.endless = form == Dialect::tba && (values[0] < 0 || values[1] < 0);
      values[2] = known_number(in, values[2], place, liquid_names.size(), "liquid").value_or(0);
      if (object.weight < values[1] && (form != Dialect::tba || object.wear.has(WearFlag::take))) {
        object.weight = std::min(values[1], most_weight - 5) + 5;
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
  object.weight = std::clamp(worth.number(0), -most_weight, most_weight);
  object.cost = worth.number(1);
  object.rent = worth.number(2);
  if (worth.size() > 3) object.level = parse_int(worth.word(3)).value_or(0);
  if (worth.size() > 4) object.timer = parse_int(worth.word(4)).value_or(0);
  in.ignore_extra(worth, 5, "an object's weight line");

  settle_values(in, object, form, {values.place(0).file, values.place(0).line});
}

void read_apply(Scanner& in, ObjectRecord& object) {
  const Fields fields = in.fields("location modifier");
  const Stat stat = read_enum(in, fields, 0, Stat::save_spell, Stat::none, "apply");
  const int amount = std::clamp(fields.number(1), -most_modifier, most_modifier);
  if (stat != Stat::none) object.applies.push_back({stat, amount});
  in.ignore_extra(fields, 2, "an apply's line");
}

}  // namespace

ObjectRecord read_object(Scanner& in, Vnum vnum, WearFlag last_wear_flag) {
  ObjectRecord object{.vnum = vnum, .place = in.place()};
  object.keywords = in.name("keywords");
  object.name = with_article_lowered(in.name("short description").str());
  object.room_line = capitalised(trim_end(in.text("long description").view()));
  object.action = in.text("action description");
  if (object.keywords.empty()) {
    object.keywords = object.name;
    in.diagnostics().report(
        codes::odd_value, object.place,
        fmt::format("object {} has no keywords, so the words of its name are used", vnum));
  }
  read_numbers(in, object, read_flags_line(in, object, last_wear_flag));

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
      read_apply(in, object);
    } else if (is_trigger_line(next)) {
      object.triggers.push_back(read_trigger_line(in));
    } else {
      in.skip_section("object", is_section);
    }
  }
  object.extras.shrink_to_fit();
  return object;
}

}  // namespace mudlark::circle
