#pragma once

#include <memory>

#include "net/console.hpp"
#include "net/pace.hpp"
#include "net/socket.hpp"

// Queues output for a socket, and closes it cleanly.
namespace mudlark::net {

/// A transport over a socket. It lives as long as a read or a write of it is pending.
class Connection : public Transport, public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, std::string address, Hub& hub, Pace& pace)
      : socket_(std::move(socket)), address_(std::move(address)), hub_(hub), pace_(pace) {}

  const std::string& address() const final { return address_; }
  std::size_t unsent() const final {
    return aborted_ ? 0 : waiting_.size() + writing_.size() - written_;
  }
  void send(std::string_view bytes) final;
  void close() final;
  /// The pending read then fails, and that hangs up, outside whichever turn called this.
  void abort() final;

 protected:
  /// Writes some or all of `bytes`.
  virtual void write(asio::const_buffer bytes, Socket::Done done) = 0;
  /// Writes what it can without waiting, and returns how much that was.
  virtual std::size_t write_at_once(std::string_view /*bytes*/) { return 0; }
  /// Everything has been written, and nothing more will be.
  virtual void finish() = 0;

  const Socket& socket() const { return socket_; }
  /// Call before handing over input: the hub's clock stands still while nothing happens.
  void catch_up() { hub_.catch_up(pace_.now()); }
  /// Call after it: the reply then goes ahead of others' output, unless the server is busy.
  void answer();

 private:
  void start_writing();
  void write_more();

  Socket socket_;
  std::string address_;
  Hub& hub_;
  Pace& pace_;
  std::string writing_;
  std::size_t written_ = 0;
  std::string waiting_;
  bool closing_ = false;
  bool aborted_ = false;
};

}  // namespace mudlark::net
