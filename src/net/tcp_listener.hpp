#pragma once

#include <functional>
#include <string>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "net/admission.hpp"
#include "net/clock.hpp"
#include "session/hub.hpp"

namespace mudlark::net {

/// What every connection needs of the server.
struct Services {
  Hub& hub;
  const Clock& clock;
  Admission& admission;
  std::function<void(Session&)> greet;
};

/// Accepts plain telnet connections on one port.
class TcpListener {
 public:
  TcpListener(boost::asio::io_context& io, const std::string& address, int port, Services services);

  std::string endpoint() const;

 private:
  void accept();
  void admit(boost::asio::ip::tcp::socket socket);

  boost::asio::ip::tcp::acceptor acceptor_;
  Services services_;
};

}  // namespace mudlark::net
