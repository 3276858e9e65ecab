#include "support/program.hpp"

#include <array>
#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <netinet/in.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test_server.hpp"

namespace mudlark::test {
namespace {

Arguments serving(const std::string& data, const Arguments& more) {
  Arguments all{"serve", "--data", data, "--port", "0", "--web-port", "0", "--ssh-port", "0"};
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

}  // namespace

Stream Stream::to_port(int port) {
  Stream stream(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_in address{.sin_family = AF_INET,
                            .sin_port = htons(static_cast<std::uint16_t>(port)),
                            .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(stream.descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
    throw std::runtime_error("cannot connect");
  return stream;
}

Stream::Stream(Stream&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), unread_(std::move(other.unread_)) {}

Stream::~Stream() { close(descriptor_); }

void Stream::send(std::string_view bytes) const {
  ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

std::size_t Stream::offer(std::string_view bytes) const {
  const ssize_t taken =
      ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  return static_cast<std::size_t>(std::max<ssize_t>(taken, 0));
}

bool Stream::read_more() {
  pollfd waiting{.fd = descriptor_, .events = POLLIN};
  if (poll(&waiting, 1, 60'000) != 1) throw std::runtime_error("nothing came after: " + unread_);
  std::array<char, 4096> buffer{};
  const ssize_t length = read(descriptor_, buffer.data(), buffer.size());
  if (length > 0) unread_.append(buffer.data(), static_cast<std::size_t>(length));
  return length > 0;
}

std::string Stream::until(std::string_view wanted) {
  while (unread_.find(wanted) == std::string::npos) {
    if (!read_more()) throw std::runtime_error("no `" + std::string(wanted) + "` in: " + unread_);
  }
  std::string text = unread_.substr(0, unread_.find(wanted) + wanted.size());
  unread_.erase(0, text.size());
  return text;
}

std::string Stream::until_closed() {
  while (read_more()) continue;
  return std::exchange(unread_, {});
}

std::string Stream::ask(std::string_view line, std::string_view wanted) {
  send(std::string(line) + "\r\n");
  return until(wanted);
}

std::string frame(std::string_view text) {
  const auto size = static_cast<int>(text.size());
  return (size < 126 ? bytes({0x81, 0x80 | size})
                     : bytes({0x81, 0xFF, 0, 0, 0, 0, 0, size >> 16, size >> 8, size})) +
         bytes({0, 0, 0, 0}).append(text);
}

Stream websocket(int port, std::string_view more_headers, std::string_view path) {
  Stream stream = Stream::to_port(port);
  stream.send(fmt::format(
      "GET {} HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n{}\r\n",
      path, more_headers));
  return stream;
}

Process::Process(const std::string& program, const Arguments& arguments)
    : output(start(program, arguments)) {}

int Process::start(const std::string& program, Arguments arguments) {
  arguments.insert(arguments.begin(), program);
  std::vector<char*> words;
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);

  std::array<int, 2> ends{};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int standard : {0, 1, 2})
    posix_spawn_file_actions_adddup2(&actions, ends[1], standard);
  const int error = posix_spawnp(&pid_, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error != 0) throw std::runtime_error("cannot run " + program);
  return ends[0];
}

Process::~Process() {
  if (pid_ == 0) return;
  signal(SIGKILL);
  wait();
}

void Process::signal(int number) const {
  if (pid_ != 0) kill(pid_, number);
}

int Process::wait() {
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

bool is_installed(const std::string& program) {
  return Process("sh", {"-c", "command -v " + program}).wait() == 0;
}

std::string mudlark_program() {
  return std::filesystem::canonical("/proc/self/exe").replace_filename("mudlark");
}

RunResult run_mudlark(const Arguments& arguments) {
  Process process(mudlark_program(), arguments);
  std::string output = process.output.until_closed();
  return {process.wait(), std::move(output)};
}

LiveServer::LiveServer(const std::string& data, const Arguments& more, const std::string& program)
    : process(program, serving(data, more)),
      announcement(process.output.until("Mudlark is ready")) {
  announcement += process.output.until("\n");
}

int LiveServer::port(std::string_view label) const {
  const std::size_t at = announcement.find(label, announcement.find("Mudlark is ready"));
  const std::string_view address = "127.0.0.1:";
  return std::stoi(announcement.substr(announcement.find(address, at) + address.size()));
}

Stream LiveServer::at_menu(const std::string& name) const {
  Stream player = Stream::to_port(port());
  player.until("Your name: ");
  const bool is_new = player.ask(name, "assword: ").find("is new here") != std::string::npos;
  player.ask(is_new ? "a long password\na long password" : "a long password", "Which game? ");
  return player;
}

Stream LiveServer::log_in(const std::string& name) const {
  Stream player = at_menu(name);
  // Both the question of sex and the realm's prompt end in a go-ahead.
  player.until("\xff\xf9");
  if (player.ask("realm", "\xff\xf9").find("or neither?") != std::string::npos)
    player.ask("m\nw", "V > ");
  return player;
}

}  // namespace mudlark::test
