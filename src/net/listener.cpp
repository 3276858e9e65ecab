#include "net/listener.hpp"

#include "base/failure.hpp"

namespace mudlark::net {

using asio::ip::tcp;

Listener::Listener(asio::io_context& io, const std::string& address, int port, Hub& hub,
                   Admission& admission, const Certificate* certificate, Protocol protocol)
    : acceptor_(io),
      hub_(hub),
      admission_(admission),
      certificate_(certificate),
      protocol_(std::move(protocol)) {
  error_code error;
  const auto ip = asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, error);
  if (error) throw Failure(address + " is not an IP address, such as 127.0.0.1, 0.0.0.0 or ::");
  try {
    acceptor_ = tcp::acceptor(io, {ip, static_cast<std::uint16_t>(port)});
  } catch (const boost::system::system_error& refusal) {
    throw Failure(
        fmt::format("cannot listen on {} port {}: {}", address, port, refusal.code().message()));
  }
  accept();
}

void Listener::accept() {
  acceptor_.async_accept([this](error_code error, tcp::socket tcp) {
    if (error) {
      // Out of descriptors, most likely. Trying again at once would only spin.
      hub_.log.warning("cannot accept a connection: {}", error.message());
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
  auto pass = admission_.admit(hub_.limits);
  if (!pass || (!protocol_.proxies.contains(address) && !pass->claim(address, hub_.limits))) {
    // A handshake just to give the reason would cost what the limit is there to save.
    if (!certificate_)
      tcp.write_some(asio::buffer(protocol_.refusal(pass ? Admission::crowded : Admission::full)),
                     error);
    return;
  }

  const Socket socket(std::move(tcp), address, std::move(pass));
  if (!certificate_) return protocol_.serve(socket);
  socket.expire_after(hub_.limits.peer_time);
  socket.secure(*certificate_, [this, socket](error_code failure) {
    if (!failure) protocol_.serve(socket);
  });
}

}  // namespace mudlark::net
