#pragma once

#include "arena/arena.hpp"
#include "support/one_game_server.hpp"

namespace mudlark::test {

class Pits : public OneGameServer {
 public:
  explicit Pits(arena::Options options = {}, std::uint64_t seed = 1);

  /// Makes and trains a gladiator, with the name of the account.
  arena::Person& gladiator(const std::string& account, std::string_view build = "6-6-6-6-6");
  /// Passes time until no bout is left.
  void finish_bouts();

  arena::Arena& arena() { return game<arena::Arena>(); }
  arena::Person* find(std::string_view name) { return arena().rolls.find(name); }
};

}  // namespace mudlark::test
