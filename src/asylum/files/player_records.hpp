#pragma once

#include "asylum/files/player_files.hpp"

// A transaction over all of a game's players, both present and away.
namespace mudlark::asylum {

/// The players, their names, their mail and the news, for the length of one transaction.
class PlayerRecords : public Transaction, public PlayerFiles {
 public:
  explicit PlayerRecords(GameFolder& game);

  /// The players who were removed for inactivity. Their files are of the same kinds, in a
  /// folder where no IGM looks.
  PlayerFiles away() { return {*this, game_.file("AWAY")}; }

  /// Whether the player is on a node. The record's own byte may be left from a crash.
  bool is_awake(int number) const { return game_.locks.is_claimed(number); }
  /// The damage here, and among those who are away.
  std::vector<std::string> faults();

  bool is_taken(std::string_view alias);
  /// The record that a newcomer would get, unless the file is full or there are faults.
  std::optional<int> vacancy();
  /// Moves a player to the AWAY folder, unless that is full. Returns whether it did.
  bool move_away(int number);
  /// Moves the player of this name back from the AWAY folder, if they are there. Returns whether
  /// they were.
  bool bring_back(std::string_view name);

  void report(const std::string& news) { append(game_.news(), {news}); }

 private:
  GameFolder& game_;
};

}  // namespace mudlark::asylum
