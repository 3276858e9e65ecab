#pragma once

#include <functional>
#include <memory>
#include <string>

#include "session/hub.hpp"

namespace mudlark::net {

/// The game's thread: the sockets, the real clock, the signals and the workers.
class Server {
 public:
  using Greet = std::function<void(Session&)>;

  Server();
  ~Server();

  /// The system's time when the server started, plus steady time since.
  Instant now() const;

  /// The threads last until `stop_workers`.
  Worker& start_worker(int threads);
  /// Waits for the jobs in hand, and drops the rest.
  void stop_workers();

  /// Returns the address and port, as "127.0.0.1:4000". Port 0 picks a free one. Throws Failure.
  std::string listen_telnet(Hub& hub, const std::string& address, int port, Greet greet);

  /// Serves until the hub has finished. SIGTERM and SIGINT stop it, and SIGHUP calls `reload`.
  void run(Hub& hub, const std::function<void()>& reload);

 private:
  struct State;
  std::unique_ptr<State> state_;  // Keeps Asio out of this header.
};

}  // namespace mudlark::net
