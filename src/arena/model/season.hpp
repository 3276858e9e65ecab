#pragma once

#include <array>
#include <string>
#include <vector>

#include "arena/model/character_store.hpp"
#include "session/stored_record.hpp"

// The stables' league: four weeks of daily cards, and a table.
namespace mudlark::arena {

/// The house enters stables of its own, so that a lone noble has rivals.
struct HouseStable {
  std::string_view name;
  std::string_view fighters;  ///< Their keywords.
};

inline constexpr auto house_stables = std::to_array<HouseStable>({
    {.name = "The Debtors' Yard", .fighters = "forger poacher"},
    {.name = "The Menagerie", .fighters = "wolf boar lioness"},
    {.name = "The Old Masters", .fighters = "marrow eel wall tide"},
});

struct Honour {
  int season = 0;
  std::string stable;
  int points = 0;
};

struct Season {
  static constexpr int days = 28;
  static constexpr std::size_t max_honours = 12;

  int number = 0;  ///< The first begins when the first fighter is recruited.
  Day last_day = 0;
  Day last_card = 0;
  std::array<int, house_stables.size()> house_points{};
  std::vector<Honour> honours;  ///< The latest first.
};

struct Placing {
  std::string stable;
  const Character* noble = nullptr;
  int points = 0;
};

class League {
 public:
  League(Ledger& ledger, UndoLog& undo, const CharacterStore& characters);

  const Season& season() const { return season_.get(); }
  void put(Season season);
  /// Every stable that has fighters or points, the best first.
  std::vector<Placing> table() const;

 private:
  struct Form;

  const CharacterStore& characters_;
  StoredRecord<Season, Form> season_;
};

}  // namespace mudlark::arena
