#include "realm/magic/appraisal.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "realm/actions/skills.hpp"
#include "realm/combat/melee.hpp"

namespace mudlark::realm {
namespace {

std::string spell_names(const Ruleset& rules, std::span<const int> numbers) {
  std::vector<std::string_view> names;
  for (const int number : numbers) {
    if (const Spell* spell = rules.spell_numbered(number)) names.push_back(spell->name);
  }
  return names.empty() ? "nothing" : join(names, ", ");
}

std::string describe_values(const Object& item) {
  const Ruleset& rules = item.world->ruleset();
  const auto& values = item.values;
  switch (item.type()) {
    case ItemType::scroll:
    case ItemType::potion:
      return fmt::format("It casts {} at level {}.", spell_names(rules, std::span(values).last(3)),
                         values[0]);
    case ItemType::wand:
    case ItemType::staff:
      return fmt::format("It casts {}, and has {} of {} left.",
                         spell_names(rules, std::span(values).last(1)), values[2],
                         counted(values[1], "charge"));
    case ItemType::weapon:
      return fmt::format("Its {} does {}d{} damage, {:.1f} on average.",
                         rules.name_of(item.attack()), values[1], values[2],
                         values[1] * (values[2] + 1.0) / 2);
    case ItemType::armour:
      return fmt::format("It is worth {} as armour.", values[0]);
    case ItemType::light:
      return values[2] < 0 ? "It burns for ever."
                           : fmt::format("It will burn for {}.", counted(values[2], "hour"));
    case ItemType::container:
      return fmt::format("It holds a weight of {}, counting its own.", values[0]);
    default:
      return {};
  }
}

}  // namespace

std::string_view affect_name(const Ruleset& rules, std::string_view id) {
  if (id.starts_with(Affect::darkover)) {
    // Of Darkover's spells, only these two are known.
    const std::string_view number = id.substr(Affect::darkover.size());
    if (number == "140") return "cage";
    if (number == "161") return "major bless";
  }
  const Skill* skill = rules.skill(id);
  return skill ? std::string_view(skill->name) : "an enchantment";
}

std::string list_of_flags(std::span<const std::string_view> names) {
  std::string list = names.empty() ? "none" : join(names, ", ");
  std::ranges::replace(list, '_', '-');  // Items' flags are spelt for shop files.
  return list;
}

Text appraise(const Object& item) {
  const Ruleset& rules = item.world->ruleset();
  const ObjectRecord& record = *item.record;
  Text text;
  text.line(style::heading,
            fmt::format("{} ({})", capitalised(item.name()), rules.name_of(item.type())));
  text.line(fmt::format("Weight {}, cost {}, rent {}.", item.total_weight(),
                        with_commas(record.cost), record.rent));
  if (const std::string values = describe_values(item); !values.empty()) text.line(values);
  if (record.level > 1) text.line(fmt::format("It can be used from level {}.", record.level));
  if (!item.flags.empty()) text.line("Qualities: " + list_of_flags(item.flags, rules.item_flags));
  if (!record.affects.empty())
    text.line("Gives: " + list_of_flags(record.affects, rules.affect_flags));
  for (const auto* applies : {&record.applies, &item.enchantments}) {
    for (const Apply& apply : *applies) {
      text.line(fmt::format("Changes {} by {:+}.", rules.name_of(apply.stat), apply.amount));
    }
  }
  return text;
}

Text appraise(const Character& character) {
  using enum Stat;
  const auto stat = [&](Stat which) { return character.stat(which); };
  const std::string percentile = stat(strength) == 18 && character.percentile() > 0
                                     ? fmt::format("/{:02}", character.percentile())
                                     : "";
  Text text;
  text.line(fmt::format("Health {}/{}   Mana {}/{}   Moves {}/{}", character.health, stat(health),
                        character.mana, stat(mana), character.moves, stat(moves)));
  text.line(fmt::format("Str {}{}   Dex {}   Int {}   Wis {}   Con {}   Cha {}", stat(strength),
                        percentile, stat(dexterity), stat(intelligence), stat(wisdom),
                        stat(constitution), stat(charisma)));
  text.line(fmt::format("Armour {}   Hitroll {:+}   Damroll {:+}   Alignment {}",
                        figure(character, Figure::armour_class), stat(hit_roll), stat(damage_roll),
                        character.alignment));
  std::vector<std::string> own;
  for (const auto& term : character.ruleset().stats.all()) {
    if (is_own_term(term.value) && stat(term.value) != 0)
      own.push_back(fmt::format("{} {}", capitalised(term.name), stat(term.value)));
  }
  if (!own.empty()) text.line(join(own, "   "));
  return text;
}

void list_affects(Text& text, const Character& character) {
  const Ruleset& rules = character.ruleset();
  for (const Affect& affect : character.affects) {
    std::string line = fmt::format("  {}", affect_name(rules, affect.spell));
    if (affect.apply.stat != Stat::none) {
      line += fmt::format(" ({} {:+})", rules.name_of(affect.apply.stat), affect.apply.amount);
    }
    text.line(line + (affect.hours == Affect::for_ever
                          ? ", for ever"
                          : ", for " + counted(affect.hours + 1, "hour")));
  }
}

}  // namespace mudlark::realm
