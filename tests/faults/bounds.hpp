#pragma once

#include <csignal>
#include <optional>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/memory_cap.hpp"
#include "support/program.hpp"
#include "support/worlds.hpp"

// Each limit is tried at its bound and past it, on the real program, under a cap on its memory.
// The numbers are the documented ones, written out.
namespace mudlark::test {

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

inline int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

/// `shape` for each number from 1 to `count`, which stands for its @.
inline std::string numbered(std::string_view shape, std::size_t count) {
  const std::size_t at = shape.find('@');
  std::string all;
  for (std::size_t number = 1; number <= count; ++number)
    all += fmt::format("{}{}{}", shape.substr(0, at), number, shape.substr(at + 1));
  return all;
}

class Bounds : public testing::Test {
 protected:
  /// Lets a flood be read as fast as it is sent.
  static constexpr std::string_view unpaced = "commands_per_second = 1000000\n";

  Bounds() { world.with("world.toml", "preset = 'none'\n"); }

  void TearDown() override {
    if (server) {
      server->process.signal(SIGTERM);
      EXPECT_THAT(server->process.output.until_closed(),
                  testing::Not(testing::HasSubstr("bad_alloc")));
      EXPECT_EQ(server->process.wait(), 0);
    }
    if (!can_cap) GTEST_SKIP() << "tried without the memory cap, under which ASan cannot run";
  }

  LiveServer& serve(std::string_view limits = "") {
    home.write("server.toml", fmt::format("log_level = 'warning'\n[limits]\n{}", limits));
    server.emplace(home / "data",
                   Arguments{"--world", world.folder().path(), "--config", home / "server.toml"});
    cap(32 * mib);  // A password takes 19 to hash.
    return *server;
  }

  /// Allows the server so much more than it has now.
  void cap(std::size_t headroom) const { cap_memory(server->process.id(), headroom); }

  Stream call() const {
    Stream caller = Stream::to_port(server->port());
    caller.until("Your name: ");
    return caller;
  }

  /// Runs a tool, which may have so much memory in all.
  static RunResult run(std::size_t memory, Arguments arguments) {
    if (!can_cap) return run_mudlark(arguments);
    arguments.insert(arguments.begin(), {fmt::format("--data={}", memory), mudlark_program()});
    Process process("prlimit", arguments);
    std::string output = process.output.until_closed();
    return {process.wait(), std::move(output)};
  }

  RunResult check(std::size_t memory) const {
    return run(memory, {"check", world.folder().path()});
  }

  /// Runs a transcript on the world.
  std::string play(std::size_t memory, std::string_view script) const {
    home.write("script", script);
    return run(memory, {"play", "--world", world.folder().path(), "--script", home / "script"})
        .output;
  }

  /// Has the room run a script, and then lists its errors. A pebble runs `on_load` when it is made.
  std::string set_off(std::string_view body, std::string_view on_load = "") {
    world
        .with("1.trg", fmt::format("#100\nA test~\n2 c 100\ntry~\n{}\n~\n"
                                   "#101\nA test~\n1 n 100\n~\n{}\n~\n$\n",
                                   body, on_load))
        .with("1.wld", room(100) + "T 100\n$\n")
        .with("1.obj", object(100) + "T 101\n$\n");
    return play(128 * mib, "/join Bea\ntry\n/join Ada level=34\nshow errors\n");
  }

  TestWorld world;
  TempFolder home;
  std::optional<LiveServer> server;
};

}  // namespace mudlark::test
