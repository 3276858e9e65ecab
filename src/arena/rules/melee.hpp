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

/// The highest percentage of life at which anyone may be ordered to yield.
constexpr int max_nerve = 50;
/// The wounds that a build can take under the full rules, and still stand.
constexpr int full_life(const Build& build) { return 3 * (build.health() + 15); }
constexpr int easy_load(const Build& build) { return 5 + (build.strength() + build.size()) / 2; }
/// The percentage of signals that a fighter answers with no player to guide them.
constexpr int instinct_of(const Build& build) { return 20 + 5 * build.wits(); }
/// How much more a kit weighs than the build can carry with ease.
int encumbrance(const Build& build, const Equipment& equipment);

struct Fighter {
  Build build;
  Equipment equipment;
  Stance stance = Stance::steady;
  int side = 0;
  int wounds = 0;
  int reflexes = 0;  ///< The percentage of signals that it answers, with no player to do so.
  int nerve = 0;     ///< The percentage of life below which it yields, if nobody is watching.

  // The melee sets the rest.
  int life = 0;
  int wind = 0;
  int damage_dealt = 0;
  int next_blow_at = 0;  ///< In tenths of a second.
  int strike_order = 0;  ///< The lower strikes first, if two blows fall together.
  std::size_t target = 0;
  bool out = false;
  std::optional<Signal> signal;

  int max_wind() const { return 30 + 6 * build.stamina(); }
  int percent_left() const { return 100 * (life - wounds) / life; }
  // Each of these runs from 0 to 2.
  int pain() const;
  int fatigue() const;
  int wind_for(Answer answer) const;
  /// The percentage of a move's damage that an answer would take off.
  int saved_by(Answer answer, Move move) const;
  /// What a good fighter would do about a move. It may be to save their breath.
  std::optional<Answer> best_answer(Move move) const;
};

enum class Defeat : std::uint8_t { felled, yielded };

struct Blow {
  /// Under classic rules, a punch is light and a kick is solid.
  enum class Kind : std::uint8_t { miss, light, solid, critical };

  std::size_t attacker;
  std::size_t victim;
  Kind kind = Kind::miss;
  int damage = 0;
  std::optional<Signal> signal;  ///< What went before it.
  /// The one who signalled was countered, and is the victim.
  bool is_counter = false;

  std::size_t mover() const { return is_counter ? victim : attacker; }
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
  /// It gives up any move that the fighter had begun.
  void change_target(std::size_t who, std::size_t target);
  /// Whose move will land on that fighter soonest, of those that are not answered yet.
  std::optional<std::size_t> threat_to(std::size_t who) const;
  /// Answers the move of `mover`. Its target must have the wind.
  void answer(std::size_t mover, Answer answer);

  int second() const { return second_; }
  /// Once only one side stands; or, when time is up, the side with most left.
  std::optional<int> winner() const;
  /// Passes a second and makes its blows, for a fight that nobody is watching.
  void fight_second(Dice& dice);
  /// Does so to the end, and returns the winning side.
  int fight_out(Dice& dice);

  std::vector<Fighter> fighters;

 private:
  int interval(const Fighter& fighter) const;
  std::optional<int> only_side() const;
  void find_target(std::size_t who, Dice& dice);
  void roll_classic(Blow& blow, Dice& dice);
  void roll_full(Blow& blow, Dice& dice);
  void consider_move(std::size_t who, Dice& dice);

  std::optional<int> kick_margin_;

  int second_ = 0;
};

/// Whether `first` wins a trial fight under the full rules.
bool wins_trial(Fighter first, Fighter second, Dice& dice);

}  // namespace mudlark::arena
