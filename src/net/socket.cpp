#include "net/socket.hpp"

#include <optional>

#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>

#include "net/certificate.hpp"

namespace mudlark::net {

using asio::ip::tcp;

struct Socket::State {
  State(tcp::socket accepted, std::string from, std::unique_ptr<Admission::Pass> its_pass)
      : plain(std::move(accepted)),
        address(std::move(from)),
        pass(std::move(its_pass)),
        deadline(plain.get_executor()) {}

  void close() {
    error_code ignored;
    ignored = plain.close(ignored);
  }

  tcp::socket plain;
  std::string address;
  std::unique_ptr<Admission::Pass> pass;
  asio::steady_timer deadline;
  std::shared_ptr<asio::ssl::context> context;
  std::unique_ptr<asio::ssl::stream<tcp::socket&>> tls;
};

Socket::Socket(tcp::socket tcp, std::string address, std::unique_ptr<Admission::Pass> pass)
    : state_(std::make_shared<State>(std::move(tcp), std::move(address), std::move(pass))) {}

const std::string& Socket::address() const { return state_->address; }
Admission::Pass& Socket::pass() const { return *state_->pass; }
Socket::executor_type Socket::get_executor() const { return state_->plain.get_executor(); }
void Socket::close() const { state_->close(); }

void Socket::secure(const Certificate& certificate, std::function<void(error_code)> done) const {
  state_->context = certificate.context();
  state_->tls = std::make_unique<asio::ssl::stream<tcp::socket&>>(state_->plain, *state_->context);
  state_->tls->async_handshake(asio::ssl::stream_base::server, std::move(done));
}

void Socket::expire_after(std::optional<Duration> time) const {
  if (!time) {
    state_->deadline.expires_at(asio::steady_timer::time_point::max());
    return;
  }
  state_->deadline.expires_after(*time);
  state_->deadline.async_wait([weak = std::weak_ptr(state_)](error_code) {
    const auto state = weak.lock();
    if (state && state->deadline.expiry() <= std::chrono::steady_clock::now()) state->close();
  });
}

void Socket::stop_sending() const {
  if (state_->tls)
    return state_->tls->async_shutdown([state = state_](error_code) { state->close(); });
  error_code ignored;
  ignored = state_->plain.shutdown(tcp::socket::shutdown_send, ignored);
}

void Socket::read(asio::mutable_buffer into, Done done) const {
  if (state_->tls) return state_->tls->async_read_some(into, std::move(done));
  state_->plain.async_read_some(into, std::move(done));
}

void Socket::write(const std::array<asio::const_buffer, 4>& pieces, Done done) const {
  if (state_->tls) return state_->tls->async_write_some(pieces, std::move(done));
  state_->plain.async_write_some(pieces, std::move(done));
}

std::string text_of(const asio::ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  return address.to_string();
}

}  // namespace mudlark::net
