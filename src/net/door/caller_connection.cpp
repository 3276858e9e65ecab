#include "net/door/caller_connection.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <vector>

#include <fmt/core.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/door/child_process.hpp"

namespace mudlark::net::door {
namespace {

/// The descriptor is shared with the BBS, so its flags are left alone. This much fits without
/// blocking once it is said to be writable.
constexpr std::size_t bytes_at_once = 1024;

int poll_timeout(Duration timeout) {
  return static_cast<int>(std::clamp<Duration>(timeout, 0ms, 24h).count());
}

FileDescriptor catch_hang_ups() {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  sigset_t caught;
  sigemptyset(&caught);
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) sigaddset(&caught, signal);
  pthread_sigmask(SIG_BLOCK, &caught, nullptr);
  return FileDescriptor(signalfd(-1, &caught, SFD_CLOEXEC));
}

}  // namespace

CallerConnection::CallerConnection(const Options& options)
    : options_(options),
      in_(options.socket.value_or(STDIN_FILENO)),
      out_(options.socket.value_or(STDOUT_FILENO)),
      signals_(catch_hang_ups()),
      input_(options.caller.encoding, Encoding::cp437),
      output_(Encoding::cp437, options.caller) {
  if (termios modes{}; tcgetattr(in_, &modes) == 0) {
    modes_found_ = modes;
    cfmakeraw(&modes);
    if (options.is_local) modes.c_lflag |= ISIG;
    tcsetattr(in_, TCSANOW, &modes);
  }
  if (options.telnet != Telnet::negotiate) return;
  using namespace telnet;
  for (const Option option : {Option::echo, Option::suppress_go_ahead})
    send(std::string{iac, byte(Command::will), byte(option)});
}

CallerConnection::~CallerConnection() {
  if (modes_found_) tcsetattr(in_, TCSANOW, &*modes_found_);
}

void CallerConnection::write(std::string_view bytes) {
  std::string fit = output_.feed(bytes);
  // Byte 255 is a blank in CP437, but a telnet link anywhere on the way would take it for a
  // command.
  std::ranges::replace(fit, telnet::iac, ' ');
  send(fit);
}

void CallerConnection::send(std::string_view bytes) {
  while (!bytes.empty() && !unwritable_) {
    std::array<pollfd, 2> watched{{{out_, POLLOUT}, {signals_.number(), POLLIN}}};
    poll(watched.data(), watched.size(), poll_timeout(options_.timeout));
    const bool ready = watched[0].revents != 0;
    const ssize_t length =
        ready ? ::write(out_, bytes.data(), std::min(bytes.size(), bytes_at_once)) : -1;
    if (length >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(length));
    } else if (!ready || errno != EAGAIN) {
      hung_up_ = unwritable_ = true;
      keys_.clear();
    }
  }
}

std::optional<int> CallerConnection::wait(Duration timeout, std::initializer_list<int> others) {
  std::vector<pollfd> watched{{hung_up_ || !keys_.empty() ? -1 : in_, POLLIN},
                              {hung_up_ ? -1 : signals_.number(), POLLIN}};
  for (const int other : others) watched.push_back({other, POLLIN});
  poll(watched.data(), watched.size(), poll_timeout(timeout));

  if (watched[1].revents != 0) {
    hung_up_ = true;
    keys_.clear();
  } else if (watched[0].revents != 0) {
    const std::optional<std::string> bytes = read_some(in_);
    hung_up_ = !bytes;
    if (bytes) options_.telnet == Telnet::off ? on_text(*bytes) : parser_.feed(*bytes, *this);
  }
  const auto ready = std::find_if(watched.begin() + 2, watched.end(),
                                  [](const pollfd& one) { return one.revents != 0; });
  return ready == watched.end() ? std::nullopt : std::optional(ready->fd);
}

void CallerConnection::on_text(std::string_view bytes) { keys_ += input_.feed(bytes); }

std::optional<char> CallerConnection::take_key() {
  if (keys_.empty()) return std::nullopt;
  const char key = keys_.front();
  keys_.erase(0, 1);
  return key;
}

bool is_connected_socket(int descriptor) {
  sockaddr_storage peer{};
  socklen_t length = sizeof peer;
  return getpeername(descriptor, reinterpret_cast<sockaddr*>(&peer), &length) == 0;
}

FileDescriptor connect_to_loopback(int port) {
  FileDescriptor connection(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_in address{.sin_family = AF_INET,
                            .sin_port = htons(static_cast<std::uint16_t>(port)),
                            .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(connection.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) !=
      0)
    throw_errno(fmt::format("connect to the BBS on port {}", port));
  return connection;
}

}  // namespace mudlark::net::door
