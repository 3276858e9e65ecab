#include "net/server.hpp"

#include <csignal>
#include <list>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>

#include "net/listener.hpp"
#include "net/telnet/service.hpp"
#include "net/web/service.hpp"

namespace mudlark::net {
namespace {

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

}  // namespace

struct Server::State {
  Clock clock;
  Admission admission;
  asio::io_context io{1};
  asio::signal_set signals{io, SIGTERM, SIGINT, SIGHUP};
  std::list<Listener> listeners;
  std::list<ThreadWorker> workers;
};

Server::Server() : state_(std::make_unique<State>()) {}

Server::~Server() = default;

Instant Server::now() const { return state_->clock.now(); }

Worker& Server::start_worker(int threads) {
  return state_->workers.emplace_back(state_->io, threads);
}

void Server::stop_workers() { state_->workers.clear(); }

Endpoint Server::listen_telnet(const Reception& reception, const std::string& address, int port,
                               const Certificate* certificate) {
  const Protocol protocol{
      [this, &reception](const Socket& socket) { telnet::serve(socket, reception, state_->clock); },
      [](std::string_view reason) { return fmt::format("{}\r\n", reason); }};
  return endpoint_of(state_->listeners.emplace_back(state_->io, address, port, reception.hub,
                                                    state_->admission, certificate, protocol));
}

Endpoint Server::listen_web(const Reception& reception, const web::Site& site,
                            const std::string& address, int port, const Certificate* certificate) {
  const Protocol protocol{
      [this, &reception, &site](const Socket& socket) {
        web::serve(socket, site, reception, state_->clock);
      },
      [](std::string_view reason) {
        return fmt::format(
            "HTTP/1.1 503 Service Unavailable\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
            reason.size(), reason);
      },
      site.proxies()};
  return endpoint_of(state_->listeners.emplace_back(state_->io, address, port, reception.hub,
                                                    state_->admission, certificate, protocol));
}

void Server::run(Hub& hub, const std::function<void()>& reload) {
  std::function<void(boost::system::error_code, int)> on_signal = [&](auto error, int signal) {
    if (error) return;
    if (signal != SIGHUP)
      return hub.stop("The server is stopping. Everything is saved. Goodbye for now.");
    reload();
    state_->signals.async_wait(on_signal);
  };
  state_->signals.async_wait(on_signal);

  while (!hub.has_finished()) {
    state_->io.run_one_for(hub.timers.next_due().value_or(now() + 1s) - now());
    hub.advance(now());
  }
  // Give the farewells a moment to leave.
  for (const Instant until = now() + 1s; state_->admission.total() > 0 && now() < until;) {
    state_->io.run_one_for(until - now());
  }
}

}  // namespace mudlark::net
