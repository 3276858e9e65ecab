#pragma once

#include "asylum/files/records.hpp"

namespace mudlark::asylum {

/// The players and their names as they were before an IGM, by which to undo what it spoils.
/// What it changes within reason stands, as does all that other nodes have done meanwhile.
class Snapshot {
 public:
  /// `traveller` is the record of whoever is going to the IGM.
  Snapshot(Home& home, int traveller);

  /// Returns whether there was anything to undo. The spoilt players are kept in PLAYERS.BAD.
  bool undo_damage() const;

 private:
  bool mend_players(Records& records) const;
  bool mend_names(Records& records) const;

  Home& home_;
  int traveller_;
  std::string players_;
  std::vector<std::string> names_;
};

}  // namespace mudlark::asylum
