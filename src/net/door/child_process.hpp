#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <sys/types.h>

#include "base/file_descriptor.hpp"

// Starts a door or an IGM as a child process.
namespace mudlark::net::door {

/// A program to run, with no shell.
struct ProcessSpec {
  enum class Stdio : std::uint8_t {
    terminal,  ///< Its standard input and output are a terminal of its own.
    socket,    ///< It inherits a socket, as `inherited_socket`.
    none,
  };

  std::vector<std::string> command;
  std::string folder;
  Stdio stdio = Stdio::terminal;
  bool echoes = true;                    ///< Whether its terminal does so at first.
  std::vector<std::string> environment;  ///< NAME=value, over what we have.
  std::string error_file;                ///< Where its errors are added. Empty for where ours go.
};

constexpr int inherited_socket = 3;

/// A running program. Neither it nor anything that it starts outlives this, or this process:
/// see supervisor.hpp.
class ChildProcess {
 public:
  /// Throws Failure.
  explicit ChildProcess(const ProcessSpec& program);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// The bytes to and from the program. It never blocks.
  int stream() const { return stream_.number(); }
  /// Becomes readable when everything has ended.
  int control_socket() const { return control_socket_.number(); }

  /// Tells the program that its caller has gone. If it stays, it is soon killed.
  void hang_up() const;
  /// Waits for the end, and returns what went wrong, as "was killed by signal 11", or nothing.
  std::string finish();

 private:
  FileDescriptor stream_;
  FileDescriptor control_socket_;
  pid_t supervisor_ = 0;
};

/// Reads what is waiting. Returns an empty string if nothing is, and nullopt at the end of the
/// stream.
std::optional<std::string> read_some(int descriptor);
/// Keys that a program has no room for are dropped, as they would be by a serial port.
void write_keys(int descriptor, std::string_view keys);

}  // namespace mudlark::net::door
