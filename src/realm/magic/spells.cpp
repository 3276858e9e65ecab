#include "realm/magic/spells.hpp"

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

int Spell::mana_for(const Character& caster) const {
  const int levels_since = std::max(caster.level - skill.level_for(caster), 0);
  return std::max(cost.highest - cost.step * levels_since, cost.lowest);
}

std::span<const Spell* const> all_spells() {
  static const std::vector<const Spell*> all = [] {
    std::vector<const Spell*> spells;
    for (const auto table :
         {attack_spells(), blessings(), curses(), conjurations(), divinations()}) {
      for (const Spell& spell : table) spells.push_back(&spell);
    }
    std::ranges::sort(spells, {}, [](const Spell* spell) { return spell->skill.number; });
    return spells;
  }();
  return all;
}

const Spell* spell_numbered(int number) {
  for (const Spell* spell : all_spells()) {
    if (spell->skill.number == number) return spell;
  }
  return nullptr;
}

std::vector<const Skill*> all_skills() {
  std::vector<const Skill*> skills;
  for (const Spell* spell : all_spells()) skills.push_back(&spell->skill);
  skills.insert(skills.end(), skill::all.begin(), skill::all.end());
  return skills;
}

const Skill* skill_numbered(int number) {
  for (const Skill* skill : all_skills()) {
    if (skill->number == number) return skill;
  }
  return nullptr;
}

const Skill* skill_named(std::string_view typed, const Character& user) {
  const Skill* found = nullptr;
  for (const Skill* skill : all_skills()) {
    if (iequals(typed, skill->name)) return skill;
    if (!spells_out(typed, skill->name)) continue;
    if (!found || (skill->is_open_to(user) && !found->is_open_to(user))) found = skill;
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

}  // namespace mudlark::realm
