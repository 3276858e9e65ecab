#include "formats/circle/ruleset/ruleset.hpp"

#include "base/strings.hpp"

namespace mudlark::circle {
namespace {

template <class Kind>
const Kind* class_or_race_named(const std::vector<Kind>& all, std::string_view typed) {
  if (const Kind* exact = find_by_id(all, typed)) return exact;
  std::vector<std::string_view> names;
  names.reserve(all.size());
  for (const Kind& one : all) names.emplace_back(one.name);
  const auto position = find_abbreviation(typed, names);
  return position ? &all[*position] : nullptr;
}

template <class Kind>
const Kind* with_number(const std::vector<Kind>& all, int number) {
  const auto found = std::ranges::find(all, std::optional(number), &Kind::number);
  return found == all.end() ? nullptr : &*found;
}

}  // namespace

std::string ColourCodes::starts() const {
  std::string all = leads;
  for (const auto& [code, letter] : own) {
    if (all.find(code[0]) == std::string::npos) all += code[0];
  }
  return all;
}

std::optional<Direction> Ruleset::direction_named(std::string_view typed) const {
  for (const auto& direction : directions.all()) {
    if (iequals(typed, direction.initial)) return direction.value;
  }
  const auto position = find_abbreviation(typed, directions.names());
  return position ? std::optional(directions.all()[*position].value) : std::nullopt;
}

const CharacterClass* Ruleset::class_named(std::string_view typed) const {
  if (const CharacterClass* found = class_or_race_named(classes, typed)) return found;
  const auto found = std::ranges::find_if(
      classes, [&](const CharacterClass& one) { return abbreviates(typed, one.script_name); });
  return found == classes.end() ? nullptr : &*found;
}

const Race* Ruleset::race_named(std::string_view typed) const {
  return class_or_race_named(races, typed);
}

const CharacterClass& Ruleset::class_or_default(std::string_view id) const {
  const CharacterClass* found = find_by_id(classes, id);
  return found ? *found : classes[default_class];
}

std::string_view Ruleset::class_name(std::string_view id) const {
  const CharacterClass* found = find_by_id(classes, id);
  return found ? found->name : id;
}

std::string_view Ruleset::title(const CharacterClass& own, int level, Rank rank) const {
  if (rank != Rank::mortal) return levels.titles.at(ordinal(rank));
  const int last = levels.last_mortal();
  const auto gained = static_cast<std::size_t>(std::clamp(level, 1, last) - 1);
  return own.titles[gained * own.titles.size() / static_cast<std::size_t>(last)];
}

const Spell* Ruleset::spell_numbered(int number) const { return with_number(spells, number); }

const Skill* Ruleset::skill(std::string_view id) const {
  const Skill* found = spell(id);
  return found ? found : find_by_id(skills, id);
}

const Skill* Ruleset::skill_numbered(int number) const {
  const Skill* found = spell_numbered(number);
  return found ? found : with_number(skills, number);
}

std::vector<const Skill*> Ruleset::all_skills() const {
  std::vector<const Skill*> all;
  all.reserve(spells.size() + skills.size());
  for (const Spell& one : spells) all.push_back(&one);
  for (const Skill& one : skills) all.push_back(&one);
  return all;
}

}  // namespace mudlark::circle
