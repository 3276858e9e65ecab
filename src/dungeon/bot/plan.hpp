#pragma once

#include "dungeon/bot/observer.hpp"

// One thing that the veteran has decided to do.
namespace mudlark::dungeon {

/// A key, and the answers to whatever it asks. Choices are named by label, not by letter.
struct Plan {
  static Plan command(std::string_view word, std::vector<std::string> choices = {}) {
    return {{Observer::key_for(word)}, std::move(choices)};
  }
  static Plan step(Point way) { return {std::string(direction_towards(way).arrow)}; }
  /// Picks a thing from the pack, and then one of the verbs that are offered for it.
  static Plan with_item(const Observer& seen, std::size_t position, std::string verb) {
    return command("inventory", {seen.name_in_pack(position), std::move(verb)});
  }

  std::string key;
  std::vector<std::string> choices{};
  Point aim{};
};

}  // namespace mudlark::dungeon
