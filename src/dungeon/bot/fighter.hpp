#pragma once

#include <map>

#include "dungeon/bot/supplies.hpp"

// How the veteran fights, and when it stops.
namespace mudlark::dungeon {

/// It starts each run knowing no monster, and judges each by its look and the wounds that it deals.
class Fighter {
 public:
  /// Call before each decision, with how things stand.
  void update(const Observer& seen, const Sheet& sheet);
  /// What cannot wait: a foe at hand, or a way out.
  std::optional<Plan> react(const Observer& seen, const Sheet& sheet);
  /// A step towards something worth attacking.
  std::optional<Plan> hunt(const Observer& seen, const Sheet& sheet, int reach);
  /// Whether something has hurt the hero lately from out of sight.
  bool is_under_fire(const Sheet& sheet) const { return sheet.turn < under_fire_until_; }

 private:
  /// The most that the foes close by are known to deal in a turn.
  int threat(const Sheet& sheet) const;
  int worst_from(const SeenFoe& foe) const;
  std::optional<Plan> escape(const Observer& seen, const Sheet& sheet) const;
  /// Goes on getting away, once nothing is within reach.
  std::optional<Plan> flee(const Observer& seen, const Sheet& sheet) const;
  std::optional<Plan> prepare(const Observer& seen, const Sheet& sheet, const SeenFoe& foe);
  std::optional<Plan> keep_warded(const Observer& seen, const Sheet& sheet);
  std::optional<Plan> shake_off(const Observer& seen, const Sheet& sheet) const;
  std::optional<Plan> meet(const Observer& seen, const Sheet& sheet, const SeenFoe& foe);

  Sheet before_;
  std::vector<SeenFoe> foes_;
  std::map<std::string, int, std::less<>> worst_turns_;  ///< By name.
  int wound_ = 0;                                        ///< Of the last key.
  int under_fire_until_ = 0;
  int wound_from_the_dark_ = 0;
  int fleeing_until_ = 0;
  int blind_swings_ =
      0;                ///< Swings at something unseen that have found nobody, and so took no time.
  int waits_ = 0;       ///< For a foe to come, since the last blow.
  int ward_fades_ = 0;  ///< The turn by which to renew it.
  int runes_ = 0;       ///< Tried in this fight.
  int slowings_ = 0;    ///< Tried in this fight.
  std::optional<Point> target_;
  int steps_in_chase_ = 0;
  int no_hunting_until_ = 0;
};

}  // namespace mudlark::dungeon
