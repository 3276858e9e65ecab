
#include "formats/circle/writing/writers.hpp"

namespace mudlark::circle {
namespace {

std::string format_dice(Roll roll) {
  return fmt::format("{}d{}+{}", roll.count, roll.sides, roll.bonus);
}

/// The `Keyword: number` lines, for whatever differs from a simple mob.
std::string enhancements(Writer& out, const MobRecord& mob) {
  constexpr Names<6> abilities{"Str", "Dex", "Int", "Wis", "Con", "Cha"};
  constexpr Names<5> saves{"SavingPara", "SavingRod", "SavingPetri", "SavingBreath", "SavingSpell"};
  const MobRecord simple;
  std::string lines;
  const auto add = [&](std::string_view keyword, int value, int usual) {
    if (value != usual) lines += fmt::format("{}: {}\n", keyword, value);
  };
  add("BareHandAttack", static_cast<int>(mob.attack), static_cast<int>(simple.attack));
  for (std::size_t i = 0; i < abilities.size(); ++i) {
    add(abilities.at(i), mob.abilities.at(i), simple.abilities.at(i));
  }
  add("StrAdd", mob.strength_percentile, simple.strength_percentile);
  if (out.is_tba()) {
    for (std::size_t i = 0; i < saves.size(); ++i) add(saves.at(i), mob.saves.at(i), 0);
  } else if (mob.saves != simple.saves) {
    out.report_unsupported("saving throws for mobs");
  }
  return lines;
}

}  // namespace

void write_mob(Writer& out, const MobRecord& mob) {
  if (std::int64_t{mob.health.count} * mob.health.sides + mob.health.bonus > INT16_MAX) {
    out.report(codes::altered, fmt::format("its hit points can pass {}, where {} wraps round",
                                           INT16_MAX, out.server()));
  }
  const std::string enhanced = enhancements(out, mob);
  const auto flags = out.supported_flags(mob.flags, {MobFlag::no_kill}, mob_flag_names);

  out.line("#{}", mob.vnum);
  out.string(mob.keywords);
  out.string(mob.name);
  out.string(mob.room_line.empty() ? "" : mob.room_line.str() + '\n');
  out.string(mob.description);
  out.line("{} {} {} {}", out.flag_words(flags.bits()), out.affect_words(mob.affects),
           mob.alignment, enhanced.empty() ? 'S' : 'E');
  out.line("{} {} {} {} {}", mob.level, mob.thac0, mob.armour, format_dice(mob.health),
           format_dice(mob.damage));
  out.line("{} {}", mob.gold, mob.experience);
  out.line("{} {} {}", ordinal(mob.position), ordinal(mob.default_position), ordinal(mob.sex));
  if (!enhanced.empty()) out.line("{}E", enhanced);
  out.triggers(mob.triggers);
}

}  // namespace mudlark::circle
