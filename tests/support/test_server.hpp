#pragma once

#include <deque>
#include <string>
#include <vector>

#include "lobby/lobby.hpp"
#include "realm/realm.hpp"
#include "session/hub.hpp"
#include "session/in_memory.hpp"
#include "support/fake_connection.hpp"

// A fixture for testing logins and protocols against the whole server.
namespace mudlark::test {

/// Storage that can be made to fail.
class FragileStorage : public MemoryStorage {
 public:
  void commit(const Changes& changes) override;
  bool broken = false;
};

/// The whole server but for its sockets, threads and clock.
class TestServer {
 public:
  static constexpr std::string_view password = "a long password";

  explicit TestServer(Limits limits = prompt_limits());
  /// The usual limits, but nobody's output is gathered.
  static Limits prompt_limits();

  FakeConnection& call(std::string address = "192.0.2.1");
  /// Makes a character and leaves it standing in the realm, with nothing left to read.
  FakeConnection& newcomer(const std::string& name);
  /// Each lets the workers finish, and returns what came back.
  std::string send(FakeConnection& caller, std::string_view bytes);
  std::string type(FakeConnection& caller, std::string_view line);
  void wait(Duration length);

  std::vector<std::string> logged;
  Log log;
  FragileStorage storage;
  ManualWorker worker;
  std::deque<FakeConnection> callers;
  Hub hub;
  lobby::Lobby lobby;
  realm::Realm realm;
  net::ConnectionContext context;
};

/// Bytes by number, for writing telnet.
std::string bytes(std::initializer_list<int> numbers);

}  // namespace mudlark::test
