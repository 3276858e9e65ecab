#pragma once

#include <functional>
#include <memory>
#include <string>

#include "net/certificate.hpp"
#include "net/console.hpp"
#include "net/web/site.hpp"

namespace mudlark::net {

struct Endpoint {
  std::string text;  ///< "127.0.0.1:4000".
  int port;
  bool is_loopback;
};

/// The game's thread: the sockets, the real clock, the signals and the workers.
class Server {
 public:
  Server();
  ~Server();

  /// The system's time when the server started, plus steady time since.
  Instant now() const;

  /// The threads last until `stop_workers`.
  Worker& start_worker(int threads);
  /// Waits for the jobs in hand, and drops the rest.
  void stop_workers();

  // Port 0 picks a free one. With a certificate, the port speaks TLS. They throw Failure.
  Endpoint listen_telnet(const Reception& reception, const std::string& address, int port,
                         const Certificate* certificate);
  Endpoint listen_web(const Reception& reception, const web::Site& site, const std::string& address,
                      int port, const Certificate* certificate);

  /// Serves until the hub has finished. SIGTERM and SIGINT stop it, and SIGHUP calls `reload`.
  void run(Hub& hub, const std::function<void()>& reload);

 private:
  struct State;
  std::unique_ptr<State> state_;  // Keeps Asio out of this header.
};

}  // namespace mudlark::net
