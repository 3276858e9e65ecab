#include "net/listener.hpp"

#include "base/temporary_failure.hpp"

namespace mudlark::net {

using asio::ip::tcp;

tcp::endpoint endpoint_at(const std::string& address, int port) {
  error_code error;
  const auto ip = asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, error);
  if (error) throw Failure(address + " is not an IP address, such as 127.0.0.1, 0.0.0.0 or ::");
  return {ip, static_cast<std::uint16_t>(port)};
}

tcp::acceptor listen_at(asio::io_context& io, const tcp::endpoint& endpoint) {
  try {
    return {io, endpoint};
  } catch (const boost::system::system_error& refusal) {
    const std::string message =
        fmt::format("cannot listen on {} port {}: {}", endpoint.address().to_string(),
                    endpoint.port(), refusal.code().message());
    // At boot, the machine may not have its address yet.
    if (refusal.code() == boost::system::errc::address_in_use ||
        refusal.code() == boost::system::errc::address_not_available)
      throw TemporaryFailure(message);
    throw Failure(message);
  }
}

Listener::Listener(tcp::acceptor acceptor, Hub& hub, ConnectionLimiter& limiter,
                   const Certificate* certificate, Protocol protocol)
    : acceptor_(std::move(acceptor)),
      hub_(hub),
      limiter_(limiter),
      certificate_(certificate),
      protocol_(std::move(protocol)) {
  accept();
}

void Listener::accept() {
  acceptor_.async_accept([this](error_code error, tcp::socket tcp) {
    if (!acceptor_.is_open()) return;
    if (error) {
      // The whole system is short of something. Trying again at once would only spin.
      warn(error.message());
      hub_.timers.after(1s, [this] { accept(); });
      return;
    }
    admit(std::move(tcp));
    accept();
  });
}

void Listener::admit(tcp::socket tcp) {
  error_code error;
  const std::string address = text_of(tcp.remote_endpoint(error).address());
  if (error || tcp.non_blocking(true, error) || tcp.set_option(tcp::no_delay(true), error) ||
      tcp.set_option(tcp::socket::keep_alive(true), error)) {
    return;  // It has gone already.
  }
  // A TLS client is given no reason, since the handshake is the cost that the limits are there to
  // avoid.
  const auto refuse = [&](std::string_view reason) {
    if (!certificate_) tcp.write_some(asio::buffer(protocol_.refusal(reason)), error);
  };
  if (limiter_.is_spare(tcp.native_handle())) {
    warn("the limit on open files is nearly reached; raise it with `ulimit -n` or LimitNOFILE");
    return refuse(ConnectionLimiter::full);
  }
  auto permit = limiter_.admit(hub_.limits);
  if (!permit) {
    warn("there are as many as `connections` under [limits] allows");
    return refuse(ConnectionLimiter::full);
  }
  if (!protocol_.proxies.contains(address) && !permit->claim(address, hub_.limits))
    return refuse(ConnectionLimiter::crowded);

  const Socket socket(std::move(tcp), address, std::move(permit), hub_.limits);
  if (!certificate_) return protocol_.serve(socket);
  socket.expire_after(hub_.limits.peer_time);
  socket.secure(*certificate_, [this, socket](error_code failure) {
    if (!failure) protocol_.serve(socket);
  });
}

/// At most once a minute, or a client that kept connecting could fill the disk with log entries.
void Listener::warn(std::string_view trouble) {
  if (hub_.timers.now() < next_warning_) return;
  next_warning_ = hub_.timers.now() + 1min;
  hub_.log.warning("new connections are being turned away: {}", trouble);
}

}  // namespace mudlark::net
