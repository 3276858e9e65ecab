#include "net/door/supervisor.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/strings.hpp"
#include "base/time.hpp"
#include "net/door/child_process.hpp"

namespace mudlark::net::door {
namespace {

/// How long a door has to save and go, after a hang-up.
constexpr Duration grace = 3s;
constexpr int could_not_run = 127;

void report_problem(const std::string& trouble) {
  send(supervisor_socket, trouble.data(), trouble.size(), MSG_NOSIGNAL);
}

[[noreturn]] void exec_door(char** command) {
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setsid();
  if (isatty(STDIN_FILENO)) ioctl(STDIN_FILENO, TIOCSCTTY, 0);
  execvp(command[0], command);
  report_problem(fmt::format("could not be started ({}: {}) and ", command[0],
                             std::generic_category().message(errno)));
  _exit(could_not_run);
}

/// Returns the door's status, or nothing if it had to be given up on.
std::optional<int> wait_for(pid_t door, int signals) {
  using Steady = std::chrono::steady_clock;
  std::optional<Steady::time_point> deadline;
  while (!deadline || Steady::now() < *deadline) {
    std::array<pollfd, 2> watched{{{signals, POLLIN}, {deadline ? -1 : supervisor_socket, POLLIN}}};
    poll(watched.data(), watched.size(), deadline ? 100 : -1);
    signalfd_siginfo signal{.ssi_signo = SIGCHLD};
    if (watched[0].revents != 0 && read(signals, &signal, sizeof signal) < 0) break;

    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended == door) return status;
    }
    if (!deadline && (watched[1].revents != 0 || signal.ssi_signo != SIGCHLD)) {
      if (kill(-door, SIGHUP) != 0) kill(door, SIGHUP);  // It may not lead a group yet.
      deadline = Steady::now() + grace;
    }
  }
  return std::nullopt;
}

void kill_children() {
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const std::optional<int> process = parse_int(entry.path().filename().native());
    if (!process) continue;
    // "pid (name) state parent ...", where the name may hold anything.
    std::ostringstream text;
    text << std::ifstream(entry.path() / "stat").rdbuf();
    const std::string stat = text.str();
    const auto fields = split_words(std::string_view(stat).substr(stat.rfind(')') + 1));
    if (fields.size() > 1 && parse_int(fields[1]) == getpid()) kill(*process, SIGKILL);
  }
}

}  // namespace

int run_supervisor(char** command) {
  prctl(PR_SET_NAME, supervisor_name.data());  // NOLINT(bugprone-suspicious-stringview-data-usage)
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  fcntl(supervisor_socket, F_SETFD, FD_CLOEXEC);
  sigset_t awaited;
  sigemptyset(&awaited);
  for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGTERM}) sigaddset(&awaited, signal);
  pthread_sigmask(SIG_SETMASK, &awaited, nullptr);
  const FileDescriptor signals(signalfd(-1, &awaited, SFD_CLOEXEC));

  const pid_t door = signals ? fork() : -1;
  if (door == 0) exec_door(command);
  if (door < 0) {
    report_problem("could not be started: " + std::generic_category().message(errno));
    return 1;
  }
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, inherited_socket}) close(stream);

  const std::optional<int> status = wait_for(door, signals.number());
  // We are a subreaper, so each killed child's own children become ours.
  while (waitpid(-1, nullptr, WNOHANG) >= 0) {
    kill_children();
    waitpid(-1, nullptr, 0);
  }
  if (!status) {
    report_problem("ignored a hang-up, and was killed");
  } else if (WIFSIGNALED(*status) && WTERMSIG(*status) != SIGHUP) {
    report_problem(fmt::format("was killed by signal {}", WTERMSIG(*status)));
  } else if (WIFEXITED(*status) && WEXITSTATUS(*status) != 0) {
    report_problem(fmt::format("exited with status {}", WEXITSTATUS(*status)));
  }
  return 0;
}

}  // namespace mudlark::net::door
