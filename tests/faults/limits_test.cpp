#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "support/environment.hpp"
#include "support/program.hpp"
#include "support/test_server.hpp"
#include "support/worlds.hpp"

// Each limit is tried at its bound and past it, on the real program, under a cap on its memory.
// The numbers are the documented ones, written out.
namespace mudlark::test {
namespace {

using std::chrono::steady_clock;
using testing::HasSubstr;
using testing::Not;

constexpr std::size_t kib = 1024;
constexpr std::size_t mib = kib * kib;

#ifdef __SANITIZE_ADDRESS__
constexpr bool can_cap = false;
#else
constexpr bool can_cap = true;
#endif

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

/// All that the server has to say so far. It refuses an unknown option only when it comes to it.
std::string answer_to(Stream& player, const std::string& sent) {
  player.send(sent + bytes({255, 253, 200}));
  return player.until(bytes({255, 252, 200}));
}

class Bounds : public testing::Test {
 protected:
  /// Lets a flood be read as fast as it is sent.
  static constexpr std::string_view unpaced = "commands_per_second = 1000000\n";

  Bounds() { world.with("world.toml", "preset = 'none'\n"); }

  void TearDown() override {
    if (server) {
      server->process.signal(SIGTERM);
      EXPECT_THAT(server->process.output.until_closed(), Not(HasSubstr("bad_alloc")));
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
  void cap(std::size_t headroom) const {
    if (!can_cap) return;
    const std::string status = read_file(fmt::format("/proc/{}/status", server->process.id()));
    const rlimit max{std::stoul(status.substr(status.find("VmData:") + 7)) * kib + headroom,
                     RLIM_INFINITY};
    ASSERT_EQ(prlimit(server->process.id(), RLIMIT_DATA, &max, nullptr), 0);
  }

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

  /// Has the room run a script, and then lists its errors. A pebble runs `on_load` when it is made.
  std::string set_off(std::string_view body, std::string_view on_load = "") {
    world
        .with("1.trg", fmt::format("#100\nA test~\n2 c 100\ntry~\n{}\n~\n"
                                   "#101\nA test~\n1 n 100\n~\n{}\n~\n$\n",
                                   body, on_load))
        .with("1.wld", room(100) + "T 100\n$\n")
        .with("1.obj", object(100) + "T 101\n$\n");
    home.write("script", "/join Bea\ntry\n/join Ada level=34\nshow errors\n");
    return run(128 * mib, {"play", "--world", world.folder().path(), "--script", home / "script"})
        .output;
  }

  TestWorld world;
  TempFolder home;
  std::optional<LiveServer> server;
};

TEST_F(Bounds, ALine) {
  Stream ada = serve(unpaced).log_in("Ada");
  cap(4 * mib);
  const std::string longest = "say " + std::string(4096 - 5, 'a') + "z";
  EXPECT_THAT(ada.ask(longest, "z'"), Not(HasSubstr("over the limit")));
  // The refusal does not wait for the end of the line.
  ada.send(longest + "z");
  ada.until("over the limit of 4096 bytes");
  EXPECT_THAT(ada.ask(std::string(8 * mib, 'a') + "\nwhoami", "You are Ada"),
              Not(HasSubstr("aaa")));
}

TEST_F(Bounds, ASubnegotiation) {
  serve(unpaced);
  Stream caller = call();
  cap(4 * mib);
  answer_to(caller, bytes({255, 253, 201}));
  const auto ping = [&](std::size_t length) {
    std::string message = "Core.Ping";
    message.resize(length, ' ');
    return answer_to(caller, bytes({255, 250, 201}) + message + bytes({255, 240}));
  };
  EXPECT_THAT(ping(16 * kib), HasSubstr("Core.Ping"));
  EXPECT_THAT(ping(16 * kib + 1) + ping(8 * mib),
              AllOf(Not(HasSubstr("Core.Ping")), Not(HasSubstr("Your name"))));
  EXPECT_THAT(ping(9), HasSubstr("Core.Ping"));
}

TEST_F(Bounds, AWebSocketMessage) {
  serve();
  cap(4 * mib);
  for (const std::size_t too_long : {64 * kib + 1, 8 * mib}) {
    Stream tab = websocket(server->port("http"));
    tab.until("\r\n\r\n");
    std::string hello = R"({"type":"hello"})";
    hello.resize(64 * kib, ' ');
    tab.send(frame(hello));
    tab.until("Your name");
    tab.send(frame(std::string(too_long, ' ')).substr(0, 20));
    EXPECT_THAT(tab.until_closed(), HasSubstr(bytes({0x88, 2, 0x03, 0xF1}))) << "1009: too big";
  }
}

TEST_F(Bounds, CommandsInABurstInASecondAndInTheQueue) {
  serve();
  cap(4 * mib);
  Stream eager = call();
  const auto began = steady_clock::now();
  const std::string at_once = answer_to(eager, repeated("x\n", 30 + 100));
  EXPECT_EQ(occurrences(at_once, "A name is"), 30);
  EXPECT_THAT(at_once, Not(HasSubstr("waiting")));
  for (int more = 0; more < 5; ++more) eager.until("A name is");
  EXPECT_GE(steady_clock::now() - began, 450ms);

  Stream greedy = call();
  EXPECT_THAT(answer_to(greedy, repeated("x\n", 30 + 101)),
              HasSubstr("You have 100 commands waiting. More are ignored"));
}

TEST_F(Bounds, UnsentOutput) {
  world.with("1.wld", room(100, fmt::format("E\nsmall~\n{}END~\nE\nlarge~\n{}~\n",
                                            std::string(mib - kib, 'a'), std::string(mib, 'a'))) +
                          "$\n");
  Stream ada = serve(unpaced).log_in("Ada");
  ada.ask("look small", "END");
  EXPECT_THAT(ada.ask("whoami", "You are Ada"), Not(HasSubstr("aaa")));
  // The longest description that a world may have arrives, but not two more on top of it.
  ada.ask("look large", "aaa\r\n");
  ada.send("look large\nlook large\nlook small\n");
  EXPECT_THAT(ada.until_closed(), Not(HasSubstr("END")));
  server->process.output.until("was cut off");

  // One who asks for three times the cap, and reads none of it.
  Stream again = server->at_menu("Ada");
  again.ask("realm", "You pick up where you left off");
  again.send(repeated("look small\n", 96));
  server->process.output.until("is not reading its output, and was cut off");
}

TEST_F(Bounds, Connections) {
  const int max = int_from_environment("MUDLARK_CONNECTIONS", 300);
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  if (std::cmp_less(files.rlim_max, max + 100)) GTEST_SKIP() << "too few open files are allowed";
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  serve(
      fmt::format("connections = {}\nconnections_per_address = 1000000\nlogin_time = '1h'\n", max));
  cap(4 * mib + 16 * kib * static_cast<std::size_t>(max));
  std::deque<Stream> callers;
  while (std::ssize(callers) < max) callers.push_back(call());
  EXPECT_THAT(Stream::to_port(server->port()).until_closed(), HasSubstr("The server is full"));
  callers.front().ask("x", "A name is");
}

TEST_F(Bounds, ConnectionsFromOneAddress) {
  serve();
  cap(4 * mib);
  std::deque<Stream> callers;
  while (callers.size() < 32) callers.push_back(call());
  EXPECT_THAT(Stream::to_port(server->port()).until_closed(),
              HasSubstr("too many connections from your address"));
  callers.back().ask("x", "A name is");
}

// Login.MustBeDoneInTime tries the usual two minutes, on a clock of its own.
TEST_F(Bounds, TimeToLogIn) {
  serve("login_time = '1s'\n");
  const auto began = steady_clock::now();
  Stream dawdler = call();
  dawdler.ask("Ada", "Choose a password");
  EXPECT_THAT(dawdler.until_closed(), HasSubstr("That took too long"));
  EXPECT_GE(steady_clock::now() - began, 950ms);
}

TEST_F(Bounds, WrongPasswords) {
  serve("password_delay = '1s'\n").at_menu("Ada");
  const auto began = steady_clock::now();
  call().ask("Ada\nfirst guess", "not the password");
  std::deque<Stream> guessers;
  while (guessers.size() < 8) guessers.push_back(call());
  for (const Stream& guesser : guessers) guesser.send("Ada\nanother guess\n");
  int refused = 0;
  for (Stream& guesser : guessers) {
    guesser.until("Password: ");
    guesser.until("password");
    refused += guesser.until(" ") == "s. ";
  }
  EXPECT_GT(refused, 0) << "those who would wait too long are told of too many wrong passwords";
  EXPECT_GE(steady_clock::now() - began, 950ms);
}

TEST_F(Bounds, AWorldFile) {
  std::string rooms;
  for (int vnum = 100; vnum < 163; ++vnum)
    rooms += room(vnum, fmt::format("E\nwall~\n{}~\n", std::string(mib, 'a')));
  rooms += "$\n";
  rooms.resize(64 * mib, '\n');
  world.with("1.wld", rooms);
  EXPECT_THAT(check(256 * mib).output, AllOf(HasSubstr("63 rooms"), HasSubstr("0 errors")));
  if (can_cap) {
    const RunResult starved = check(32 * mib);
    EXPECT_EQ(starved.status, 2);
    EXPECT_THAT(starved.output, HasSubstr("memory"));
  }

  for (const std::uintmax_t size : {64 * mib + 1, 64 * kib * mib}) {
    std::filesystem::resize_file(world.folder() / "world/wld/1.wld", size);
    const RunResult ran = check(32 * mib);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.output, HasSubstr("1.wld: error: it is over the limit of 64 MiB"));
  }
}

TEST_F(Bounds, AString) {
  const auto with_wall = [](int vnum, std::size_t length) {
    return room(vnum, fmt::format("E\nwall~\n{}~\n", std::string(length, 'a')));
  };
  world.with("1.wld", with_wall(100, mib) + with_wall(101, mib + 1) + room(102) + "$\n");
  EXPECT_THAT(check(32 * mib).output, AllOf(HasSubstr("room 101"), HasSubstr("1 MiB"),
                                            HasSubstr("2 rooms"), HasSubstr("1 error,")));
}

TEST_F(Bounds, ContainersInContainers) {
  std::string objects;
  std::string resets;
  for (int box = 0; box <= 33; ++box) {
    objects +=
        fmt::format("#{0}\nbox{1:02}~\nbox {1}~\nA box is here.~\n~\n15 0 a\n99 0 -1 0\n0 1 0\n",
                    100 + box, box);
    resets += fmt::format("O 0 {} 1 100\n", 100 + box);
  }
  world.with("1.obj", objects + "$\n").resets(resets);
  Stream ada = serve(unpaced).log_in("Ada");
  ada.ask("get box00", "box 0");
  for (int box = 1; box <= 32; ++box)
    ada.ask(fmt::format("get box{0:02}\nput box{1:02} box{0:02}", box, box - 1), "You put");
  EXPECT_THAT(ada.ask("get box33\nput box32 box33\nwhoami", "You are Ada"),
              AllOf(HasSubstr("too many containers"), Not(HasSubstr("You put"))));

  // So deep a record must also be read back.
  Stream again = serve(unpaced).log_in("Ada");
  for (int box = 31; box >= 0; --box)
    again.ask(fmt::format("get box{:02} box{:02}\ndrop box{:02}", box, box + 1, box + 1),
              fmt::format("box {} from", box));
}

TEST_F(Bounds, AScriptsSteps) {
  // A line of plain words is two steps.
  const auto script = [](std::size_t lines) { return repeated("nop\n", lines) + "wecho The end."; };
  EXPECT_THAT(set_off(script(49'999)), AllOf(HasSubstr("The end."), Not(HasSubstr("was stopped"))));
  EXPECT_THAT(set_off(script(50'000)),
              AllOf(HasSubstr("stopped after 100,000 steps"), Not(HasSubstr("The end."))));
}

TEST_F(Bounds, TriggersThatSetEachOtherOff) {
  const std::string seen = set_off("wecho Deeper.\nwload obj 100", "oecho Deeper.\noload obj 100");
  EXPECT_EQ(occurrences(seen, "Deeper."), 10);
  EXPECT_THAT(seen, HasSubstr("10 triggers"));
}

}  // namespace
}  // namespace mudlark::test
