#pragma once

#include <optional>

#include "arena/player_data.hpp"
#include "dungeon/player_data.hpp"
#include "lobby/lobby.hpp"
#include "net/door/door_users.hpp"
#include "realm/player_data.hpp"

// Gives the lobby the data of each game that it has not opened, so that renaming or deleting an
// account reaches all of it.
namespace mudlark::app {

class ClosedGames {
 public:
  /// The lobby must have opened its games.
  explicit ClosedGames(lobby::Lobby& lobby) : door_users_(lobby.hub.ledger) {
    if (!lobby.offers("realm")) lobby.directory.add(realm_.emplace(lobby.hub));
    if (!lobby.offers("arena")) lobby.directory.add(arena_.emplace(lobby.hub).data);
    if (!lobby.offers("dungeon")) lobby.directory.add(dungeon_.emplace(lobby.hub).data);
    lobby.directory.add(door_users_);
  }

 private:
  std::optional<realm::PlayerData> realm_;
  std::optional<arena::ClosedArena> arena_;
  std::optional<dungeon::ClosedDungeon> dungeon_;
  net::door::DoorUsers door_users_;
};

}  // namespace mudlark::app
