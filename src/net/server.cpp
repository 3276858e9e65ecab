#include "net/server.hpp"

#include <csignal>
#include <list>

#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include "base/failure.hpp"
#include "net/listener.hpp"
#include "net/ssh/ssh_connection.hpp"
#include "net/telnet/telnet_connection.hpp"
#include "net/web/http_connection.hpp"

namespace mudlark::net {
namespace {

using asio::ip::tcp;

constexpr Duration wait_for_a_descriptor = 100ms;

class ThreadWorker : public Worker {
 public:
  ThreadWorker(asio::io_context& game, int threads)
      : game_(game), pool_(static_cast<std::size_t>(threads)) {}

  void run(std::function<void()> job, std::function<void()> then) override {
    asio::post(pool_, [this, job = std::move(job), then = std::move(then)]() mutable {
      job();
      asio::post(game_, std::move(then));
    });
  }

 private:
  asio::io_context& game_;
  asio::thread_pool pool_;
};

Endpoint endpoint_of(const Listener& listener) {
  const asio::ip::address address = listener.endpoint().address();
  const int port = listener.endpoint().port();
  const std::string host = address.is_v6() ? "[" + address.to_string() + "]" : address.to_string();
  return {fmt::format("{}:{}", host, port), port, address.is_loopback()};
}

void mask_signals(int how) {
  sigset_t obeyed;
  sigemptyset(&obeyed);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGUSR2}) sigaddset(&obeyed, signal);
  pthread_sigmask(how, &obeyed, nullptr);
}

std::string refusal_as_line(std::string_view reason) { return fmt::format("{}\r\n", reason); }

Protocol web_protocol(const web::Site& site, const ConnectionContext& context, Pace& pace) {
  return {[&](const Socket& socket) { web::serve(socket, site, context, pace); },
          [](std::string_view reason) {
            return fmt::format(
                "HTTP/1.1 503 Service Unavailable\r\nContent-Length: {}\r\n"
                "Connection: close\r\n\r\n{}",
                reason.size(), reason);
          },
          site.proxies()};
}

bool clash(const tcp::endpoint& a, const tcp::endpoint& b) {
  // :: takes in every address, and 0.0.0.0 those of IPv4.
  const auto covers = [](const asio::ip::address& wide, const asio::ip::address& other) {
    return wide == other || (wide.is_unspecified() && (wide.is_v6() || other.is_v4()));
  };
  return a.port() != 0 && a.port() == b.port() &&
         (covers(a.address(), b.address()) || covers(b.address(), a.address()));
}

/// The system's choice, if the configuration asked for port 0.
int bound_port(int descriptor) {
  tcp::endpoint endpoint;
  auto length = static_cast<socklen_t>(endpoint.capacity());
  getsockname(descriptor, endpoint.data(), &length);
  return endpoint.port();
}

/// A port as the configuration asked for it. The next process keeps it if it asks for the same.
struct PortName {
  std::string use;
  std::string address;
  int port;

  bool operator==(const PortName&) const = default;
};

}  // namespace

void block_signals() { mask_signals(SIG_BLOCK); }

void check_ports(const std::vector<Port>& ports) {
  std::vector<tcp::endpoint> earlier;
  for (const Port& port : ports) {
    const tcp::endpoint wanted = endpoint_at(port.address, port.number);
    if (std::ranges::any_of(earlier, [&](const auto& other) { return clash(other, wanted); }))
      throw Failure(fmt::format("port {} is given two uses; each needs its own", port.number));
    earlier.push_back(wanted);
  }
}

void try_port(const Port& port) {
  asio::io_context io;
  listen_at(io, endpoint_at(port.address, port.number));
}

struct Server::State {
  tcp::acceptor acceptor_for(const PortName& name);
  Endpoint listen(const PortName& name, Hub& hub, ConnectionLimiter& counted_by,
                  const Certificate* certificate, const Protocol& protocol);
  HandoverState handover();

