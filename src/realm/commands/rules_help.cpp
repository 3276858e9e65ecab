#include "realm/commands/rules_help.hpp"

#include <map>

#include "base/strings.hpp"
#include "realm/actions/skills.hpp"
#include "session/menu.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

template <class Kind>
Text overview_of(const std::vector<Kind>& all, std::string_view heading) {
  Text text;
  text.line(style::heading, heading);
  for (const ClassOrRace& one : all)
    text.add(menu_line(capitalised(one.name), one.pitch, style::heading, "help "));
  return std::move(text.line(fmt::format("'help {}', and so on, says more.", all.at(0).name)));
}

Text class_or_race_help(const Ruleset& rules, const ClassOrRace& class_or_race, int width) {
  Text text;
  text.line(style::heading, capitalised(class_or_race.name));
  const std::string_view about = trim(class_or_race.help);
  if (!about.empty() || !class_or_race.pitch.empty())
    text.add(wrapped(
        Text().line(about.empty() ? capitalised(class_or_race.pitch) + "." : std::string(about)),
        width));
  std::map<int, std::vector<std::string_view>> by_level;
  for (const auto& [id, level] : class_or_race.learns)
    by_level[level].emplace_back(rules.skill(id)->name);
  Table table{{{"Level", true}, {"Learns"}}};
  for (const auto& [level, names] : by_level)
    table.rows.push_back({std::to_string(level), join(names, ", ")});
  if (!table.rows.empty()) text.line().add(lay_out(table));
  return text;
}

Text class_help(const Ruleset& rules, const CharacterClass& own, int width) {
  Text text = class_or_race_help(rules, own, width);
  std::vector<std::string_view> before;
  before.reserve(own.after.size());

  for (const std::string& id : own.after) before.push_back(rules.class_name(id));
  if (!before.empty())
    text.line(fmt::format("It is reached by 'remort', from: {}.", join(before, ", ")));
  return text;
}

Text race_help(const Ruleset& rules, const Race& race, int width) {
  Text text = class_or_race_help(rules, race, width);
  std::vector<std::string> traits;
  traits.reserve(race.abilities.size() + race.applies.size());

  for (const auto& [ability, min, max] : race.abilities)
    traits.push_back(fmt::format("{} {} to {}", rules.name_of(ability), min, max));
  for (const Apply& apply : race.applies)
    traits.push_back(fmt::format("{} {:+}", rules.name_of(apply.stat), apply.amount));
  for (const std::string_view flag : rules.affect_flags.names_of(race.affects))
    traits.emplace_back(flag);
  if (!traits.empty())
    text.add(wrapped(Text().line(fmt::format("By nature: {}.", join(traits, ", "))), width));
  std::vector<std::string_view> open;
  open.reserve(race.classes.size());

  for (const std::string& id : race.classes) open.push_back(rules.class_name(id));
  if (!open.empty()) text.line(fmt::format("Classes: {}.", join(open, ", ")));
  return text;
}

/// Right for the usual classes and races: mages, thieves, witches, fairies.
std::string plural_of(std::string name) {
  if (name.ends_with('f')) return name.replace(name.size() - 1, 1, "ves");
  if (name.ends_with('y') && !name.ends_with("ey")) return name.replace(name.size() - 1, 1, "ies");
  return name + (name.ends_with('s') || name.ends_with("ch") ? "es" : "s");
}

Text skill_help(const Ruleset& rules, const Skill& skill, int width) {
  std::vector<std::string> learners;
  const auto consider = [&](const ClassOrRace& class_or_race) {
    if (const auto found = class_or_race.learns.find(skill.id); found != class_or_race.learns.end())
      learners.push_back(
          fmt::format("{} at level {}", plural_of(class_or_race.name), found->second));
  };
  std::ranges::for_each(rules.classes, consider);
  std::ranges::for_each(rules.races, consider);
  const Spell* spell = as_spell(rules, &skill);
  std::string facts = fmt::format("Learnt by {}.", join(learners, " and "));
  if (learners.empty()) {
    facts = spell ? "It is found only in items." : "Nobody learns it.";
  } else if (spell) {
    const auto [highest, lowest, step] = spell->cost;
    facts += fmt::format(" It costs {} mana{}.", highest,
                         lowest < highest ? fmt::format(", falling to {}", lowest) : "");
  }
  Text text;
  text.line(style::heading, spell ? fmt::format("cast '{}'", skill.name) : skill.name);
  if (!skill.help.empty()) text.add(wrapped(Text().line(trim(skill.help)), width));
  return std::move(text.add(wrapped(Text().line(facts), width)));
}

}  // namespace

std::optional<Text> rules_help(const Character& reader, std::string_view topic, bool exact,
                               int width) {
  const Ruleset& rules = reader.ruleset();
  const auto means = [&](std::string_view name) {
    return exact ? iequals(topic, name) : abbreviates(topic, name);
  };
  if (means("classes")) return overview_of(rules.classes, "Classes");
  if (means("races") && !rules.races.empty()) return overview_of(rules.races, "Races");
  for (const CharacterClass& one : rules.classes) {
    if (means(one.name) || means(one.script_name)) return class_help(rules, one, width);
  }
  for (const Race& race : rules.races) {
    if (means(race.name)) return race_help(rules, race, width);
  }
  const Skill* skill = skill_named(topic, reader);
  if (!skill || (exact && !iequals(topic, skill->name))) return std::nullopt;
  return skill_help(rules, *skill, width);
}

}  // namespace mudlark::realm
