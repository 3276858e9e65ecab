#include "net/door/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <pty.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "net/door/supervisor.hpp"

namespace mudlark::net::door {
namespace {

struct Ends {
  FileDescriptor ours;
  FileDescriptor theirs;
};

/// A copy that is clear of the numbers that the child's descriptors will be moved to.
FileDescriptor duplicate_high(const FileDescriptor& descriptor) {
  FileDescriptor copy(fcntl(descriptor.number(), F_DUPFD_CLOEXEC, supervisor_socket + 1));
  if (!copy) throw_errno("copy a descriptor");
  return copy;
}

Ends socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throw_errno("make a socket");
  const Ends made{FileDescriptor(ends[0]), FileDescriptor(ends[1])};
  return {duplicate_high(made.ours), duplicate_high(made.theirs)};
}

/// It edits and echoes lines, until the program says otherwise, so that a plain script can be a
/// door. No key sends a signal or stops the output.
Ends terminal_pair(bool echoes) {
  std::array<int, 2> ends{};
  const winsize classic{.ws_row = 24, .ws_col = 80};
  if (openpty(ends.data(), &ends[1], nullptr, nullptr, &classic) != 0)
    throw_errno("make a terminal");
  const Ends made{FileDescriptor(ends[0]), FileDescriptor(ends[1])};
  termios modes{};
  tcgetattr(ends[1], &modes);
  modes.c_lflag &= ~static_cast<tcflag_t>(ISIG | ECHOCTL | (echoes ? 0 : ECHO));
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
  modes.c_cc[VERASE] = '\b';
  tcsetattr(ends[1], TCSANOW, &modes);
  return {duplicate_high(made.ours), duplicate_high(made.theirs)};
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& chosen) {
  std::vector<std::string> all = chosen;
  for (char** next = environ; *next; ++next) {
    const std::string_view entry = *next;
    const std::string_view name = entry.substr(0, entry.find('=') + 1);
    if (std::ranges::none_of(chosen, [&](const auto& one) { return one.starts_with(name); }))
      all.emplace_back(entry);
  }
  return all;
}

pid_t start_supervisor(const ProcessSpec& program, int stream, int control_socket) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, inherited_socket})
    posix_spawn_file_actions_addopen(&actions, standard, "/dev/null", O_RDWR, 0);
  if (program.stdio == ProcessSpec::Stdio::terminal) {
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO})
      posix_spawn_file_actions_adddup2(&actions, stream, standard);
  } else if (program.stdio == ProcessSpec::Stdio::socket) {
    posix_spawn_file_actions_adddup2(&actions, stream, inherited_socket);
  }
  if (!program.error_file.empty()) {
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, program.error_file.c_str(),
                                     O_WRONLY | O_CREAT | O_APPEND, 0666);
  }
  posix_spawn_file_actions_adddup2(&actions, control_socket, supervisor_socket);
  posix_spawn_file_actions_addclosefrom_np(&actions, supervisor_socket + 1);
  posix_spawn_file_actions_addchdir_np(&actions, program.folder.c_str());

  // In a session of its own, it is not killed along with our group.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

  std::vector<std::string> words = program.command;
  words.emplace(words.begin(), supervisor_name);
  std::vector<std::string> environment = environment_with(program.environment);
  pid_t supervisor = 0;
  const int error = posix_spawn(&supervisor, "/proc/self/exe", &actions, &attributes,
                                pointers_to(words).data(), pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) throw_errno("start a program in " + program.folder);
  return supervisor;
}

}  // namespace

ChildProcess::ChildProcess(const ProcessSpec& program) {
  Ends stream =
      program.stdio == ProcessSpec::Stdio::terminal ? terminal_pair(program.echoes) : socket_pair();
  Ends control_socket = socket_pair();
  supervisor_ = start_supervisor(program, stream.theirs.number(), control_socket.theirs.number());
  stream_ = std::move(stream.ours);
  control_socket_ = std::move(control_socket.ours);
  fcntl(stream_.number(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  hang_up();
  finish();
}

void ChildProcess::hang_up() const { shutdown(control_socket_.number(), SHUT_WR); }

std::string ChildProcess::finish() {
  if (supervisor_ == 0) return {};
  while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
  supervisor_ = 0;
  return read_some(control_socket_.number()).value_or("");
}

std::optional<std::string> read_some(int descriptor) {
  std::array<char, 4096> buffer{};
  const ssize_t length = read(descriptor, buffer.data(), buffer.size());
  if (length > 0) return std::string(buffer.data(), static_cast<std::size_t>(length));
  if (length < 0 && (errno == EAGAIN || errno == EINTR)) return "";
  return std::nullopt;
}

void write_keys(int descriptor, std::string_view keys) {
  [[maybe_unused]] const ssize_t taken = write(descriptor, keys.data(), keys.size());
}

}  // namespace mudlark::net::door
