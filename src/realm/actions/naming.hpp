#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "realm/realm.hpp"

// What words refer to, whether a player types them or a script does.
namespace mudlark::realm {

/// What a player asked for: "sword", "2.sword", "3 bread", "all" or "all.bread".
struct Wanted {
  static constexpr int every = 1'000'000;

  std::string_view name;  ///< Empty for "all", and if nothing was typed.
  int skip = 0;           ///< How many matches to pass over.
  int count = 1;

  Wanted() = default;
  explicit Wanted(std::string_view word);

  bool empty() const { return name.empty() && count != every; }
  bool is_coins() const {
    return iequals(name, "coins") || iequals(name, "coin") || iequals(name, "gold");
  }
};

// Whether the word names it, as this world matches names.
bool names(const Realm& realm, std::string_view word, std::string_view keywords);
bool names(const Realm& realm, std::string_view word, const Object& object);
bool names(const Realm& realm, std::string_view word, const Character& character);

/// The player of that name, if they are in the world.
Character* player_named(const Realm& realm, std::string_view name);

std::optional<Direction> direction_named(std::string_view typed);

std::vector<Object*> list_of(const Roster<Object>& objects);

}  // namespace mudlark::realm
