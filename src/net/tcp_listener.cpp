#include "net/tcp_listener.hpp"

#include <array>
#include <memory>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "net/telnet/terminal.hpp"

namespace mudlark::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

/// How long a peer has to read its farewell.
constexpr Duration closing_time = 2s;

/// It lives as long as a read or write of its socket is pending.
class Connection : public Wire, public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, std::string address, const Services& services)
      : socket_(std::move(socket)),
        address_(std::move(address)),
        services_(services),
        terminal_(*this, services.hub) {}

  void start() {
    terminal_.start(services_.greet);
    read();
  }

  const std::string& address() const override { return address_; }
  std::size_t unsent() const override { return unsent_.size(); }

  void send(std::string_view bytes) override {
    if (closing_ || !socket_.is_open()) return;
    if (!unsent_.empty()) {
      unsent_ += bytes;
      return;
    }
    unsent_ = bytes.substr(write_some(bytes));
    if (!unsent_.empty()) drain();
  }

  // Closing with input unread would reset the stream, and the peer could lose its farewell. So we
  // only stop sending, and read on until the peer closes or its time is up.
  void close() override {
    closing_ = true;
    error_code ignored;
    if (unsent_.empty()) ignored = socket_.shutdown(tcp::socket::shutdown_send, ignored);
    services_.hub.timers.after(closing_time, [weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->abort();
    });
  }

  // The pending read then fails, and that hangs up, outside whichever turn called this.
  void abort() override {
    error_code ignored;
    ignored = socket_.close(ignored);
    unsent_ = std::string();
  }

 private:
  void read() {
    socket_.async_read_some(asio::buffer(input_),
                            [self = shared_from_this()](error_code error, std::size_t length) {
                              self->services_.hub.advance(self->services_.clock.now());
                              if (error) return self->finish();
                              self->terminal_.receive({self->input_.data(), length});
                              self->read();
                            });
  }

  /// Returns how many bytes are dealt with. If the stream is broken, that is all of them.
  std::size_t write_some(std::string_view bytes) {
    error_code error;
    const std::size_t written = socket_.write_some(asio::buffer(bytes.data(), bytes.size()), error);
    return !error || error == asio::error::would_block ? written : bytes.size();
  }

  void drain() {
    socket_.async_wait(tcp::socket::wait_write, [self = shared_from_this()](error_code error) {
      if (error || !self->socket_.is_open()) return;
      self->unsent_.erase(0, self->write_some(self->unsent_));
      if (!self->unsent_.empty()) return self->drain();
      self->unsent_.shrink_to_fit();
      if (self->closing_) self->close();
    });
  }

  void finish() {
    abort();
    terminal_.hang_up();
    services_.admission.leave(address_);
  }

  tcp::socket socket_;
  std::string address_;
  const Services& services_;
  telnet::Terminal terminal_;
  std::array<char, 1024> input_{};
  std::string unsent_;
  bool closing_ = false;
};

std::string text_of(const asio::ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  }
  return address.to_string();
}

}  // namespace

TcpListener::TcpListener(asio::io_context& io, const std::string& address, int port,
                         Services services)
    : acceptor_(io), services_(std::move(services)) {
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

std::string TcpListener::endpoint() const {
  const tcp::endpoint local = acceptor_.local_endpoint();
  const std::string address = local.address().to_string();
  return fmt::format("{}:{}", local.address().is_v6() ? "[" + address + "]" : address,
                     local.port());
}

void TcpListener::accept() {
  acceptor_.async_accept([this](error_code error, tcp::socket socket) {
    Hub& hub = services_.hub;
    hub.advance(services_.clock.now());
    if (error) {
      // Out of descriptors, most likely. Trying again at once would only spin.
      hub.log.warning("cannot accept a connection: {}", error.message());
      hub.timers.after(1s, [this] { accept(); });
      return;
    }
    admit(std::move(socket));
    accept();
  });
}

void TcpListener::admit(tcp::socket socket) {
  error_code error;
  const std::string address = text_of(socket.remote_endpoint(error).address());
  if (error || socket.non_blocking(true, error) || socket.set_option(tcp::no_delay(true), error) ||
      socket.set_option(tcp::socket::keep_alive(true), error)) {
    return;  // It has gone already.
  }
  if (const auto refusal = services_.admission.admit(address, services_.hub.limits)) {
    socket.write_some(asio::buffer(fmt::format("{}\r\n", *refusal)), error);
    return;
  }
  std::make_shared<Connection>(std::move(socket), address, services_)->start();
}

}  // namespace mudlark::net
