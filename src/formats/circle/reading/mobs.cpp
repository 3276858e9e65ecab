#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/circle220.hpp"
#include "formats/circle/reading/parts.hpp"
#include "formats/circle/reading/readers.hpp"

namespace mudlark::circle {
namespace {

constexpr int max_alignment = 1000;
/// Far beyond play, and small enough that the rules' arithmetic stays within an int.
constexpr int max_combat_number = 10'000;
constexpr int min_ability = 3;
constexpr int max_ability = 25;

Roll read_roll(const Fields& fields, std::size_t index) {
  const std::string_view word = fields.word(index);
  const std::size_t d = word.find_first_of("dD");
  if (d == std::string_view::npos) fields.reject(index);
  const std::size_t sign = std::min(word.find_first_of("+-", d + 2), word.size());
  std::string_view rest = word.substr(sign);
  if (rest.starts_with("+-")) rest.remove_prefix(1);

  const auto count = parse_int(word.substr(0, d));
  const auto sides = parse_int(word.substr(d + 1, sign - d - 1));
  const auto bonus = rest.empty() ? 0 : parse_int(rest);
  if (!count || !sides || !bonus) fields.reject(index);
  return {*count, *sides, *bonus};
}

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
  // The bit after the last flag is the originals' own scratch mark. A fork has a use for it.
  const auto scratch = static_cast<MobFlag>(ordinal(MobFlag::no_kill) + (is_tba ? 1 : 0));
  mob.flags = read_flags(in, actions, long_form && !is_tba ? MobFlag::no_blind : scratch, "mob");
  mob.flags.clear(scratch);
  mob.affects = read_affects(in, {fields, long_form ? 4U : 1U, long_form}, context);
  mob.alignment = std::clamp(fields.number(type - 1), -max_alignment, max_alignment);
  in.ignore_extra(fields, long_form || type == 3 ? type + 1 : 3, "a mob's flags line");

  note_flag_form(actions, context.evidence);
  if (iequals(fields.word(type), "S")) return MobKind::simple;
  context.evidence.note_after_220(fields.location(type));
  return MobKind::enhanced;
}

void read_numbers(Scanner& in, MobRecord& mob) {
  const Fields combat = in.fields("level thac0 armour XdY+Z XdY+Z");
  mob.level = std::clamp(combat.number(0), 0, max_combat_number);
  mob.thac0 = std::clamp(combat.number(1), -max_combat_number, max_combat_number);
  mob.armour = std::clamp(combat.number(2), -max_combat_number, max_combat_number);
  mob.health = read_roll(combat, 3);
  mob.damage = read_roll(combat, 4);
  in.ignore_extra(combat, 5, "a mob's level line");

  const Fields worth = in.fields("gold experience");
  mob.gold = worth.number(0);
  mob.experience = worth.number(1);
  in.ignore_extra(worth, 2, "a mob's gold line");

  const Fields stance = in.fields("position default-position sex");
  read_positions(in, stance, mob);
  in.ignore_extra(stance, 3, "a mob's position line");
}

void read_enhancement(Scanner& in, MobRecord& mob, std::string_view line) {
  constexpr Names<6> abilities{"Str", "Dex", "Int", "Wis", "Con", "Cha"};
  constexpr Names<5> saves{"SavingPara", "SavingRod", "SavingPetri", "SavingBreath", "SavingSpell"};

  const std::size_t colon = std::min(line.find_first_of(": "), line.size() - 1);
  const std::string_view key = line.substr(0, colon);
  std::string_view rest = line.substr(std::min(line.find_first_not_of(": ", colon), line.size()));
  const int value = parse_int(take_word(rest)).value_or(0);

  if (const auto ability = position_of(key, abilities)) {
    mob.abilities.at(*ability) = std::clamp(value, min_ability, max_ability);
  } else if (const auto save = position_of(key, saves)) {
    mob.saves.at(*save) = std::clamp(value, 0, 100);
  } else if (iequals(key, "StrAdd")) {
    mob.strength_percentile = std::clamp(value, 0, 100);
  } else if (iequals(key, "BareHandAttack")) {
    mob.attack = static_cast<Attack>(
        known_number(in, value, in.location(), attack_names.size(), "attack type").value_or(0));
  } else {
    in.diagnostics().tally(codes::fork_extension, in.location(),
                           fmt::format("unknown mob keyword `{}` is ignored", key.substr(0, 40)));
  }
}

void read_enhancements(Scanner& in, MobRecord& mob) {
  while (!in.at_boundary() || in.peek().empty()) {
    const std::string_view line = in.line("E");
    if (iequals(line, "E")) return;
    read_enhancement(in, mob, line);
  }
  in.diagnostics().report(codes::no_terminator, in.location(),
                          fmt::format("mob {} does not end with E", mob.vnum));
}

}  // namespace

MobRecord read_mob(Scanner& in, Vnum vnum, const ParseContext& context) {
  MobRecord mob{.vnum = vnum, .location = in.location()};
  mob.keywords = in.name("keywords");
  mob.name = with_article_lowered(in.name("short description").str());
  mob.room_line = trim_end(in.text("long description").view());
  mob.description = in.text("description");
  const MobKind kind = context.is_220() ? read_220_flags_line(in, mob, context.evidence)
                                        : read_flags_line(in, mob, context);
  mob.flags.set(MobFlag::is_mob);
  (kind == MobKind::detailed ? circle220::read_detailed_mob : read_numbers)(in, mob);
  if (kind == MobKind::enhanced) read_enhancements(in, mob);
  read_tail(in, "mob", mob.triggers);
  return mob;
}

}  // namespace mudlark::circle
