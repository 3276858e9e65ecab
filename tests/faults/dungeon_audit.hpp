#pragma once

#include <map>
#include <string>
#include <vector>

#include "dungeon/dungeon.hpp"
#include "faults/crash_simulation.hpp"

// Audits the dungeon's items across crashes, and has a bot to move them about.
namespace mudlark::test {

/// Moves are shown before they are stored, so the promise is a different one from StateAudit's: a
/// run comes back as it was after some key, and loses only what the disk had no second to store.
class DungeonAudit {
 public:
  /// At the end of each turn.
  void count(const dungeon::Dungeon& dungeon, Instant now);
  /// Whenever the disk has no commit under way.
  void note_idle_disk(Instant now) { last_idle_ = now; }

  /// What is wrong with the runs that a restart has found, going by what this saw before the crash.
  std::string faults_in(const DungeonAudit& restarted) const;
  void tally(const DungeonAudit& restarted, EventCounts& tally) const;

 private:
  struct State {
    Instant since;
    std::string things;  ///< Where each is, and the money.
    std::vector<std::string> doubled;
  };

  std::map<std::string, std::vector<State>> states_;  ///< By account, oldest first.
  Instant last_idle_;
};

inline constexpr std::string_view shopper = "Joy";

/// The shopper's run: beside a store and the offices, with some heirlooms, of which there is one
/// each.
dungeon::Run shoppers_run(const dungeon::Data& data);
/// She buys, sells, takes back, wears, drops, picks up and uses her cupboard.
std::vector<std::string> shoppers_keys(const dungeon::Run& run, Dice& dice);

}  // namespace mudlark::test
