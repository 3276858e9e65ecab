#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/circle220.hpp"
#include "formats/circle/reading/declared.hpp"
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

ItemType read_item_type(Scanner& in, const Fields& fields, std::size_t index,
                        const Ruleset& rules) {
  return read_term(in, fields, index, rules.item_types, item_type_names.size(), "object type")
      .value_or(ItemType::undefined);
}

StockBits item_bits(bool is_tba) {
  return bits_up_to(is_tba ? ItemFlag::quest : ItemFlag::no_sell);
}

/// Those after the fourth are the fields `value4`, `value5` and so on.
void set_values(Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
  for (std::size_t i = 0; i < value.count; ++i) {
    if (i < object.values.size()) {
      object.values.at(i) = value.fields.number(value.index + i);
    } else {
      object.fields.push_back({fmt::format("value{}", i), value.fields.word(value.index + i)});
    }
  }
}

// clang-format off
constexpr auto object_fields = std::to_array<StockField<ObjectRecord>>({
  {"keywords", [](Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
     object.keywords = value.text; }},
  {"name", [](Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
     object.name = with_article_lowered(value.text.str()); }},
  {"room_line", [](Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
     object.room_line = capitalised(trim_end(value.text.view())); }},
  {"action", [](Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
     object.action = value.text; }},
  {"type", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, ObjectRecord& object) {
     object.type = read_item_type(in, value.fields, value.index, rules); }},
  {"flags", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, ObjectRecord& object) {
     const StockBits stock = item_bits(rules.dialect == Dialect::tba);
     object.flags |= read_flags(in, value.flags(), rules.item_flags, stock, "object"); }},
  {"wear", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, ObjectRecord& object) {
     object.wear |= read_flags(in, value.flags(), rules.wear_flags, bits_up_to(WearFlag::hold), "wear"); }},
  {"affects", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, ObjectRecord& object) {
     object.affects |= read_declared_affects(in, value.flags(), rules); }},
  {"weight", [](Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
     object.weight = value.within(-max_weight, max_weight); }},
  {"cost", [](Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
     object.cost = value.number(); }},
  {"rent", [](Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
     object.rent = value.number(); }},
  {"level", [](Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
     object.level = value.number(); }},
  {"timer", [](Scanner&, const DeclaredValue& value, const Ruleset&, ObjectRecord& object) {
     object.timer = value.number(); }},
  {"values", set_values},
});
// clang-format on

