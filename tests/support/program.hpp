#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "support/paths.hpp"

// For end-to-end tests: real processes and real sockets, on loopback.
namespace mudlark::test {

using Arguments = std::vector<std::string>;

/// A socket or a pipe. No wait is longer than a minute.
class Stream {
 public:
  explicit Stream(int descriptor) : descriptor_(descriptor) {}
  static Stream to_port(int port);
  Stream(Stream&& other) noexcept;
  ~Stream();

  void send(std::string_view bytes) const;
  /// Sends as much as the system will take at once, and returns how much that was.
  std::size_t offer(std::string_view bytes) const;
  /// All that comes up to the end of `wanted`. Throws if it does not come.
  std::string until(std::string_view wanted);
  std::string until_closed();
  std::string ask(std::string_view line, std::string_view wanted);

 private:
  bool read_more();

  int descriptor_;
  std::string unread_;
};

/// Asks for a WebSocket. The reply has not been read.
Stream websocket(int port, std::string_view more_headers = "", std::string_view path = "/ws");
/// A text message from a client, with a mask that changes nothing.
std::string frame(std::string_view text);

/// A child process, with its output and its errors on one stream. It does not outlive this.
class Process {
 public:
  Process(const std::string& program, const Arguments& arguments);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return pid_; }
  void signal(int number) const;
  /// The exit status; or the signal that ended it, negated.
  int wait();

 private:
  int start(const std::string& program, Arguments arguments);
  pid_t pid_ = 0;

 public:
  Stream output;
};

struct RunResult {
  int status;
  std::string output;
};

/// Whether it is on the PATH.
bool is_installed(const std::string& program);

std::string mudlark_program();
RunResult run_mudlark(const Arguments& arguments);

/// `mudlark serve`, ready, on ports that were free.
class LiveServer {
 public:
  explicit LiveServer(const std::string& data, const Arguments& more = {},
                      const std::string& program = mudlark_program());

  /// The port that the ready message gives after `label`.
  int port(std::string_view label = "telnet") const;
  /// Makes the account, unless it has been made.
  Stream at_menu(const std::string& name) const;
  /// Makes the character too, unless it has been made, and waits for the realm's prompt.
  Stream log_in(const std::string& name) const;

  Process process;
  std::string announcement;
};

}  // namespace mudlark::test
