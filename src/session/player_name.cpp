#include "session/player_name.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace mudlark {

std::optional<std::string_view> player_name_problem(std::string_view name) {
  // Words that the games' commands give a meaning of their own.
  constexpr std::array<std::string_view, 17> reserved{
      "all", "an",   "at",   "from",    "group",     "in",  "me", "mob", "on",
      "out", "room", "self", "someone", "something", "the", "to", "with"};
  constexpr std::size_t min_letters = 2;
  constexpr std::size_t max_letters = 20;
  if (name.size() < min_letters || name.size() > max_letters ||
      !std::ranges::all_of(name, is_letter)) {
    return "A name is 2 to 20 letters from A to Z, so that everyone can type it.";
  }
  if (position_of(name, reserved)) return "That word means something else here. Try another name.";
  return std::nullopt;
}

}  // namespace mudlark
