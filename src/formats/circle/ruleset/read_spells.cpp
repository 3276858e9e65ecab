#include <climits>

#include <fmt/core.h>

#include "formats/circle/ruleset/reader.hpp"

// Reads [spells] and [skills].
namespace mudlark::circle {
namespace {

template <class Enum>
std::optional<Enum> choice_in(TomlTable& table, std::string_view key, TomlTable::Choices names) {
  const auto position = table.choice(key, names);
  return position ? std::optional(static_cast<Enum>(*position)) : std::nullopt;
}

}  // namespace

void RulesetReader::read_skills() {
  std::set<int> numbers;
  const auto read_skill = [&](const TomlValue& entry, TomlTable& table, Skill& skill) {
    if (rules_.skill(entry.key)) report(entry, fmt::format("`{}` is a spell already", entry.key));
    skill = {.id = lowered(entry.key),
             .name = table.text("name").value_or(name_from_id(entry.key)),
             .number = read_number(table, numbers),
             .help = table.text("help").value_or("")};
  };
  each_entry("spells", [&](const TomlValue& entry, TomlTable& table) {
    Spell spell;
    read_skill(entry, table, spell);
    read_spell(table, spell);
    spell.location = table.location();
    rules_.spells.push_back(std::move(spell));
  });
  each_entry("skills", [&](const TomlValue& entry, TomlTable& table) {
    Skill skill;
    read_skill(entry, table, skill);
    rules_.skills.push_back(std::move(skill));
  });
  std::ranges::stable_sort(rules_.spells, {},
                           [](const Spell& spell) { return spell.number.value_or(INT_MAX); });
}

void RulesetReader::read_spell(TomlTable& table, Spell& spell) {
  const std::vector<int> mana = table.numbers("mana", 0, 1'000'000);
  if (mana.size() == 1) {
    spell.cost = {mana[0], mana[0], 0};
  } else if (mana.size() == 3) {
    spell.cost = {mana[0], mana[1], mana[2]};
  } else if (!mana.empty()) {
    table.reject(*table.find("mana"), "one number, or the most, the least and the fall each level");
  }
  read_effects(table, spell);
  read_affect(table, spell);

  for (const std::size_t aim : table.choices("targets", aim_names))
    spell.aims.set(static_cast<Aim>(aim));
  if (!table.find("targets") && spell.area == Spell::Area::none) {
    const bool helps = spell.heals || spell.gives_mana || spell.gives_moves || spell.affect ||
                       !spell.cures.empty();
    spell.aims.set(Aim::others, helps || spell.damage);
    spell.aims.set(Aim::self, helps && !spell.damage);
  }
  spell.is_violent = table.boolean("violent").value_or(spell.damage.has_value());
  spell.in_fight = table.boolean("in_fight").value_or(spell.damage || spell.heals);

  spell.announcement = table.text("announce").value_or("");
  spell.to_target = table.text("to_target").value_or("");
  spell.to_room = table.text("to_room").value_or("");
  spell.when_cured = table.text("when_cured").value_or("You feel better.");
}

void RulesetReader::read_effects(TomlTable& table, Spell& spell) {
  const std::vector<std::string_view> spells = ids_in("spells");
  spell.ingredient = table.number("ingredient", no_vnum, INT_MAX).value_or(no_vnum);
  spell.area = choice_in<Spell::Area>(table, "area", Names<3>{"none", "room", "group"})
                   .value_or(Spell::Area::none);
  spell.on_item = choice_in<ItemProcedure>(table, "on_item", item_procedure_names);
  spell.fails = read_formula(table.find("fails"));
  spell.immune = read_formula(table.find("immune"));
  if (const TomlValue* other = table.find("casts"))
    spell.casts = id_among(*other, other->text, "spell", spells).value_or("");
  spell.procedure = choice_in<Procedure>(table, "procedure", procedure_names);

  spell.damage = read_formula(table.find("damage"));
  constexpr Names<6> saves{"paralysis", "rod", "petrify", "breath", "spell", "none"};
  if (const auto save = table.choice("save", saves)) {
    spell.can_be_halved = saves.at(*save) != "none";
    if (spell.can_be_halved) spell.save = static_cast<Stat>(ordinal(Stat::save_paralysis) + *save);
  }
  spell.heals = read_formula(table.find("heals"));
  spell.gives_mana = read_formula(table.find("gives_mana"));
  spell.gives_moves = read_formula(table.find("gives_moves"));
  spell.cures = ids_listed(table, "cures", "spell", spells);
  spell.summons = table.number("summons", no_vnum, INT_MAX).value_or(no_vnum);
  spell.summons_fail = table.number("summons_fail", 0, 100).value_or(0);
  spell.creates = table.number("creates", no_vnum, INT_MAX).value_or(no_vnum);
}

void RulesetReader::read_affect(TomlTable& table, Spell& spell) {
  const Flags<AffectFlag> flags = read_affect_flags(table, "gives");
  auto applies = read_stat_formulas(table.table("applies"));
  const auto stacking =
      choice_in<Stacking>(table, "again", Names<3>{"fails", "lengthens", "deepens"});
  if (!flags.empty() || !applies.empty()) table.require("hours");
  if (auto hours = read_formula(table.find("hours"))) {
    spell.affect = {std::move(*hours), flags, std::move(applies),
                    stacking.value_or(Stacking::lengthens)};
  }
}

}  // namespace mudlark::circle
