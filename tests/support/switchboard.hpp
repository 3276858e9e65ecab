#pragma once

#include <deque>
#include <string>
#include <vector>

#include "lobby/lobby.hpp"
#include "net/telnet/terminal.hpp"
#include "net/web/browser.hpp"
#include "realm/realm.hpp"
#include "session/hub.hpp"
#include "session/in_memory.hpp"

namespace mudlark::test {

/// The far end of a connection, with no socket between.
class Caller : public net::Wire {
 public:
  Caller(const net::Reception& reception, std::string address)
      : terminal(*this, reception), browser(*this, reception), address_(std::move(address)) {}

  const std::string& address() const override { return address_; }
  void send(std::string_view bytes) override { received_ += bytes; }
  std::size_t unsent() const override { return reads ? 0 : received_.size(); }
  void close() override { closed = true; }
  void abort() override { closed = true; }

  /// The bytes that came since the last call.
  std::string take() { return std::exchange(received_, {}); }

  // Only one of these is used.
  net::telnet::Terminal terminal;
  net::web::Browser browser;
  bool reads = true;
  bool closed = false;

 private:
  std::string address_;
  std::string received_;
};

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
