#pragma once

#include <functional>
#include <set>

#include <boost/asio/io_context.hpp>

#include "net/socket.hpp"
#include "session/hub.hpp"

// Listens on a TCP port.
namespace mudlark::net {

/// What is spoken on a port.
struct Protocol {
  std::function<void(const Socket&)> serve;
  /// The bytes that turn a connection away, with a reason.
  std::string (*refusal)(std::string_view reason);
  /// Addresses of proxies. `serve` counts their connections against each real client's address.
  std::set<std::string> proxies;
};

/// Throws Failure.
asio::ip::tcp::endpoint endpoint_at(const std::string& address, int port);
/// Throws Failure, which is temporary if the port is in use or the address is not there.
asio::ip::tcp::acceptor listen_at(asio::io_context& io, const asio::ip::tcp::endpoint& endpoint);

/// Accepts connections on one port, within the limits, and makes any TLS handshake.
class Listener {
 public:
  Listener(asio::ip::tcp::acceptor acceptor, Hub& hub, ConnectionLimiter& limiter,
           const Certificate* certificate, Protocol protocol);

  asio::ip::tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }
  /// Stops accepting, and gives up the descriptor. New connections wait in its backlog.
  int release() { return acceptor_.release(); }

 private:
  void accept();
  void admit(asio::ip::tcp::socket tcp);
  void warn(std::string_view trouble);

  asio::ip::tcp::acceptor acceptor_;
  Hub& hub_;
  ConnectionLimiter& limiter_;
  const Certificate* certificate_;
  Protocol protocol_;
  Instant next_warning_;
};

}  // namespace mudlark::net
