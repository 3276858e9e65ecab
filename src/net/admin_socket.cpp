#include "net/admin_socket.hpp"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/failure.hpp"

namespace mudlark::net {
namespace {

constexpr std::size_t max_admin_request_bytes = 64UL * 1024;
/// How long a caller that stalls may hold up the next.
constexpr timeval admin_patience{.tv_sec = 5, .tv_usec = 0};

/// A socket's path is at most 107 bytes, so it is named by way of its folder's descriptor.
sockaddr_un admin_address(const FileDescriptor& folder) {
  sockaddr_un address{.sun_family = AF_UNIX};
  fmt::format("/proc/self/fd/{}/{}", folder.number(), AdminSocket::file_name)
      .copy(address.sun_path, sizeof address.sun_path - 1);
  return address;
}

const sockaddr* general(const sockaddr_un& address) {
  return reinterpret_cast<const sockaddr*>(&address);
}

/// Until the other end has finished, or something goes wrong.
std::string receive_all(const FileDescriptor& socket, std::size_t max_bytes) {
  std::string all;
  std::array<char, 4096> buffer{};
  for (ssize_t got = 0; all.size() <= max_bytes &&
                        (got = recv(socket.number(), buffer.data(), buffer.size(), 0)) > 0;)
    all.append(buffer.data(), static_cast<std::size_t>(got));
  return all;
}

void send_all(const FileDescriptor& socket, std::string_view bytes) {
  for (ssize_t sent = 0; !bytes.empty() && (sent = send(socket.number(), bytes.data(), bytes.size(),
                                                        MSG_NOSIGNAL)) > 0;)
    bytes.remove_prefix(static_cast<std::size_t>(sent));
  shutdown(socket.number(), SHUT_WR);
}

}  // namespace

AdminSocket::AdminSocket(const std::string& folder, Server& server, Handler handler)
    : server_(server),
      worker_(server.start_worker(1)),
      handler_(std::move(handler)),
      folder_(FileDescriptor::open(folder, O_PATH | O_DIRECTORY)),
      listener_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
  const sockaddr_un address = admin_address(folder_);
  unlink(address.sun_path);  // A server that was killed leaves its own.
  // Nobody can connect before `listen`, so the mode is in time.
  if (bind(listener_.number(), general(address), sizeof address) != 0 ||
      chmod(address.sun_path, S_IRUSR | S_IWUSR) != 0 || listen(listener_.number(), SOMAXCONN) != 0)
    throw_errno(fmt::format("listen at {}/{}", folder, file_name));
  server_.when_readable(listener_.number(), [this] { accept_next(); });
}

AdminSocket::~AdminSocket() { unlink(admin_address(folder_).sun_path); }

void AdminSocket::accept_next() {
  const auto caller =
      std::make_shared<FileDescriptor>(accept4(listener_.number(), nullptr, nullptr, SOCK_CLOEXEC));
  server_.when_readable(listener_.number(), [this] { accept_next(); });
  if (!*caller) return;
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(caller->number(), SOL_SOCKET, option, &admin_patience, sizeof admin_patience);
  const auto request = std::make_shared<std::string>();
  const Answer answer = [this, caller](std::string text) {
    worker_.run([caller, text = std::move(text)] { send_all(*caller, text); }, [] {});
  };
  worker_.run([caller, request] { *request = receive_all(*caller, max_admin_request_bytes); },
              [this, request, answer] { handler_(*request, answer); });
}

std::optional<std::string> ask_server(const std::string& folder, std::string_view request) {
  const FileDescriptor place = FileDescriptor::open(folder, O_PATH | O_DIRECTORY);
  const FileDescriptor link(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_un address = admin_address(place);
  if (connect(link.number(), general(address), sizeof address) != 0) {
    if (errno == ENOENT || errno == ECONNREFUSED) return std::nullopt;
    throw_errno(fmt::format("reach the server through {}/{}", folder, AdminSocket::file_name));
  }
  send_all(link, request);
  std::string answer = receive_all(link, std::string::npos);
  if (answer.empty())
    throw Failure("the server stopped before it answered, so that may or may not have been done");
  return answer;
}

}  // namespace mudlark::net
