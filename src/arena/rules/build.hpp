#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

// A fighter's five statistics, and which sets of them are legal.
namespace mudlark::arena {

inline constexpr std::array<std::string_view, 5> stat_names{"str", "dex", "sta", "siz", "wit"};
constexpr int highest_stat = 9;
/// Five points to begin with, and twenty-five to spend.
constexpr int points_in_a_build = 30;

/// The five statistics, and the five values that follow from them.
struct Build {
  std::array<int, 5> stats{1, 1, 1, 1, 1};

  constexpr int strength() const { return stats[0]; }
  constexpr int dexterity() const { return stats[1]; }
  constexpr int stamina() const { return stats[2]; }
  constexpr int size() const { return stats[3]; }
  constexpr int wits() const { return stats[4]; }

  constexpr int health() const { return strength() + 7 * stamina() + 3 * size(); }
  constexpr int attack() const { return 2 * dexterity() + size(); }
  constexpr int defence() const { return dexterity() + 2 * wits(); }
  constexpr int damage() const { return 3 * strength() + size(); }
  /// Seconds to make an attack: lower is faster.
  constexpr int speed() const { return 10 - (dexterity() + 2 * wits()) / 3; }

  int points() const;
  bool is_legal() const;
  /// "4-9-2-6-9".
  std::string text() const;
  /// Only a legal one.
  static std::optional<Build> parse(std::string_view text);
};

std::vector<Build> legal_builds();

}  // namespace mudlark::arena
