#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>

#include <boost/asio/ip/tcp.hpp>

#include "net/connection_limiter.hpp"

// A TCP socket, with or without TLS.
namespace mudlark::net {

namespace asio = boost::asio;
using boost::system::error_code;

class Certificate;

/// An admitted TCP connection, with or without TLS. It is a stream in Asio's sense, and one type,
/// so that what is built on it is compiled once.
class Socket {
 public:
  using executor_type = asio::any_io_executor;
  using Done = std::function<void(error_code, std::size_t)>;

  Socket(asio::ip::tcp::socket tcp, std::string address,
         std::unique_ptr<ConnectionLimiter::Permit> permit, const Limits& limits);

  const std::string& address() const;
  ConnectionLimiter::Permit& permit() const;
  executor_type get_executor() const;

  /// Makes the TLS handshake. All that follows goes through it.
  void secure(const Certificate& certificate, std::function<void(error_code)> done) const;
  /// Closes the socket after so long, unless this is called again first.
  void expire_after(std::optional<Duration> time) const;
  /// Ends our half of the stream.
  void stop_sending() const;
  void close() const;

  bool is_secure() const;
  /// Gives up the permit, and returns the descriptor, still connected. It is -1 if the socket has
  /// closed.
  int release() const;

  /// Input is rate-limited in bytes, and reading pauses when a peer goes over. This adds `bytes` to
  /// the count, for short requests that cause a lot of work.
  void charge(std::size_t bytes) const;

  // For a library that reads and writes the descriptor itself. It must `charge` what it reads.
  int descriptor() const;
  void wait(asio::socket_base::wait_type readiness, std::function<void()> then) const;
  /// Calls `then` soon, or else when the peer may be read from again.
  void when_within_rate(std::function<void()> then) const;

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    read(first_of<asio::mutable_buffer>(buffers)[0], erased(std::forward<Handler>(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    write(first_of<asio::const_buffer>(buffers), erased(std::forward<Handler>(handler)));
  }

  void read(asio::mutable_buffer into, Done done) const;
  void write(const std::array<asio::const_buffer, 4>& pieces, Done done) const;
  /// How much the system took. It is none under TLS, or on an error, which `write` will report.
  std::size_t write_at_once(std::string_view bytes) const;

 private:
  template <class Buffer, class Buffers>
  static std::array<Buffer, 4> first_of(const Buffers& buffers) {
    std::array<Buffer, 4> first;
    std::size_t count = 0;
    const auto end = asio::buffer_sequence_end(buffers);
    for (auto next = asio::buffer_sequence_begin(buffers); next != end && count < first.size();
         ++next) {
      if (Buffer(*next).size() > 0) first.at(count++) = *next;
    }
    return first;
  }

  /// Asio's handlers can be moved, but not copied as a std::function must be.
  template <class Handler>
  static Done erased(Handler&& handler) {
    return [shared = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               error_code error, std::size_t length) { (*shared)(error, length); };
  }

  struct State;
  std::shared_ptr<State> state_;
};

/// An IPv4 address reads the same whether or not it came by IPv6.
std::string text_of(const asio::ip::address& address);

}  // namespace mudlark::net
