#pragma once

#include <optional>

#include "app/config.hpp"
#include "app/monitor.hpp"
#include "lobby/lobby.hpp"
#include "net/server.hpp"

// Opens the server's telnet, web, SSH, TLS and monitoring ports.
namespace mudlark::app {

/// The ports that the configuration asks for, all leading to the lobby.
class Ports {
 public:
  /// Takes up any connections that the server inherited. Throws Failure.
  Ports(const Config& config, net::Server& server, Hub& hub, lobby::Lobby& lobby, Monitor& monitor,
        std::function<void(Session&)> greet_studio);

  /// Throws what the constructor would. It tries the ports only for a restart, since otherwise a
  /// server that is running may have them.
  static void check(const Config& config);

  /// "telnet 127.0.0.1:4000, web http://127.0.0.1:8080/".
  std::string addresses() const;
  /// The same for the studio; or empty.
  std::string studio_address() const;
  /// If the files will not do, it logs why and keeps the certificate that it has.
  void reread_certificate();

 private:
  void open_ssh(net::Server& server);
  MsspVariables listing(MsspVariables facts) const;

  const Config& config_;
  net::ConnectionContext context_;
  net::web::Site site_;
  std::optional<net::Certificate> certificate_;
  std::optional<net::Endpoint> telnet_;
  std::optional<net::Endpoint> web_;
  std::optional<net::Endpoint> secure_telnet_;
  std::optional<net::Endpoint> secure_web_;
  std::optional<net::web::Site> monitor_site_;
  std::optional<net::Endpoint> monitor_;
  std::optional<net::ssh::HostKey> host_key_;
  std::optional<net::Endpoint> ssh_;
};

}  // namespace mudlark::app
