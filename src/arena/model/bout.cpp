#include "arena/model/bout.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace mudlark::arena {

bool Entrant::is_called(std::string_view word) const {
  const auto is_word = [&](std::string_view part) { return part != "the" && iequals(word, part); };
  return (npc && is_word(npc->keyword)) || std::ranges::any_of(split_words(name), is_word);
}

int Entrant::nerve() const {
  if (stand_in) return stand_in->fighter.nerve;
  return npc ? npc->nerve() : character.get()->nerve;
}

std::size_t Bout::position_of(const Character& character) const {
  return static_cast<std::size_t>(std::ranges::find(entrants, character.id, &Entrant::character) -
                                  entrants.begin());
}

std::vector<int> Bout::sides() const {
  std::vector<int> all;
  for (const Entrant& entrant : entrants) {
    if (std::ranges::count(all, entrant.side) == 0) all.push_back(entrant.side);
  }
  return all;
}

std::string Bout::side_name(int side) const {
  std::vector<std::string_view> names;
  for (const Entrant& entrant : entrants) {
    if (entrant.side == side) names.emplace_back(entrant.name);
  }
  return join(names, " and ");
}

std::string Bout::matchup() const {
  std::vector<std::string> names;
  std::ranges::transform(sides(), std::back_inserter(names),
                         [this](int side) { return side_name(side); });
  return join(names, " against ");
}

}  // namespace mudlark::arena