  Pace pace;
  // Players leave more descriptors free than the monitor does, so it answers when they cannot
  // connect.
  static constexpr int spare_for_players = 32;
  static constexpr int spare_for_monitor = 16;
  ConnectionLimiter limiter{spare_for_players};
  ConnectionLimiter monitor_limiter{spare_for_monitor};
  // Workers post to it, but only this thread touches its sockets.
  asio::io_context io{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::signal_set signals{io, SIGTERM, SIGINT, SIGHUP};
  std::list<std::pair<PortName, Listener>> listeners;
  std::list<ThreadWorker> workers;

  // Those of the last process until `resume`, and those for the next after `hand_over`.
  std::list<std::pair<PortName, int>> idle_ports;
  document::array inherited_links;
  std::vector<std::pair<std::string, telnet::Parked>> parked;  ///< With their accounts.
  bool handing_over = false;
  bool is_restart = false;
};

tcp::acceptor Server::State::acceptor_for(const PortName& name) {
  const tcp::endpoint endpoint = endpoint_at(name.address, name.port);
  const auto kept = std::ranges::find(idle_ports, name, &std::pair<PortName, int>::first);
  if (kept != idle_ports.end()) {
    tcp::acceptor acceptor(io, endpoint.protocol(), kept->second);
    idle_ports.erase(kept);
    return acceptor;
  }
  // The number may have been put to another use, or moved to another address.
  idle_ports.remove_if([&](const auto& idle) {
    return bound_port(idle.second) == name.port && name.port != 0 && close(idle.second) == 0;
  });
  return listen_at(io, endpoint);
}

Endpoint Server::State::listen(const PortName& name, Hub& hub, ConnectionLimiter& counted_by,
                               const Certificate* certificate, const Protocol& protocol) {
  return endpoint_of(listeners
                         .emplace_back(std::piecewise_construct, std::tie(name),
                                       std::forward_as_tuple(acceptor_for(name), hub, counted_by,
                                                             certificate, protocol))
                         .second);
}

HandoverState Server::State::handover() {
  std::vector<int> descriptors;
  document::array ports;
  for (const auto& [name, descriptor] : idle_ports) {
    ports.emplace_back(document::object{{"use", name.use},
                                        {"address", name.address},
                                        {"port", name.port},
                                        {"descriptor", descriptor}});
    descriptors.push_back(descriptor);
  }
  document::array links;
  for (const auto& [account, pack] : parked) {
    auto link = pack();
    if (!link) continue;
    (*link)["account"] = account;
    descriptors.push_back(document::int_at(*link, "descriptor"));
    links.emplace_back(std::move(*link));
  }
  return {{{"ports", std::move(ports)}, {"links", std::move(links)}}, std::move(descriptors)};
}

Server::Server(const document::object& inherited) : state_(std::make_unique<State>()) {
  using namespace document;
  state_->signals.add(SIGUSR2);
  state_->is_restart = !inherited.empty();
  state_->inherited_links = list_at(inherited, "links");
  for (const value& one : list_at(inherited, "ports")) {
    const object& port = one.as_object();
    state_->idle_ports.emplace_back(
        PortName{text_at(port, "use"), text_at(port, "address"), int_at(port, "port")},
        int_at(port, "descriptor", -1));
  }
}

Server::~Server() = default;

Instant Server::now() const { return state_->pace.now(); }

int Server::connections() const { return state_->limiter.total(); }

std::vector<int> Server::ports() const {
  std::vector<int> numbers;
  numbers.reserve(state_->listeners.size());
  for (const auto& [name, listener] : state_->listeners)
    numbers.push_back(listener.endpoint().port());
  return numbers;
}

bool Server::is_restart() const { return state_->is_restart; }

Worker& Server::start_worker(int threads) {
  return state_->workers.emplace_back(state_->io, threads);
}

void Server::stop_workers() { state_->workers.clear(); }

Endpoint Server::listen_telnet(const ConnectionContext& context, const std::string& address,
                               int port, const Certificate* certificate) {
  const Protocol protocol{
      [this, &context](const Socket& socket) { telnet::serve(socket, context, state_->pace); },
      refusal_as_line};
  return state_->listen({certificate ? "tls" : "telnet", address, port}, context.hub,
                        state_->limiter, certificate, protocol);
}

Endpoint Server::listen_web(const ConnectionContext& context, const web::Site& site,
                            const std::string& address, int port, const Certificate* certificate) {
  return state_->listen({certificate ? "https" : "http", address, port}, context.hub,
                        state_->limiter, certificate, web_protocol(site, context, state_->pace));
}

Endpoint Server::listen_ssh(const ConnectionContext& context, const ssh::HostKey& key,
                            const std::string& address, int port) {
  const Protocol protocol{[this, &context, &key](const Socket& socket) {
                            ssh::serve(socket, key, context, state_->pace);
                          },
                          refusal_as_line};
  return state_->listen({"ssh", address, port}, context.hub, state_->limiter, nullptr, protocol);
}

Endpoint Server::listen_monitor(const ConnectionContext& context, const web::Site& site,
                                const std::string& address, int port) {
  return state_->listen({"monitor", address, port}, context.hub, state_->monitor_limiter, nullptr,
                        web_protocol(site, context, state_->pace));
}

void Server::when_readable(int descriptor, std::function<void()> then) {
  // Asio closes what it is given, and the caller's may be closed first.
  const int duplicate = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
  if (duplicate < 0) {
    if (errno == EBADF) return;
    const auto pause = std::make_shared<asio::steady_timer>(state_->io, wait_for_a_descriptor);
    return pause->async_wait([this, pause, descriptor, then = std::move(then)](error_code) {
      when_readable(descriptor, then);
    });
  }
  const auto copy = std::make_shared<asio::posix::stream_descriptor>(state_->io, duplicate);
  copy->async_wait(asio::posix::stream_descriptor::wait_read,
                   [copy, then = std::move(then)](error_code) { then(); });
}

void Server::resume(const ConnectionContext& context) {
  for (const auto& [name, descriptor] : std::exchange(state_->idle_ports, {})) close(descriptor);
  for (const document::value& one : std::exchange(state_->inherited_links, {})) {
    const document::object& link = one.as_object();
    const std::string address = document::text_at(link, "address");
    // They are already connected, so they stay even if a limit has been lowered.
    auto permit = std::make_unique<ConnectionLimiter::Permit>(state_->limiter);
    permit->claim(address, context.hub.limits);
    // Asio needs the family only to open a socket, and this one is open.
    tcp::socket tcp(state_->io, tcp::v4(), document::int_at(link, "descriptor", -1));
    tcp.non_blocking(true);
    telnet::resume({std::move(tcp), address, std::move(permit), context.hub.limits}, link, context,
                   state_->pace);
  }
}

void Server::hand_over(Hub& hub) {
  if (hub.is_stopping()) return;
  state_->handing_over = true;
  for (auto& [name, listener] : state_->listeners)
    state_->idle_ports.emplace_back(name, listener.release());

  const auto on_close = [this](Session& session) {
    if (!session.is_open()) return;
    auto& console = dynamic_cast<Console&>(session.client());
    console.expect_restart();
    bool returns = console.token.has_value();
    // A connection that has not finished logging in is closed, not handed over.
    if (auto parked = session.account.empty() ? nullptr : telnet::park(console.transport())) {
      state_->parked.emplace_back(session.account, std::move(parked));
      returns = true;
    }
    session.send_line(returns ? "The server is restarting. Please wait a moment."
                              : "The server is restarting. Please connect again in a moment.",
                      style::notice);
  };
  hub.turn(nullptr, [&] {
    hub.sessions.each(on_close);
    hub.stop({});
  });
}

std::optional<HandoverState> Server::run(Hub& hub, const SignalHandlers& handlers) {
  std::function<void(error_code, int)> on_signal = [&](error_code error, int signal) {
    if (error) return;
    state_->signals.async_wait(on_signal);
    if (signal == SIGTERM || signal == SIGINT) {
      state_->handing_over = false;
      hub.stop("The server is stopping. Everything is saved. Goodbye for now.");
    } else if (!hub.is_stopping()) {
      signal == SIGHUP ? handlers.reload() : handlers.restart();
    }
  };
  state_->signals.async_wait(on_signal);
  mask_signals(SIG_UNBLOCK);
  // Writes are posted too, and so go first.
  hub.after_sending = [this](std::function<void(Instant)> then) {
    asio::post(state_->io, [this, then = std::move(then)] { then(now()); });
  };

  while (!hub.has_finished()) {
    state_->io.run_one_for(hub.timers.next_due().value_or(now() + 1s) - now());
    // Handle what else is ready before the timers. Each connection advances the clock for itself.
    constexpr int max_events_per_pass = 64;
    for (int more = max_events_per_pass; more > 0 && state_->io.poll_one() > 0;) --more;
    hub.advance(now());
  }
  // Give the goodbye messages a moment to be sent.
  for (const Instant until = now() + 1s; state_->limiter.total() > 0 && now() < until;) {
    state_->io.run_one_for(until - now());
  }
  if (!state_->handing_over) return std::nullopt;
  block_signals();
  state_->io.poll();  // For the signals and the input that have come, but not been handled.
  if (!state_->handing_over || hub.has_failed()) return std::nullopt;
  return state_->handover();
}

}  // namespace mudlark::net
