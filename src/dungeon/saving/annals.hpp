#pragma once

#include "dungeon/state/run.hpp"
#include "session/ledger.hpp"
#include "session/table.hpp"

namespace mudlark::dungeon {

/// What outlasts runs: the best scores, the news, and how much help each player has had.
class Annals {
 public:
  static constexpr std::size_t most_scores = 50;
  static constexpr std::size_t most_stories = 40;

  enum class Help : std::uint8_t { wizardry, restore };

  explicit Annals(Ledger& ledger);

  /// Returns its place, from 1, if it has one.
  std::optional<int> add_score(const Run& run);
  Table scores() const;

  void add_story(std::string story);
  const std::vector<std::string>& news() const { return news_; }

  /// Returns how many times that makes.
  int count_help(const std::string& account, Help help);

 private:
  int helped(std::string_view account, Help help) const;

  Ledger& ledger_;
  std::vector<std::string> news_;
};

}  // namespace mudlark::dungeon
