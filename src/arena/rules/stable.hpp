#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "arena/rules/npcs.hpp"

// A noble's own fighters, and the bouts that they fight unwatched on the daily card.
namespace mudlark::arena {

/// Counted from 1970, and changing at midnight UTC.
using Day = int;

/// Which of their three foes a fighter is to meet on the card, if any.
enum class Ambition : std::uint8_t { easy, even, hard, rest };
inline constexpr std::array<std::string_view, 4> ambition_names{"easy", "even", "hard", "rest"};

struct StableFighter {
  static constexpr int career_bouts = 60;
  /// With less nerve than this, one who is cut down may not be spared.
  static constexpr int safe_nerve = 10;

  Fighter fighter() const;
  /// Not for `rest`.
  const Npc& foe(Ambition which) const { return npc_named(foes.at(ordinal(which))); }
  int points_for(Ambition which) const;
  /// "hard foes, wary, nerve 20".
  std::string orders() const;
  int bouts_left() const { return career_bouts - wins - losses; }

  std::string name;
  std::string past;  ///< "a lapsed beekeeper".
  Gender gender = Gender::neither;
  Build build;
  int potential = 0;  ///< The most points that drilling can bring the build to.
  Equipment equipment;
  // The owner's orders.
  Stance stance = Stance::steady;
  int nerve = 25;
  Ambition ambition = Ambition::even;

  int wins = 0;
  int losses = 0;
  int wounds = 0;  ///< Those that will be carried into the next card.
  int cards_to_miss = 0;
  Day drilled_on = 0;
  std::vector<std::string> foes;  ///< The keywords of those on offer at the next card.
};

struct Stable {
  static constexpr std::size_t max_fighters = 4;

  /// Null if there is none of that name.
  const StableFighter* find(std::string_view name) const;
  StableFighter* find(std::string_view name);
  int points_in(int season_number) const { return season == season_number ? points : 0; }

  std::vector<StableFighter> fighters;
  Day last_card = 0;
  std::vector<std::string> report;  ///< Of that card.
  int season = 0;                   ///< The one in which `points` were won.
  int points = 0;
  int titles = 0;
};

/// An easy, an even and a hard foe for a fighter who is rested and has the usual orders.
std::vector<std::string> draw_foes(Fighter fighter, Dice& dice);
/// What a win is worth in the season's table.
int season_points(const Npc& foe, Ambition ambition);

struct CardResult {
  bool is_win = false;
  bool was_felled = false;
  int seconds = 0;
  int wounds = 0;
};

/// A whole duel, by the rules of one that is watched.
CardResult fight_unwatched(Fighter fighter, const Npc& foe, Dice& dice);

/// The chance of winning such a duel, in which a clever foe will change style and the fighter will
/// not.
double chance_unwatched(const Fighter& fighter, const Npc& foe);

}  // namespace mudlark::arena
