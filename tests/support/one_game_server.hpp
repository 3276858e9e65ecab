#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lobby/lobby.hpp"
#include "session/in_memory.hpp"
#include "support/fake_connection.hpp"

// A fixture for testing one game, crashes included.
namespace mudlark::test {

/// A server with one game or more, which can crash. Its players need no passwords, and Root is
/// staff.
class OneGameServer {
 public:
  /// Opens the game, at each start. The seed is one more each time.
  using Opener = std::function<void(lobby::Lobby& lobby, std::uint64_t seed)>;

  explicit OneGameServer(Opener open, std::uint64_t seed = 1);

  /// Each returns what `account` was shown meanwhile. The first use of an account logs it in.
  std::string type(const std::string& account, std::string_view lines);
  std::string wait(const std::string& account, Duration length);
  std::string seen(const std::string& account);
  std::string log_in(const std::string& account) { return caller(account).take(); }
  void hang_up(const std::string& account);
  /// Logs in a client that the test has made, and that must last until the next crash.
  Id<Session> connect(Client& client, const std::string& account);
  /// Lets commits finish, unless they are `stalled`.
  void settle();
  /// Loses all but what was committed.
  void crash(Duration down = {});

  Hub& hub() { return server_->hub; }
  lobby::Lobby& lobby() { return server_->lobby; }
  template <class G>
  G& game() {
    return dynamic_cast<G&>(*server_->lobby.games().front());
  }

  /// While this is set, commits are begun but do not finish.
  bool stalled = false;
  /// Whether a turn may be undone by an AllocationFault without failing the test.
  bool expects_faults = false;
  std::map<std::string, std::string> addresses;  ///< Of those who are not at 192.0.2.1.
  MemoryStorage storage;
  std::vector<std::string> logged;  ///< An error fails the test.

 private:
  struct Server {
    Server(Storage& storage, const Log& log, Instant start);
    void admit(Session& session, const std::string& name);

    ManualWorker worker;
    std::map<std::string, FakeConnection> callers;
    Hub hub;
    lobby::Lobby lobby;
    net::ConnectionContext context;
    std::string logging_in;
  };

  void start(Instant now);
  FakeConnection& caller(const std::string& account);

  Opener open_;
  std::uint64_t seed_;
  Log log_;
  std::unique_ptr<Server> server_;
};

}  // namespace mudlark::test
