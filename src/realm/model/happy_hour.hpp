#pragma once

#include <algorithm>
#include <cstdint>

// A time during which kills and quests pay more.
namespace mudlark::realm {

/// Each bonus is a percentage. It is not stored.
struct HappyHour {
  int experience = 0;
  int gold = 0;
  int quest_points = 0;
  int hours_left = 0;  ///< Game hours.

  bool operator==(const HappyHour&) const = default;
  bool is_on() const { return hours_left > 0 && experience + gold + quest_points > 0; }

  std::int64_t experience_for(std::int64_t usual) const { return raised(usual, experience); }
  std::int64_t gold_for(std::int64_t usual) const { return raised(usual, gold); }
  int quest_points_for(int usual) const {
    return static_cast<int>(std::min<std::int64_t>(raised(usual, quest_points), INT32_MAX));
  }

 private:
  std::int64_t raised(std::int64_t usual, int bonus) const {
    return hours_left > 0 && usual > 0 ? usual + usual * bonus / 100 : usual;
  }
};

}  // namespace mudlark::realm
