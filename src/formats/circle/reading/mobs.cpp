#include <algorithm>
#include <climits>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/circle220.hpp"
#include "formats/circle/reading/declared.hpp"
#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {
namespace {

constexpr int max_alignment = 1000;
/// Far beyond play, and small enough that the rules' arithmetic stays within an int.
constexpr int max_combat_number = 10'000;
constexpr int min_ability = 3;

Roll read_roll(const Fields& fields, std::size_t index) {
  const std::string_view word = fields.word(index);
  const std::size_t d = word.find_first_of("dD");
  if (d == std::string_view::npos) fields.reject(index);
  const std::size_t sign = std::min(word.find_first_of("+-", d + 2), word.size());
  std::string_view rest = word.substr(sign);
  if (rest.starts_with("+-")) rest.remove_prefix(1);

  const auto count = parse_int(word.substr(0, d));
  const auto sides = parse_int(word.substr(d + 1, sign - d - 1));
  const auto bonus = rest.empty() ? 0 : parse_long(rest);
  if (!count || !sides || !bonus) fields.reject(index);
  // Builders write a row of nines for a mob that is not meant to die.
  return {*count, *sides, static_cast<int>(std::clamp<std::int64_t>(*bonus, INT_MIN, INT_MAX))};
}

/// The bit after the last flag is the originals' own scratch mark.
constexpr StockBits mob_bits(MobFlag last) {
  return {.known = bits_up_to(last).known, .ignored = 2U << ordinal(last)};
}

int combat_number(const DeclaredValue& value) {
  return value.within(-max_combat_number, max_combat_number);
}

Attack known_attack(Scanner& in, int number, const Ruleset& rules) {
  return known_term(in, number, in.location(), rules.attacks, attack_names.size(), "attack type")
      .value_or(Attack::hit);
}

template <std::size_t Which>
void set_ability(Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
  mob.abilities[Which] = value.within(min_ability, max_ability);
}

// clang-format off
constexpr auto mob_fields = std::to_array<StockField<MobRecord>>({
  {"keywords", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.keywords = value.text; }},
  {"name", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.name = with_article_lowered(value.text.str()); }},
  {"room_line", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.room_line = trim_end(value.text.view()); }},
  {"description", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.description = value.text; }},
  {"flags", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, MobRecord& mob) {
     const MobFlag last = rules.dialect == Dialect::tba ? MobFlag::no_kill : MobFlag::no_blind;
     mob.flags |= read_flags(in, value.flags(), rules.mob_flags, mob_bits(last), "mob"); }},
  {"affects", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, MobRecord& mob) {
     mob.affects |= read_declared_affects(in, value.flags(), rules); }},
  {"alignment", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.alignment = value.within(-max_alignment, max_alignment); }},
  {"level", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.level = value.within(0, max_combat_number); }},
  {"thac0", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.thac0 = combat_number(value); }},
  {"armour", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.armour = combat_number(value); }},
  {"health", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.health = read_roll(value.fields, value.index); }},
  {"damage", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.damage = read_roll(value.fields, value.index); }},
  {"gold", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.gold = value.number(); }},
  {"experience", [](Scanner&, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.experience = value.number(); }},
  {"position", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, MobRecord& mob) {
     mob.position = read_position(in, value.fields, value.index, rules); }},
  {"default_position", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, MobRecord& mob) {
     mob.default_position = read_position(in, value.fields, value.index, rules); }},
  {"sex", [](Scanner& in, const DeclaredValue& value, const Ruleset&, MobRecord& mob) {
     mob.sex = read_enum(in, value.fields, value.index, Sex::female, Sex::neutral, "sex"); }},
  {"attack", [](Scanner& in, const DeclaredValue& value, const Ruleset& rules, MobRecord& mob) {
     mob.attack = known_attack(in, value.number(), rules); }},
  {"strength", set_ability<0>}, {"dexterity", set_ability<1>}, {"intelligence", set_ability<2>},
  {"wisdom", set_ability<3>}, {"constitution", set_ability<4>}, {"charisma", set_ability<5>},
  {"kind", [](Scanner&, const DeclaredValue&, const Ruleset&, MobRecord&) {}},
});
// clang-format on

