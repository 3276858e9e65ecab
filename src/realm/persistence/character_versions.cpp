#include "realm/persistence/character_versions.hpp"

#include "realm/persistence/forms.hpp"

namespace mudlark::realm {
namespace {

std::string id_in_version_1(int number) {
  constexpr int scripted = 298;
  constexpr int first_of_darkover = 1000;
  if (number == 0) return {};
  if (number == scripted) return std::string(Affect::scripted);
  if (number >= first_of_darkover)
    return fmt::format("{}{}", Affect::darkover, number - first_of_darkover);
  const Skill* skill = stock_ruleset()->skill_numbered(number);
  return skill ? skill->id : std::to_string(number);
}

void upgrade_affects(document::object& sheet) {
  document::value* affects = sheet.if_contains("affects");
  if (!affects) return;
  for (document::value& affect : affects->as_array())
    affect.as_object()["spell"] = id_in_version_1(document::int_at(affect.as_object(), "spell"));
}

void upgrade_from_version_1(document::object& fields) {
  const Rank rank = stock_ruleset()->levels.rank_at(document::int_at(fields, "level"));
  fields["rank"] = rank_names.at(ordinal(rank));
  document::object skills;
  for (const auto& known : document::object_at(fields, "skills"))
    skills[id_in_version_1(parse_int(known.key()).value())] = known.value();
  fields["skills"] = std::move(skills);
  upgrade_affects(fields);
  if (document::value* pets = fields.if_contains("pets")) {
    for (document::value& pet : pets->as_array()) upgrade_affects(pet.as_object());
  }
}

}  // namespace

StoredCharacter decode_character(std::string_view text) {
  document::object fields = document::read(text, character_version);
  if (document::int_at(fields, "v") < 2) upgrade_from_version_1(fields);
  StoredCharacter stored;
  document::decode<CharacterForm>(fields, stored);
  if (stored.player.account.empty()) stored.player.account = stored.sheet.own_name;
  return stored;
}

}  // namespace mudlark::realm
