#pragma once

#include <gmock/gmock.h>

#include "arena/arena.hpp"
#include "dungeon/dungeon.hpp"
#include "dungeon/test_room.hpp"
#include "lobby/staff_actions.hpp"
#include "support/one_game_server.hpp"
#include "support/test_realm.hpp"

// A server with the realm, the arena and the dungeon behind one menu.
namespace mudlark::test {

class AllGames : public testing::Test, public OneGameServer {
 protected:
  AllGames()
      : OneGameServer(
            [reader = std::make_shared<ManualWorker>()](lobby::Lobby& lobby, std::uint64_t) {
              lobby.open<realm::Realm>(*reader, load_world(project("tests/worlds/proving")), 1);
              lobby.open<arena::Arena>(arena::Options(), 1);
              lobby.open<dungeon::Dungeon>(own_data(), 1);
            }) {}

  realm::Realm& realm() { return game<realm::Realm>(); }
  arena::Arena& arena() { return dynamic_cast<arena::Arena&>(*lobby().games().at(1)); }

  /// From the menu. It makes a character if need be.
  std::string enter_realm(const std::string& account) {
    const std::string shown = type(account, "realm");
    return shown.find("or neither?") == std::string::npos ? shown : type(account, "f\nw");
  }

  /// As `mudlark admin` would.
  lobby::StaffOutcome console(const lobby::StaffRequest& request) {
    lobby::StaffOutcome outcome;
    perform(lobby(), {}, request, [&](const lobby::StaffOutcome& came) { outcome = came; });
    settle();
    return outcome;
  }
};

}  // namespace mudlark::test
