#pragma once

#include "arena/arena.hpp"
#include "support/one_game_server.hpp"

// A server with only the arena, for tests to play in.
namespace mudlark::test {

class ArenaServer : public OneGameServer {
 public:
  explicit ArenaServer(arena::Options options = {}, std::uint64_t seed = 1);

  /// Makes and trains a gladiator, with the name of the account.
  const arena::Character& gladiator(const std::string& account,
                                    std::string_view build = "6-6-6-6-6");
  /// Passes time until no bout is left.
  void finish_bouts();

  arena::World& world() { return game<arena::Arena>().world; }
  const arena::Character* find(std::string_view name) { return world().characters.find(name); }
};

}  // namespace mudlark::test
