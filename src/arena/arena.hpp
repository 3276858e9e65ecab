#pragma once

#include "arena/actions/daily_card.hpp"
#include "arena/commands/interpreter.hpp"
#include "arena/options.hpp"
#include "arena/player_data.hpp"

// The gladiator game, as the lobby sees it.
namespace mudlark::arena {

class Arena : public Game {
 public:
  Arena(Hub& hub, Host& host, const Options& options, std::uint64_t seed);

  std::string_view key() const override { return "arena"; }
  std::string name() const override { return "The Pits"; }
  std::string_view pitch() const override {
    return "train a gladiator, and try to keep them alive";
  }
  Text greeting() const override;
  AccountData* account_data() override { return &data_; }
  void enter(Session& session, const Identity& who) override;

  World world;
  const Interpreter interpreter;

 private:
  DailyCard daily_card_{world};
  PlayerData data_{world.characters};
};

}  // namespace mudlark::arena
