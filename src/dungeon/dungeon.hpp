#pragma once

#include "dungeon/modes/shared_state.hpp"
#include "dungeon/player_data.hpp"

// The roguelike, as the lobby sees it.
namespace mudlark::dungeon {

class Dungeon : public Game {
 public:
  Dungeon(Hub& hub, Host& host, const Data& data, std::uint64_t seed)
      : shared(hub, host, *this, data, seed) {}

  std::string_view key() const override { return "dungeon"; }
  std::string name() const override { return "Organised Grime"; }
  std::string_view pitch() const override {
    return "a roguelike of eight cities, eight bosses and one life";
  }
  Text greeting() const override;
  void enter(Session& session, const Identity& who) override;
  AccountData* account_data() override { return &data_; }

  SharedState shared;

 private:
  PlayerData data_{shared.hub.ledger, shared.history};
};

}  // namespace mudlark::dungeon
