#include "realm/actions/skills.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::realm {
namespace {

bool spells_out(std::string_view typed, std::string_view name) {
  // The names keep CircleMUD's spelling, which players' aliases use.
  if (iequals(typed, "armour")) typed = "armor";
  if (abbreviates("colou", typed)) typed = "color";
  bool any = false;
  for (auto word = take_word(typed); !word.empty(); word = take_word(typed)) {
    if (!abbreviates(word, take_word(name))) return false;
    any = true;
  }
  return any;
}

}  // namespace

std::optional<int> level_to_learn(const Character& learner, std::string_view id) {
  if (learner.is_mob()) return std::nullopt;
  std::optional<int> level;
  for (const ClassOrRace* class_or_race :
       std::array<const ClassOrRace*, 2>{&learner.character_class(), learner.race()}) {
    if (!class_or_race) continue;
    if (const auto found = class_or_race->learns.find(id); found != class_or_race->learns.end())
      level = std::min(found->second, level.value_or(found->second));
  }
  return level;
}

bool may_use_skill(const Character& user, std::string_view id) {
  if (user.is_staff()) return true;
  const auto level = level_to_learn(user, id);
  return (level && user.level >= *level) ||
         (user.player && user.player->remorts > 0 && user.player->skill(id) > 0);
}

int skill_percent(const Character& user, std::string_view id) {
  if (user.is_staff()) return infallible;
  const int percent = user.player ? user.player->skill(id) : 0;
  return percent > 0 && user.ruleset().skill(id) ? percent : 0;
}

int mana_cost(const Character& caster, const Spell& spell) {
  const std::int64_t levels_since =
      std::max(caster.level - level_to_learn(caster, spell.id).value_or(caster.level), 0);
  return static_cast<int>(std::max<std::int64_t>(
      spell.cost.highest - spell.cost.step * levels_since, spell.cost.lowest));
}

const Skill* skill_named(std::string_view typed, const Character& user) {
  const Skill* found = nullptr;
  for (const Skill* skill : user.ruleset().all_skills()) {
    if (iequals(typed, skill->name) || iequals(typed, skill->id)) return skill;
    if (!spells_out(typed, skill->name)) continue;
    if (!found || (may_use_skill(user, skill->id) && !may_use_skill(user, found->id)))
      found = skill;
  }
  return found;
}

const Skill* take_skill(std::string_view& text, const Character& user) {
  if (text.starts_with('\'') || text.starts_with('"')) {
    const std::size_t close = std::min(text.find(text[0], 1), text.size());
    const std::string_view name = text.substr(1, close - 1);
    text.remove_prefix(std::min(close + 1, text.size()));
    return skill_named(name, user);
  }
  const Skill* found = nullptr;
  const std::string_view whole = text;
  for (std::string_view rest = text; !take_word(rest).empty(); text = rest) {
    const Skill* longer = skill_named(whole.substr(0, whole.size() - rest.size()), user);
    if (!longer) break;
    found = longer;
  }
  return found;
}

const Spell* as_spell(const Ruleset& rules, const Skill* skill) {
  return skill ? rules.spell(skill->id) : nullptr;
}

}  // namespace mudlark::realm
