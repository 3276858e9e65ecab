#pragma once

#include <functional>
#include <set>

#include <boost/asio/io_context.hpp>

#include "net/socket.hpp"
#include "session/hub.hpp"

namespace mudlark::net {

/// What is spoken on a port.
struct Protocol {
  std::function<void(const Socket&)> serve;
  /// The bytes that turn a connection away, with a reason.
  std::string (*refusal)(std::string_view reason);
  /// These speak for many, so `serve` counts each connection against whoever is behind it.
  std::set<std::string> proxies;
};

/// Accepts connections on one port, within the limits, and makes any TLS handshake.
class Listener {
 public:
  /// Throws Failure.
  Listener(asio::io_context& io, const std::string& address, int port, Hub& hub,
           Admission& admission, const Certificate* certificate, Protocol protocol);

  asio::ip::tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

 private:
  void accept();
  void admit(asio::ip::tcp::socket tcp);

  asio::ip::tcp::acceptor acceptor_;
  Hub& hub_;
  Admission& admission_;
  const Certificate* certificate_;
  Protocol protocol_;
};

}  // namespace mudlark::net
