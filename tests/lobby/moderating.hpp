#pragma once

#include "lobby/all_games.hpp"

// An owner, a moderator and two players, all in the realm.
namespace mudlark::test {

class Moderating : public AllGames {
 protected:
  Moderating() {
    addresses = {{"Root", "192.0.2.4"}, {"Mod", "198.51.100.2"}, {"Eve", "203.0.113.9"}};
    for (const char* name : {"Root", "Mod", "Eve", "Ada"}) enter_realm(name);
    type("Root", "grant mod moderator");
  }
};

}  // namespace mudlark::test