/// Returns whose meanings the object's values have.
Dialect read_flags_line(Scanner& in, ObjectRecord& object, const ParseContext& context) {
  const Fields fields = in.fields("type effects wear");
  const std::size_t width = context.is_220() ? 3 : type_line_width(fields);
  const FlagWords flags{fields, 1, width >= 6};
  const FlagWords wear{fields, width >= 6 ? 5U : 2U, width >= 9};
  object.type = read_item_type(in, fields, 0, context.ruleset);
  in.note(fields, "type");
  in.note("flags", flags.text());
  in.note("wear", wear.text());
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
  object.flags = read_flags(in, flags, context.ruleset.item_flags, item_bits(is_tba), "object");
  object.wear = read_flags(in, wear, context.ruleset.wear_flags,
                           bits_up_to(darkover ? WearFlag::jewelry : WearFlag::hold), "wear");
  if (is_tba || width == 4) {
    const FlagWords affects{fields, is_tba ? 9U : 3U, is_tba};
    object.affects = read_affects(in, affects, context);
    in.note("affects", affects.text());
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

void normalise_spells(Scanner& in, std::span<int> spells, Dialect form, SourceLocation location,
                      const Ruleset& rules) {
  for (int& spell : spells) {
    if (!rules.file.empty() && rules.spell_numbered(spell)) continue;
    std::optional<int> known = spell_numbered(spell, form);
    if (!rules.file.empty() && known > 0 && !rules.spell_numbered(*known)) known.reset();
    spell = known ? *known : known_number(in, spell, location, 0, "spell").value_or(-1);
  }
}

/// Gives each value one meaning, whatever the dialect, and brings it within its table.
void normalise_values(Scanner& in, ObjectRecord& object, Dialect form, SourceLocation location,
                      const Ruleset& rules) {
  auto& values = object.values;
  switch (object.type) {
    case ItemType::scroll:
    case ItemType::potion:
      normalise_spells(in, std::span(values).last(3), form, location, rules);
      break;
    case ItemType::wand:
    case ItemType::staff:
      normalise_spells(in, std::span(values).last(1), form, location, rules);
      break;
    case ItemType::weapon:
      if (form == Dialect::circle220) {
        values[3] = static_cast<int>(circle220::attack_numbered(values[3]));
      }
      values[3] = static_cast<int>(
          known_term(in, values[3], location, rules.attacks, attack_names.size(), "attack type")
              .value_or(Attack::hit));
      break;
    case ItemType::container:
      object.endless = form == Dialect::tba && values[0] <= 0;
      break;
    case ItemType::drink:
    case ItemType::fountain:
      object.endless = form == Dialect::tba && (values[0] < 0 || values[1] < 0);
      values[2] = static_cast<int>(
          known_term(in, values[2], location, rules.liquids, liquid_names.size(), "liquid")
              .value_or(Liquid::water));
      if (object.weight < values[1] && (form != Dialect::tba || object.wear.has(WearFlag::take))) {
        object.weight = std::min(values[1], max_weight - 5) + 5;
      }
      break;
    default:
      break;
  }
}

void read_numbers(Scanner& in, ObjectRecord& object, Dialect form, const Ruleset& rules) {
  const Fields values = in.fields("value0 value1 value2 value3");
  in.note(values, "value0 value1 value2 value3");
  for (std::size_t i = 0; i < object.values.size(); ++i) object.values.at(i) = values.number(i);
  in.ignore_extra(values, 4, "an object's values line");

  const Fields worth = in.fields("weight cost rent");
  object.weight = std::clamp(worth.number(0), -max_weight, max_weight);
  object.cost = worth.number(1);
  object.rent = worth.number(2);
  in.note(worth, "weight cost rent");
  const auto read_optional = [&](std::size_t index, std::string_view name, int& number) {
    const auto given = index < worth.size() ? parse_int(worth.word(index)) : std::nullopt;
    if (given) in.note(worth, name, index);
    number = given.value_or(number);
  };
  read_optional(3, "level", object.level);
  read_optional(4, "timer", object.timer);
  in.ignore_extra(worth, 5, "an object's weight line");

  normalise_values(in, object, form, {values.location(0).file, values.location(0).line}, rules);
}

Stat read_stat(Scanner& in, const Fields& fields, std::size_t index, const Ruleset& rules) {
  return read_term(in, fields, index, rules.stats, stat_names.size(), "apply").value_or(Stat::none);
}

void read_apply(Scanner& in, ObjectRecord& object, Dialect form, const Ruleset& rules) {
  Apply apply;
  if (rules.layouts.object.part.empty()) {
    const Fields fields = in.fields("location modifier");
    in.note(fields, "stat amount");
    apply = {read_stat(in, fields, 0, rules), fields.number(1)};
    in.ignore_extra(fields, 2, "an apply's line");
  }
  for (const DeclaredValue& value : read_declared(in, rules.layouts.object.part)) {
    if (value.name == "stat") {
      apply.stat = read_stat(in, value.fields, value.index, rules);
    } else if (value.name == "amount") {
      apply.amount = value.number();
    } else {
      object.fields.push_back({value.name, value.text});
    }
  }
  apply.amount = std::clamp(apply.amount, -max_modifier, max_modifier);
  // In CircleMUD 2.20, charisma's number is that of a change of sex, which does nothing.
  if (apply.stat != Stat::none && (apply.stat != Stat::charisma || form != Dialect::circle220))
    object.applies.push_back(apply);
}

/// Returns whose meanings the object's values have.
Dialect read_object_head(Scanner& in, ObjectRecord& object, const ParseContext& context,
                         DeclaredReader<ObjectRecord>& declared) {
  const Ruleset& rules = context.ruleset;
  if (!rules.layouts.object.head.empty()) {
    declared.read(rules.layouts.object.head);
    normalise_values(in, object, rules.dialect, object.location, rules);
    return rules.dialect;
  }
  object.keywords = in.name("keywords");
  in.note("keywords");
  object.name = with_article_lowered(in.name("short description").str());
  in.note("name");
  object.room_line = capitalised(trim_end(in.text("long description").view()));
  in.note("room_line");
  object.action = in.text("action description");
  in.note("action");
  const Dialect form = read_flags_line(in, object, context);
  read_numbers(in, object, form, rules);
  return form;
}

}  // namespace

const RecordLayout object_layout{
    .kind = "object", .strings = 4, .is_structure = is_object_structure};

ObjectRecord read_object(Scanner& in, Vnum vnum, const ParseContext& context) {
  ObjectRecord object{.vnum = vnum, .location = in.location()};
  DeclaredReader<ObjectRecord> declared(in, context.ruleset, context.ruleset.layouts.object,
                                        object_fields, object);
  const Dialect form = read_object_head(in, object, context, declared);
  if (object.keywords.empty()) {
    object.keywords = object.name;
    in.diagnostics().report(
        codes::odd_value, object.location,
        fmt::format("object {} has no keywords, so the words of its name are used", vnum));
  }

  in.note_list("triggers");
  in.note_list("extras");
  while (!in.at_boundary()) {
    if (declared.read_section()) continue;
    const std::string_view next = in.peek();
    const char letter = to_upper(next[0]);
    if (letter == 'E' || (next.ends_with('~') && !object.extras.empty())) {
      read_extra(in, object.extras);
    } else if (letter == 'A') {
      in.part("applies", [&] {
        in.line("A");
        read_apply(in, object, form, context.ruleset);
      });
    } else if (is_trigger_line(next)) {
      read_trigger_line(in, object.triggers);
    } else {
      in.skip_section("object", [&](std::string_view line) {
        return is_object_section(line) || declared.starts_section(line);
      });
    }
  }
  in.note_list("applies");
  in.note_list(Part::optional_fields);
  object.extras.shrink_to_fit();
  return object;
}

}  // namespace mudlark::circle
