#pragma once

#include <set>

#include "dungeon/saving/annals.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

namespace mudlark::dungeon {

class Seat;

/// The roguelike, as one of a server's games.
class Dungeon : public Game {
 public:
  Dungeon(Hub& running_in, Host& lobby, const Data& its_data, std::uint64_t seed)
      : hub(running_in), host(lobby), data(its_data), annals(hub.ledger), dice_(seed) {}

  std::string_view key() const override { return "dungeon"; }
  std::string name() const override { return "Organised Grime"; }
  std::string_view pitch() const override {
    return "a roguelike of eight cities, eight bosses and one life";
  }
  Text greeting() const override;
  void enter(Session& session, const Identity& who) override;

  std::uint64_t next_seed();

  Hub& hub;
  Host& host;
  const Data& data;
  Annals annals;
  std::map<std::string, Seat*> seats;  ///< The runs in play, by account.
  std::set<std::string> cut_off;       ///< The accounts whose link dropped during a run.

 private:
  Dice dice_;
};

}  // namespace mudlark::dungeon
