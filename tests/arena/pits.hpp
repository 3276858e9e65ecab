#pragma once

#include "arena/arena.hpp"
#include "support/switchboard.hpp"

namespace mudlark::test {

/// A server with only the arena, which can crash. Its players need no passwords.
class Pits {
 public:
  explicit Pits(arena::Options options = {}, std::uint64_t seed = 1);

  /// Each returns what `account` was shown meanwhile. The first use of an account logs it in.
  std::string type(const std::string& account, std::string_view lines);
  std::string wait(const std::string& account, Duration length);
  std::string seen(const std::string& account);
  /// Makes and trains a gladiator, with the name of the account.
  arena::Person& gladiator(const std::string& account, std::string_view build = "6-6-6-6-6");
  void hang_up(const std::string& account);
  /// Passes time until no bout is left.
  void finish_bouts();
  /// Loses all but what was committed.
  void crash();

  arena::Arena& arena() { return server_->arena; }
  arena::Person* find(std::string_view name) { return arena().rolls.find(name); }

  /// While this is set, commits are begun but do not finish.
  bool stalled = false;

 private:
  struct Server {
    Server(Storage& storage, Instant start, const arena::Options& options, std::uint64_t seed);

    Log log;
    ManualWorker worker;
    std::map<std::string, Caller> callers;
    Hub hub;
    lobby::Lobby lobby;
    arena::Arena arena;
    net::Reception reception;
    std::string logging_in;
  };

  Caller& caller(const std::string& account);
  void settle();

  arena::Options options_;
  std::uint64_t seed_;
  MemoryStorage storage_;
  std::unique_ptr<Server> server_;
};

}  // namespace mudlark::test
