#pragma once

#include <optional>
#include <vector>

#include "arena/rules/build.hpp"
#include "arena/rules/gear.hpp"
#include "base/dice.hpp"

// The arithmetic of a fight among any number of sides. It says nothing to anyone.
namespace mudlark::arena {

/// Under the full rules, the referee stops a fight after this long.
constexpr int max_seconds = 180;

/// The wounds that a build can take under the full rules, and still stand.
constexpr int full_life(const Build& build) { return 3 * (build.health() + 15); }
constexpr int easy_load(const Build& build) { return 5 + (build.strength() + build.size()) / 2; }
/// How much more a kit weighs than the build can carry with ease.
int encumbrance(const Build& build, const Equipment& equipment);

struct Fighter {
  Build build;
  Equipment equipment;
  Stance stance = Stance::steady;
  int side = 0;
  int wounds = 0;

  // The melee sets the rest.
  int life = 0;
  int wind = 0;
  int damage_dealt = 0;
  int next_blow_at = 0;  ///< In tenths of a second.
  int strike_order = 0;  ///< The lower strikes first, if two blows fall together.
  std::size_t target = 0;
  bool out = false;

  int max_wind() const { return 30 + 6 * build.stamina(); }
  int percent_left() const { return 100 * (life - wounds) / life; }
  // Each of these runs from 0 to 2.
  int pain() const;
  int fatigue() const;
};

struct Blow {
  /// Under classic rules, a punch is light and a kick is solid.
  enum class Kind : std::uint8_t { miss, light, solid, critical };

  std::size_t attacker;
  std::size_t victim;
  Kind kind = Kind::miss;
  int damage = 0;
};

class Melee {
 public:
  /// With a `kick_margin`, the rules are the classic ones.
  Melee(std::vector<Fighter> entering, std::optional<int> kick_margin, Dice& dice);

  void pass_second();
  /// Makes the next blow that is due in this second, if there is one and the fight is not over.
  std::optional<Blow> strike(Dice& dice);
  /// It puts off the fighter's next blow by half a second.
  void change_stance(std::size_t who, Stance stance);

  int second() const { return second_; }
  /// Once only one side stands; or, when time is up, the side with most left.
  std::optional<int> winner() const;
  /// Fights to the end, with nobody yielding, and returns the winning side.
  int fight_out(Dice& dice);

  std::vector<Fighter> fighters;

 private:
  int interval(const Fighter& fighter) const;
  std::optional<int> only_side() const;
  void find_target(Fighter& fighter, Dice& dice);
  void roll_classic(Blow& blow, Dice& dice);
  void roll_full(Blow& blow, Dice& dice);

  std::optional<int> kick_margin_;

  int second_ = 0;
};

/// Whether `first` wins a trial fight under the full rules.
bool wins_trial(Fighter first, Fighter second, Dice& dice);

}  // namespace mudlark::arena