using DeclaredMob = DeclaredReader<MobRecord>;

/// Which numbers follow a mob's flags.
enum class MobKind : std::uint8_t { simple, enhanced, detailed };

MobKind read_220_flags_line(Scanner& in, MobRecord& mob, DialectEvidence& evidence) {
  const Fields fields = in.fields("actions affects alignment S|D");
  note_flag_form({fields, 0}, evidence);
  if (!is_letter(fields.word(3)[0])) fields.reject(3);
  mob.flags = circle220::read_mob_flags(in, {fields, 0});
  mob.affects = circle220::read_affects(in, {fields, 1});
  mob.alignment = std::clamp(fields.number(2), -max_alignment, max_alignment);
  return iequals(fields.word(3), "S") ? MobKind::simple : MobKind::detailed;
}

MobKind read_flags_line(Scanner& in, MobRecord& mob, const ParseContext& context) {
  const Fields fields = in.fields("actions affects alignment S|E");
  // The type letter follows the alignment. Forks put more flag words before that.
  std::size_t type = 3;
  const auto is_type = [&](std::size_t index) {
    return position_of(fields.word(index), Names<2>{"S", "E"}) && parse_int(fields.word(index - 1));
  };
  if (fields.size() >= 10 && is_type(9)) type = 9;
  while (!is_type(type)) ++type;

  const bool long_form = type == 9;
  const FlagWords actions{fields, 0, long_form};
  const bool is_tba =
      long_form && context.long_form_is_tba() && affect_numbering(context) == Dialect::tba;
  StockBits stock = mob_bits(is_tba ? MobFlag::no_kill : MobFlag::no_blind);
  if (long_form && !is_tba) stock.ignored = 0;  // A fork has a use for it.
  mob.flags = read_flags(in, actions, context.ruleset.mob_flags, stock, "mob");
  const FlagWords affects{fields, long_form ? 4U : 1U, long_form};
  mob.affects = read_affects(in, affects, context);
  in.note("flags", actions.text());
  in.note("affects", affects.text());
  in.note(fields, "alignment kind", type - 1);
  mob.alignment = std::clamp(fields.number(type - 1), -max_alignment, max_alignment);
  in.ignore_extra(fields, long_form || type == 3 ? type + 1 : 3, "a mob's flags line");

  note_flag_form(actions, context.evidence);
  if (iequals(fields.word(type), "S")) return MobKind::simple;
  context.evidence.note_after_220(fields.location(type));
  return MobKind::enhanced;
}

void read_numbers(Scanner& in, MobRecord& mob, const Ruleset& rules) {
  const Fields combat = in.fields("level thac0 armour XdY+Z XdY+Z");
  in.note(combat, "level thac0 armour health damage");
  mob.level = std::clamp(combat.number(0), 0, max_combat_number);
  mob.thac0 = std::clamp(combat.number(1), -max_combat_number, max_combat_number);
  mob.armour = std::clamp(combat.number(2), -max_combat_number, max_combat_number);
  mob.health = read_roll(combat, 3);
  mob.damage = read_roll(combat, 4);
  in.ignore_extra(combat, 5, "a mob's level line");

  const Fields worth = in.fields("gold experience");
  in.note(worth, "gold experience");
  mob.gold = worth.number(0);
  mob.experience = worth.number(1);
  in.ignore_extra(worth, 2, "a mob's gold line");

  const Fields stance = in.fields("position default-position sex");
  read_positions(in, stance, rules, mob);
  in.ignore_extra(stance, 3, "a mob's position line");
}

