#pragma once

#include "dungeon/persistence/morgue.hpp"
#include "session/stored_map.hpp"
#include "session/stored_record.hpp"
#include "session/table.hpp"

// What outlasts runs: the best scores, each day's, the morgue, the news, and each player's help.
namespace mudlark::dungeon {

/// How often staff's powers were used for a run, or for all of an account's.
struct StaffHelp {
  int wizard_uses = 0;
  int restores = 0;
};

class History {
 public:
  static constexpr std::size_t max_scores = 50;
  static constexpr std::size_t max_stories = 40;
  static constexpr int days_kept = 30;

  History(Ledger& ledger, UndoLog& undo);

  /// A daily run goes on its own day's list. Returns its place, from 1, if it has one.
  std::optional<int> add_score(const Run& run);
  /// Those of ordinary runs, or of one day's daily runs.
  Table scores(std::optional<int> day = {}) const;

  /// The first to ask on a day gives `fresh`, of which its seed is made. The oldest days are then
  /// forgotten.
  std::uint64_t daily_seed(int day, std::uint64_t fresh);
  bool has_tried(int day, const std::string& account) const;
  void note_try(int day, const std::string& account);

  void add_story(std::string story);
  /// Oldest first. The reference stays good as stories are added.
  const std::vector<std::string>& news() const { return news_.get().stories; }

  /// Returns how many times that makes.
  int count_help(const std::string& account, int StaffHelp::* kind);

  /// Puts another name in place of an account's, in the scores, the days' tries and the counts of
  /// help.
  void rename_player(const std::string& from, const std::string& to);

  Morgue morgue;

 private:
  struct Form;
  struct Score {
    Money points = 0;
    std::string player;
    std::string hero;
    int level = 0;
    std::string fate;
    StaffHelp help;
  };
  struct Scores {
    std::vector<Score> best;
  };
  struct Day {
    std::uint64_t seed = 0;
    std::set<std::string> entrants;
    std::vector<Score> best;
  };
  struct News {
    std::vector<std::string> stories;
  };

  const std::vector<Score>* list_for(std::optional<int> day) const;
  StaffHelp help_for(const std::string& account) const;

  StoredRecord<Scores, Form> scores_;
  StoredRecord<News, Form> news_;
  StoredMap<std::string, StaffHelp, Form> help_;
  StoredMap<int, Day, Form> days_;
};

}  // namespace mudlark::dungeon
