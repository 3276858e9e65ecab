#include "net/telnet/telnet_connection.hpp"

#include <algorithm>

#include "net/telnet/terminal.hpp"

namespace mudlark::net::telnet {
namespace {

/// For pacing: three bytes of negotiation can ask for a listing, a redraw or a new compressor.
constexpr std::size_t command_charge = 128;

class TelnetConnection : public Connection {
 public:
  TelnetConnection(const Socket& socket, const ConnectionContext& context, Pace& pace)
      : Connection(socket, socket.address(), context.hub, pace), terminal_(*this, context) {}

  void start() {
    catch_up();
    terminal_.start();
    read();
  }

  void resume(const document::object& parked) {
    catch_up();
    terminal_.resume(document::object_at(parked, "terminal"), document::text_at(parked, "account"));
    read();
  }

  Parked park() {
    if (socket().is_secure()) return {};
    parking_ = std::make_unique<Parking>();
    return [this, alive = shared_from_this()]() -> std::optional<document::object> {
      if (parking_->descriptor < 0) return std::nullopt;
      return document::object{{"descriptor", parking_->descriptor},
                              {"address", address()},
                              {"terminal", terminal_.pack(parking_->unread)}};
    };
  }

 private:
  struct Parking {
    int descriptor = -1;
    std::string unread;  ///< From a read that was already under way.
  };

  void read() {
    socket().read(asio::buffer(input_),
                  [this, alive = shared_from_this()](error_code error, std::size_t length) {
                    catch_up();
                    if (!error) return take({input_.data(), length});
                    abort();
                    terminal_.hang_up();
                  });
  }

  void take(std::string_view bytes) {
    if (parking_) {
      parking_->unread = bytes;
      return;
    }
    if (const auto commands = std::ranges::count(bytes, iac); commands > 0)
      socket().charge(command_charge * static_cast<std::size_t>(commands));
    terminal_.receive(bytes);
    answer();

    read();
  }

  void write(asio::const_buffer bytes, Socket::Done done) override {
    socket().write({bytes}, std::move(done));
  }

  std::size_t write_at_once(std::string_view bytes) override {
    return socket().write_at_once(bytes);
  }

  void finish() override {
    if (!parking_) return socket().stop_sending();
    parking_->descriptor = socket().release();
  }

  Terminal terminal_;
  std::array<char, 1024> input_{};
  std::unique_ptr<Parking> parking_;
};

}  // namespace

void serve(const Socket& socket, const ConnectionContext& context, Pace& pace) {
  socket.expire_after(std::nullopt);
  std::make_shared<TelnetConnection>(socket, context, pace)->start();
}

Parked park(Transport& transport) {
  auto* connection = dynamic_cast<TelnetConnection*>(&transport);
  return connection ? connection->park() : Parked();
}

void resume(const Socket& socket, const document::object& parked, const ConnectionContext& context,
            Pace& pace) {
  std::make_shared<TelnetConnection>(socket, context, pace)->resume(parked);
}

}  // namespace mudlark::net::telnet