void read_enhancement(Scanner& in, MobRecord& mob, std::string_view line, const Ruleset& rules,
                      DeclaredMob& declared) {
  const std::size_t colon = std::min(line.find_first_of(": "), line.size() - 1);
  const std::string_view key = line.substr(0, colon);
  std::string_view rest = line.substr(std::min(line.find_first_not_of(": ", colon), line.size()));
  for (const auto& [keyword, field] : rules.layouts.mob.keywords) {
    if (!iequals(keyword, key)) continue;
    in.note(field, rest);
    return declared.set(DeclaredValue::of(field, rest, in.location()));
  }
  const std::string_view word = take_word(rest);
  const int value = parse_int(word).value_or(0);
  const auto which = position_of(key, mob_keywords);
  if (which) in.note(mob_keyword_fields.at(*which), word);
  constexpr std::size_t first_save = 6;

  if (!which) {
    in.diagnostics().tally(codes::fork_extension, in.location(),
                           fmt::format("unknown mob keyword `{}` is ignored", key.substr(0, 40)));
  } else if (*which < first_save) {
    mob.abilities.at(*which) = std::clamp(value, min_ability, max_ability);
  } else if (*which < first_save + mob.saves.size()) {
    mob.saves.at(*which - first_save) = std::clamp(value, 0, 100);
  } else if (iequals(key, "StrAdd")) {
    mob.strength_percentile = std::clamp(value, 0, 100);
  } else {
    mob.attack = known_attack(in, value, rules);
  }
}

void read_enhancements(Scanner& in, MobRecord& mob, const Ruleset& rules, DeclaredMob& declared) {
  while (!in.at_boundary() || in.peek().empty()) {
    if (iequals(in.peek(), "E")) {
      in.note_list("keywords");
      in.line("E");
      return;
    }
    in.part(Part::optional_fields,
            [&] { read_enhancement(in, mob, in.line("E"), rules, declared); });
  }
  in.diagnostics().report(codes::no_terminator, in.location(),
                          fmt::format("mob {} does not end with E", mob.vnum),
                          MissingLine{in.location().line, "E"});
}

MobKind read_stock_head(Scanner& in, MobRecord& mob, const ParseContext& context) {
  mob.keywords = in.name("keywords");
  in.note("keywords");
  mob.name = with_article_lowered(in.name("short description").str());
  in.note("name");
  mob.room_line = trim_end(in.text("long description").view());
  in.note("room_line");
  mob.description = in.text("description");
  in.note("description");
  const MobKind kind = context.is_220() ? read_220_flags_line(in, mob, context.evidence)
                                        : read_flags_line(in, mob, context);
  kind == MobKind::detailed ? circle220::read_detailed_mob(in, mob)
                            : read_numbers(in, mob, context.ruleset);
  return kind;
}

MobKind kind_among(const DeclaredValues& values) {
  const auto kind = std::ranges::find(values, "kind", &DeclaredValue::name);
  return kind == values.end() || iequals(kind->text, "S") ? MobKind::simple : MobKind::enhanced;
}

void read_mob_tail(Scanner& in, MobRecord& mob, const ParseContext& context,
                   DeclaredMob& declared) {
  const auto is_known = [&](std::string_view line) {
    return is_trigger_line(line) || is_program_line(line) || declared.starts_section(line);
  };
  while (!in.at_boundary()) {
    if (declared.read_section()) continue;
    if (is_trigger_line(in.peek())) {
      read_trigger_line(in, mob.triggers);
    } else if (is_program_line(in.peek())) {
      in.part("programs", [&] {
        context.programs.read(in, mob.programs, context.file.encoding.value_or("UTF-8"));
      });
    } else {
      in.skip_section("mob", is_known);
    }
  }
}

}  // namespace

MobRecord read_mob(Scanner& in, Vnum vnum, const ParseContext& context) {
  MobRecord mob{.vnum = vnum, .location = in.location()};
  const DeclaredLayout& layout = context.ruleset.layouts.mob;
  DeclaredMob declared(in, context.ruleset, layout, mob_fields, mob);
  const MobKind kind = layout.head.empty() ? read_stock_head(in, mob, context)
                                           : kind_among(declared.read(layout.head));
  mob.flags.set(MobFlag::is_mob);
  if (kind == MobKind::enhanced) read_enhancements(in, mob, context.ruleset, declared);
  in.note_list("triggers");
  in.note_list(Part::optional_fields);
  read_mob_tail(in, mob, context, declared);
  return mob;
}

}  // namespace mudlark::circle
