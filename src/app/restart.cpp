#include "app/restart.hpp"

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/output.hpp"
#include "base/strings.hpp"
#include "base/temporary_failure.hpp"

// The environment is touched only before the workers start, and after they have stopped.
// NOLINTBEGIN(concurrency-mt-unsafe)
namespace mudlark::app {
namespace {

/// It names a descriptor, of a file in memory: the state holds tokens, which must not reach a disk.
constexpr const char* variable = "MUDLARK_INHERITANCE";
constexpr const char* ports_variable = "MUDLARK_HELD_PORTS";
constexpr int version = 1;
constexpr Duration longest_check = 1min;

std::string reason(int error) { return std::generic_category().message(error); }

std::string path_of(int descriptor) { return fmt::format("/proc/self/fd/{}", descriptor); }

/// As this process was started. The first word is looked up again, so it finds the new program.
class CommandWords {
 public:
  explicit CommandWords(const std::vector<std::string>& more = {}) {
    std::ifstream own("/proc/self/cmdline");
    for (std::string word; std::getline(own, word, '\0');) words_.push_back(word);
    words_.insert(words_.end(), more.begin(), more.end());
    for (std::string& word : words_) pointers_.push_back(word.data());
    pointers_.push_back(nullptr);
  }

  const char* program() const { return pointers_.front(); }
  char* const* all() const { return pointers_.data(); }

 private:
  std::vector<std::string> words_;
  std::vector<char*> pointers_;
};

bool ends_well(pid_t child) {
  const auto deadline = std::chrono::steady_clock::now() + longest_check;
  int status = -1;
  while (waitpid(child, &status, WNOHANG) == 0) {
    if (std::chrono::steady_clock::now() > deadline) kill(child, SIGKILL);
    std::this_thread::sleep_for(10ms);
  }
  return status == 0;
}

/// Runs the next program with `--check`, and waits. Returns what was wrong, if anything was.
std::optional<std::string> check_new_program(const std::vector<int>& held_ports) {
  const CommandWords words({"--check"});
  std::string held = fmt::format("{}=0", ports_variable);  // Port 0 keeps it from being empty.
  for (const int port : held_ports) held += fmt::format(" {}", port);
  std::vector<char*> variables{held.data()};
  for (char** next = environ; *next; ++next) variables.push_back(*next);
  variables.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, words.program(), &actions, nullptr, words.all(), variables.data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return fmt::format("cannot run {}: {}", words.program(), reason(error));
  if (!ends_well(child)) return fmt::format("{} failed its check", words.program());
  return std::nullopt;
}

}  // namespace

document::object take_handover_state() {
  const std::string named = environment(variable);
  if (named.empty()) return {};
  const int descriptor = parse_int(named).value_or(-1);
  unsetenv(variable);
  std::ostringstream text;
  text << std::ifstream(path_of(descriptor)).rdbuf();
  close(descriptor);
  return document::read(text.str(), version);
}

std::optional<std::set<int>> ports_held_by_parent() {
  const std::string listed = environment(ports_variable);
  if (listed.empty()) return std::nullopt;
  std::set<int> ports;
  for (const std::string_view word : split_words(listed)) ports.insert(parse_int(word).value_or(0));
  return ports;
}

void Restart::begin(std::function<void(const std::string&)> refused) {
  if (std::exchange(checking_, true)) return;
  hub_.log.info("checking the program before a restart");
  worker_.run([this, held = server_.ports()] { problem_ = check_new_program(held); },
              [this, refused = std::move(refused)] { finish(refused); });
}

void Restart::finish(const std::function<void(const std::string&)>& refused) {
  checking_ = false;
  if (problem_ && refused) refused(*problem_);
  if (problem_) return hub_.log.error("not restarting: {}", *problem_);
  hub_.log.info("restarting");
  lobby_state = lobby_.pack();
  server_.hand_over(hub_);
}

void exec_restart(const net::HandoverState& handover) {
  close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
  for (const int descriptor : handover.descriptors) fcntl(descriptor, F_SETFD, 0);

  const CommandWords words;
  const int file = memfd_create("inheritance", 0);
  if (std::ofstream(path_of(file)) << document::write(handover.state, version) << std::flush) {
    setenv(variable, std::to_string(file).c_str(), 1);
    execvp(words.program(), words.all());
  }
  throw TemporaryFailure(
      fmt::format("cannot restart as {}: {}; everything is saved", words.program(), reason(errno)));
}

}  // namespace mudlark::app
// NOLINTEND(concurrency-mt-unsafe)
