#pragma once

#include <deque>
#include <string>
#include <vector>

#include "lobby/lobby.hpp"
#include "realm/realm.hpp"
#include "session/hub.hpp"
#include "session/in_memory.hpp"
#include "support/caller.hpp"

namespace mudlark::test {

/// Storage that can be made to fail.
class FragileStorage : public MemoryStorage {
 public:
  void commit(const Changes& changes) override;
  bool broken = false;
};

/// The whole server but for its sockets, threads and clock.
class Switchboard {
 public:
  static constexpr std::string_view password = "a long password";

  explicit Switchboard(Limits limits = prompt_limits());
  /// The usual limits, but nobody's output is gathered.
  static Limits prompt_limits();

  Caller& call(std::string address = "192.0.2.1");
  /// Makes a character and leaves it standing in the realm, with nothing left to read.
  Caller& newcomer(const std::string& name);
  /// Each lets the workers finish, and returns what came back.
  std::string send(Caller& caller, std::string_view bytes);
  std::string type(Caller& caller, std::string_view line);
  void wait(Duration length);

  std::vector<std::string> logged;
  Log log;
  FragileStorage storage;
  ManualWorker worker;
  std::deque<Caller> callers;
  Hub hub;
  lobby::Lobby lobby;
  realm::Realm realm;
  net::Reception reception;
};

/// Bytes by number, for writing telnet.
std::string bytes(std::initializer_list<int> numbers);

}  // namespace mudlark::test
