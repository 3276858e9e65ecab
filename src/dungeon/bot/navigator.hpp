#pragma once

#include "dungeon/bot/plan.hpp"

// Which way the veteran goes: on round a level, deeper, back up, or home.
namespace mudlark::dungeon {

/// It goes deeper after a level that barely hurt, and draws back after a narrow escape.
class Navigator {
 public:
  /// Call before each decision, with how things stand.
  void update(const Observer& seen, const Sheet& sheet);
  /// Whether this level is one to clear, and not one to pass through.
  bool is_hunting(const Sheet& sheet) const;
  Plan move_on(const Observer& seen, const Sheet& sheet);

 private:
  int wanted_depth(const Sheet& sheet) const;
  bool needs_town(const Observer& seen, const Sheet& sheet) const;
  void judge_level();

  Sheet before_;
  int ambition_ = 1;  ///< The power that it thinks it can stand.
  int arrived_ = 0;
  int left_town_ = 0;
  int next_review_ = 0;      ///< The turn on which it next looks over its supplies.
  int lowest_health_ = 100;  ///< On this level, as a percentage.
  bool is_explored_ = false;
  bool is_going_home_ = false;
};

}  // namespace mudlark::dungeon
