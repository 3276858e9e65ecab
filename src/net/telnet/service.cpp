#include "net/telnet/service.hpp"

#include "net/telnet/terminal.hpp"

namespace mudlark::net::telnet {
namespace {

class TelnetConnection : public Connection {
 public:
  TelnetConnection(const Socket& socket, const Reception& reception, const Clock& clock)
      : Connection(socket, socket.address(), reception.hub, clock), terminal_(*this, reception) {}

  void start() {
    catch_up();
    terminal_.start();
    read();
  }

 private:
  void read() {
    socket().read(asio::buffer(input_),
                  [this, alive = shared_from_this()](error_code error, std::size_t length) {
                    catch_up();
                    if (error) {
                      abort();
                      return terminal_.hang_up();
                    }
                    terminal_.receive({input_.data(), length});
                    read();
                  });
  }

  void write(asio::const_buffer bytes, Socket::Done done) override {
    socket().write({bytes}, std::move(done));
  }
  void finish() override { socket().stop_sending(); }

  Terminal terminal_;
  std::array<char, 1024> input_{};
};

}  // namespace

void serve(const Socket& socket, const Reception& reception, const Clock& clock) {
  socket.expire_after(std::nullopt);
  std::make_shared<TelnetConnection>(socket, reception, clock)->start();
}

}  // namespace mudlark::net::telnet
