#include "arena/importer.hpp"

#include <algorithm>

#include "base/failure.hpp"

namespace mudlark::arena {

std::string Importer::import(const gladiator::PlayerFile& file, std::string account) {
  constexpr int max_count = 1'000'000'000;
  if (!Build{file.stats}.is_legal())
    throw Failure("its statistics are not five from 1 to 9 that add up to 30");
  const auto [min, max] = std::minmax({file.wins, file.losses, file.kills, file.wounds});
  if (min < 0 || max > max_count) throw Failure("one of its counts is negative, or over a billion");

  const Character& character = characters_.create(file.name, std::move(account));
  edit(character)->build = {file.stats};
  edit(character)->wins = file.wins;
  edit(character)->losses = file.losses;
  edit(character)->kills = file.kills;
  edit(character)->wounds = file.wounds;
  characters_.save_changes();
  return character.name;
}

}  // namespace mudlark::arena
