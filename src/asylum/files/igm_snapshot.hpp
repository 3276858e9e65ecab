#pragma once

#include "asylum/files/player_records.hpp"

// Repairs the damage that an IGM does to the players' files.
namespace mudlark::asylum {

/// The players and their names as they were before an IGM, so that damage can be undone. Valid
/// changes by the IGM are kept, as is all that other nodes have done meanwhile.
class IgmSnapshot {
 public:
  /// `player_number` is the record of whoever is going to the IGM.
  IgmSnapshot(GameFolder& game, int player_number);

  /// Returns whether there was anything to undo. The damaged file is kept in PLAYERS.BAD.
  bool undo_damage() const;

 private:
  bool repair_players(PlayerRecords& records) const;
  bool repair_names(PlayerRecords& records) const;

  GameFolder& game_;
  int player_number_;
  std::string players_;
  std::vector<std::string> names_;
};

}  // namespace mudlark::asylum
