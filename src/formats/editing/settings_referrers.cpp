#include "formats/editing/settings_referrers.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::editing {
namespace {

using settings::TomlValue;

/// The owners are one vnum, a list, or a table whose keys they are.
bool is_among_owners(const TomlValue& owners, Vnum vnum) {
  const auto is_it = [&](const TomlValue& one) {
    return one.kind == TomlValue::Kind::number ? one.number == vnum : parse_int(one.key) == vnum;
  };
  return is_it(owners) || std::ranges::any_of(owners.children, is_it);
}

bool has_behaviour(const std::vector<TomlValue>& behaviours, RecordType type, Vnum vnum) {
  const std::string key = fmt::format("{}s", name_of(type));
  return std::ranges::any_of(behaviours, [&](const TomlValue& behaviour) {
    return std::ranges::any_of(behaviour.children, [&](const TomlValue& owners) {
      return iequals(owners.key, key) && is_among_owners(owners, vnum);
    });
  });
}

}  // namespace

std::vector<std::string> mentions_in_settings(const Lib& lib, RecordType type, Vnum vnum) {
  const Ruleset& rules = *lib.ruleset;
  std::vector<std::string> found;
  if (has_behaviour(lib.settings.behaviours, type, vnum) ||
      has_behaviour(rules.behaviours, type, vnum))
    found.emplace_back("a [[behaviour]] names it");
  for (std::size_t i = 0; type == RecordType::room && i < landmark_names.size(); ++i) {
    if (lib.settings.landmarks.at(i).value_or(rules.landmarks.at(i)) == vnum)
      found.push_back(fmt::format("[rooms] names it as `{}`", landmark_names.at(i)));
  }
  const bool is_object = type == RecordType::object;
  const auto note_kit = [&](std::string_view whose, const std::vector<Vnum>& kit) {
    if (is_object && std::ranges::count(kit, vnum) > 0)
      found.push_back(fmt::format("the {}'s kit has it", whose));
  };
  note_kit("newcomer", lib.settings.newcomer_kit);
  for (const CharacterClass& one : rules.classes) note_kit(one.name, one.kit);
  for (const Race& one : rules.races) note_kit(one.name, one.kit);
  for (const Spell& spell : rules.spells) {
    if (is_object ? spell.creates == vnum || spell.ingredient == vnum
                  : type == RecordType::mob && spell.summons == vnum)
      found.push_back(fmt::format("the spell '{}' needs it", spell.name));
  }
  return found;
}

}  // namespace mudlark::editing
