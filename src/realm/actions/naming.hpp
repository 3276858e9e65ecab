#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "realm/model/world.hpp"

// What words refer to, whether a player types them or a script does.
namespace mudlark::realm {

/// What a player asked for: "sword", "2.sword", "3 bread", "all" or "all.bread".
struct Selector {
  static constexpr int every = 1'000'000;

  std::string_view name;  ///< Empty for "all", and if nothing was typed.
  int skip = 0;           ///< How many matches to pass over.
  int count = 1;
  bool is_player = false;  ///< "0.ann" is the player of just that name, and never a mob.

  Selector() = default;
  explicit Selector(std::string_view word);

  bool empty() const { return name.empty() && count != every; }
  bool is_coins() const {
    return iequals(name, "coins") || iequals(name, "coin") || iequals(name, "gold");
  }
};

// Whether the word names it, as this world matches names.
bool names(const World& world, std::string_view word, std::string_view keywords);
bool names(const World& world, std::string_view word, const Object& object);
bool names(const World& world, std::string_view word, const Character& character);

// Matches that these pass over are taken off `wanted.skip`, so that one search can go on where
// another ended.
std::vector<const Object*> select(const Character& viewer, Selector& wanted,
                                  const std::vector<const Object*>& candidates);
const SharedText* find_extra(const World& world, Selector& wanted,
                             const std::vector<ExtraDescription>& extras);

/// Those of all the world's characters, or objects, that pass a test, with the newest first.
template <class T, class Test>
std::vector<T*> newest_first(const Pool<T>& pool, Test test) {
  std::vector<T*> found;
  pool.each([&](T& one) {
    if (test(one)) found.push_back(&one);
  });
  std::ranges::sort(found, std::greater(), &T::birth_order);
  return found;
}

template <class T, class Test>
T* find_newest(const Pool<T>& pool, Selector& wanted, Test test) {
  for (T* one : newest_first(pool, test)) {
    if (wanted.skip-- == 0) return one;
  }
  return nullptr;
}

/// By its door's keywords.
const Exit* exit_named(const Room& room, std::string_view word);

std::vector<const Object*> list_of(const EntityList<const Object>& objects);

}  // namespace mudlark::realm
