#pragma once

#include <functional>
#include <memory>
#include <string>

#include "net/certificate.hpp"
#include "net/console.hpp"
#include "net/ssh/host_key.hpp"
#include "net/web/site.hpp"

// The server's main loop.
namespace mudlark::net {

struct Endpoint {
  std::string text;  ///< "127.0.0.1:4000".
  int port;
  bool is_loopback;
};

/// What a restarting server leaves to the next process.
struct HandoverState {
  document::object state;
  std::vector<int> descriptors;  ///< Those that `state` names. They must stay open.
};

/// Blocks the signals that a server handles, until it runs. They stay blocked across `exec`.
void block_signals();

/// Somewhere to listen.
struct Port {
  std::string address;
  int number;
};

/// Throws Failure if one has no proper address, or two cannot both be open.
void check_ports(const std::vector<Port>& ports);
/// Listens for a moment. Throws Failure if it cannot.
void try_port(const Port& port);

/// The game's thread: the sockets, the real clock, the signals and the workers.
class Server {
 public:
  struct SignalHandlers {
    std::function<void()> reload;   ///< SIGHUP.
    std::function<void()> restart;  ///< SIGUSR2.
  };

  /// `inherited` is the state of the last process's HandoverState, if there was one.
  explicit Server(const document::object& inherited = {});
  ~Server();

  /// The system's time when the server started, plus steady time since.
  Instant now() const;
  int connections() const;
  /// The numbers of the ports that it listens on.
  std::vector<int> ports() const;
  /// Whether it took over from another process.
  bool is_restart() const;

  /// The threads last until `stop_workers`.
  Worker& start_worker(int threads);
  /// Waits for the jobs in hand, and drops the rest.
  void stop_workers();

  // Port 0 picks a free one. With a certificate, the port speaks TLS. They throw Failure.
  Endpoint listen_telnet(const ConnectionContext& context, const std::string& address, int port,
                         const Certificate* certificate);
  Endpoint listen_web(const ConnectionContext& context, const web::Site& site,
                      const std::string& address, int port, const Certificate* certificate);
  Endpoint listen_ssh(const ConnectionContext& context, const ssh::HostKey& key,
                      const std::string& address, int port);
  /// Its callers are counted apart from players, so that it answers when the server is full.
  Endpoint listen_monitor(const ConnectionContext& context, const web::Site& site,
                          const std::string& address, int port);

  /// Calls `then` once, when the descriptor has something to read or has ended.
  void when_readable(int descriptor, std::function<void()> then);

  /// Resumes the inherited connections, and closes the inherited ports that were not asked for.
  void resume(const ConnectionContext& context);

  /// Serves until the hub has finished. SIGTERM and SIGINT stop it. There is a HandoverState if it
  /// finished by `hand_over`, with everything stored.
  std::optional<HandoverState> run(Hub& hub, const SignalHandlers& handlers);
  /// Stops the hub, but keeps the ports open, and the plain telnet links of those who are logged
  /// in.
  void hand_over(Hub& hub);

 private:
  struct State;
  std::unique_ptr<State> state_;  // Keeps Asio out of this header.
};

}  // namespace mudlark::net
