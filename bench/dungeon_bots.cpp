// Plays the runs that `populate` saved, in terminals of 80 by 24, on a server on 127.0.0.1.
// Usage: dungeon_bots PORT SECONDS < KEYS
// It prints a line when all have settled to two keys a second, and its counts at the end.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include "base/file_descriptor.hpp"
#include "base/strings.hpp"

namespace {

using namespace std::literals;
using Clock = std::chrono::steady_clock;

std::string bytes_of(const std::string& key) {
  static const std::map<std::string, std::string> named{
      {"up", "\x1b[A"},   {"down", "\x1b[B"}, {"right", "\x1b[C"},    {"left", "\x1b[D"},
      {"home", "\x1b[H"}, {"end", "\x1b[F"},  {"page up", "\x1b[5~"}, {"page down", "\x1b[6~"},
      {"enter", "\r"},    {"escape", "\x1b"}};
  if (named.contains(key)) return named.at(key);
  return key.size() > 1 ? key.substr(1) + "\r" : key;  // An answer in words.
}

class DungeonBot {
 public:
  DungeonBot(int port, const std::string& script)
      : socket_(socket(AF_INET, SOCK_STREAM, 0)), keys_(script) {
    sockaddr_in server{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    const int on = 1;
    setsockopt(socket_.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (connect(socket_.number(), reinterpret_cast<sockaddr*>(&server), sizeof server) != 0) return;
    say("\xff\xfb\x18\xff\xfa\x18\0XTERM\xff\xf0\xff\xfd\x03"s + next() +
        "\r\nloadtest\r\ndungeon\r\nplay\r\n");
  }

  /// Returns whether a screen was drawn since the last key.
  bool press() {
    std::array<char, 65536> heard;
    const ssize_t length = recv(socket_.number(), heard.data(), heard.size(), MSG_DONTWAIT);
    say(bytes_of(next()));
    return length > 0 && std::count(heard.begin(), heard.begin() + length, 'H') > 0;
  }

 private:
  std::string next() {
    std::string word;
    return std::getline(keys_, word, '\t') ? word : "5";
  }
  void say(const std::string& bytes) const {
    send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  mudlark::FileDescriptor socket_;
  std::istringstream keys_;
};

}  // namespace

int main(int argc, char** argv) {
  const auto port = mudlark::parse_int(argc == 3 ? argv[1] : "");
  const auto seconds = mudlark::parse_int(argc == 3 ? argv[2] : "");
  if (!port || !seconds) return 2;
  std::vector<DungeonBot> bots;
  for (std::string script; std::getline(std::cin, script);) bots.emplace_back(*port, script);
  std::this_thread::sleep_for(3s);

  // A run is saved whole every 200 keys, so each is first taken a different way toward that.
  for (std::size_t round = 0; round < 200; ++round) {
    for (std::size_t i = 0; i < bots.size(); ++i) {
      if (i % 200 > round) bots[i].press();
    }
    std::this_thread::sleep_for(60ms);
  }
  fmt::print("{{}}\n");
  static_cast<void>(std::fflush(stdout));

  int keys = 0;
  int frames = 0;
  auto next = Clock::now();
  for (const auto end = next + std::chrono::seconds(*seconds); next < end && !bots.empty();) {
    for (DungeonBot& bot : bots) {
      std::this_thread::sleep_until(next += 500'000us / bots.size());
      ++keys;
      frames += bot.press() ? 1 : 0;
    }
  }
  fmt::print("{{\"runs\": {}, \"keys\": {}, \"frames\": {}}}\n", bots.size(), keys, frames);
}
