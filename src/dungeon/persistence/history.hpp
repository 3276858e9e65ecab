#pragma once

#include "dungeon/state/run.hpp"
#include "session/stored_map.hpp"
#include "session/stored_record.hpp"
#include "session/table.hpp"

// What outlasts runs: the best scores, the news, and how much help each player has had.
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

  History(Ledger& ledger, UndoLog& undo);

  /// Returns its place, from 1, if it has one.
  std::optional<int> add_score(const Run& run);
  Table scores() const;

  void add_story(std::string story);
  /// Oldest first. The reference stays good as stories are added.
  const std::vector<std::string>& news() const { return news_.get().stories; }

  /// Returns how many times that makes.
  int count_help(const std::string& account, int StaffHelp::* kind);

  /// Puts another name in place of an account's, in the scores and the counts of help.
  void rename_player(const std::string& from, const std::string& to);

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
  struct News {
    std::vector<std::string> stories;
  };

  StaffHelp help_for(const std::string& account) const;

  StoredRecord<Scores, Form> scores_;
  StoredRecord<News, Form> news_;
  StoredMap<std::string, StaffHelp, Form> help_;
};

}  // namespace mudlark::dungeon
