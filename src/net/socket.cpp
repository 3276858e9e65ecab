#include "net/socket.hpp"

#include <optional>

#include <boost/asio/post.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>

#include "net/certificate.hpp"

namespace mudlark::net {

using asio::ip::tcp;

namespace {

/// However little a read brings, it costs a system call.
constexpr std::size_t min_charge = 64;

TokenBucket input_rate_limit(const Limits& limits) {
  const double line = std::max(limits.line_bytes, Limits().line_bytes);
  const double seconds_saved = 4;
  const double per_second =
      line * std::max(limits.commands_per_second, Limits().commands_per_second);
  return {per_second, seconds_saved * per_second};
}

}  // namespace

struct Socket::State {
  State(tcp::socket accepted, std::string from,
        std::unique_ptr<ConnectionLimiter::Permit> its_permit, const Limits& limits)
      : plain(std::move(accepted)),
        address(std::move(from)),
        permit(std::move(its_permit)),
        deadline(plain.get_executor()),
        input(input_rate_limit(limits)) {}

  void close() {
    error_code ignored;
    ignored = plain.close(ignored);
  }

  tcp::socket plain;
  std::string address;
  std::unique_ptr<ConnectionLimiter::Permit> permit;
  asio::steady_timer deadline;
  TokenBucket input;
  bool overspent = false;
  std::shared_ptr<asio::ssl::context> context;
  std::unique_ptr<asio::ssl::stream<tcp::socket&>> tls;
};

Socket::Socket(tcp::socket tcp, std::string address,
               std::unique_ptr<ConnectionLimiter::Permit> permit, const Limits& limits)
    : state_(
          std::make_shared<State>(std::move(tcp), std::move(address), std::move(permit), limits)) {}

const std::string& Socket::address() const { return state_->address; }
ConnectionLimiter::Permit& Socket::permit() const { return *state_->permit; }
Socket::executor_type Socket::get_executor() const { return state_->plain.get_executor(); }
void Socket::close() const { state_->close(); }

bool Socket::is_secure() const { return state_->tls != nullptr; }

int Socket::release() const {
  state_->permit.reset();
  error_code error;
  const int descriptor = state_->plain.release(error);
  return error ? -1 : descriptor;
}

void Socket::charge(std::size_t bytes) const {
  const auto now = TokenBucket::Clock::now();
  state_->input.spend(static_cast<double>(bytes), now);
  state_->overspent = state_->input.next() > now;
}

int Socket::descriptor() const { return state_->plain.native_handle(); }

void Socket::wait(asio::socket_base::wait_type readiness, std::function<void()> then) const {
  state_->plain.async_wait(readiness, [then = std::move(then)](error_code) { then(); });
}

void Socket::when_within_rate(std::function<void()> then) const {
  if (!std::exchange(state_->overspent, false)) return asio::post(get_executor(), std::move(then));
  auto pause = std::make_shared<asio::steady_timer>(get_executor(), state_->input.next());
  pause->async_wait([pause, then = std::move(then)](error_code) { then(); });
}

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
  if (state_->overspent)
    return when_within_rate(
        [self = *this, into, done = std::move(done)] { self.read(into, done); });
  auto counted = [self = *this, done = std::move(done)](error_code error, std::size_t length) {
    self.charge(std::max(length, min_charge));
    done(error, length);
  };
  if (state_->tls) return state_->tls->async_read_some(into, std::move(counted));
  state_->plain.async_read_some(into, std::move(counted));
}

void Socket::write(const std::array<asio::const_buffer, 4>& pieces, Done done) const {
  if (state_->tls) return state_->tls->async_write_some(pieces, std::move(done));
  state_->plain.async_write_some(pieces, std::move(done));
}

std::size_t Socket::write_at_once(std::string_view bytes) const {
  error_code ignored;
  return state_->tls ? 0 : state_->plain.send(asio::buffer(bytes), 0, ignored);
}

std::string text_of(const asio::ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  return address.to_string();
}

}  // namespace mudlark::net
