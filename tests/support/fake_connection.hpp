#pragma once

#include <string>
#include <utility>

#include "net/telnet/terminal.hpp"
#include "net/web/browser.hpp"

// A telnet or browser client with no socket.
namespace mudlark::test {

/// The far end of a connection, with no socket between.
class FakeConnection : public net::Transport {
 public:
  FakeConnection(const net::ConnectionContext& context, std::string address)
      : terminal(*this, context), browser(*this, context), address_(std::move(address)) {}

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

}  // namespace mudlark::test
