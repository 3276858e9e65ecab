#include "realm/actions/naming.hpp"

#include <algorithm>

#include "formats/circle/keywords.hpp"

namespace mudlark::realm {
namespace {

/// Only what a script has someone do can name things as scripts do.
bool is_reference(const Realm& realm, std::string_view word) {
  return word.starts_with('}') && realm.scripts.are_running();
}

}  // namespace

Wanted::Wanted(std::string_view word) : name(word) {
  const std::string_view prefix = word.substr(0, word.find('.'));
  const std::string_view after = word.substr(std::min(prefix.size() + 1, word.size()));
  if (iequals(prefix, "all")) {
    name = after;
    count = every;
  } else if (const auto ordinal = parse_int(prefix); ordinal > 0 && !after.empty()) {
    name = after;
    skip = *ordinal - 1;
  }
}

bool names(const Realm& realm, std::string_view word, std::string_view keywords) {
  return realm.is_tba() ? starts_keyword(keywords, word) : has_keyword(keywords, word);
}

bool names(const Realm& realm, std::string_view word, const Object& object) {
  if (is_reference(realm, word)) return realm.scripts.referred_to(word) == &object;
  return names(realm, word, object.record->keywords) ||
         (object.is_vessel() && object.units() > 0 &&
          names(realm, word, liquid_names.at(static_cast<std::size_t>(object.liquid()))));
}

bool names(const Realm& realm, std::string_view word, const Character& character) {
  if (is_reference(realm, word)) return realm.scripts.referred_to(word) == &character;
  return names(realm, word, character.own_name) ||
         (character.record != nullptr && names(realm, word, character.record->keywords));
}

Character* player_named(const Realm& realm, std::string_view name) {
  return realm.world.player_named(name);
}

std::optional<Direction> direction_named(std::string_view typed) {
  auto position = position_of(typed, direction_initials);
  if (!position) position = find_abbreviation(typed, direction_names);
  return position ? std::optional(directions.at(*position)) : std::nullopt;
}

std::vector<Object*> list_of(const Roster<Object>& objects) {
  std::vector<Object*> all;
  for (Object& item : objects) all.push_back(&item);
  return all;
}

}  // namespace mudlark::realm
