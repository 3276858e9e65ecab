#include <filesystem>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "faults/bounds.hpp"
#include "support/environment.hpp"
#include "support/old_games.hpp"
#include "support/test_server.hpp"

// The limits on connections, on a world's records and on triggers.
namespace mudlark::test {
namespace {

using std::chrono::steady_clock;
using testing::HasSubstr;
using testing::Not;

/// All that the server has to say so far. It refuses an unknown option only when it comes to it.
std::string answer_to(Stream& player, const std::string& sent) {
  player.send(sent + bytes({255, 253, 200}));
  return player.until(bytes({255, 252, 200}));
}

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

TEST_F(Bounds, ALineOverSsh) {
  if (Process("sh", {"-c", "command -v ssh"}).wait() != 0) GTEST_SKIP() << "ssh is not installed";
  serve(unpaced);
  cap(8 * mib);
  // A newcomer is let in with no password, and is then asked to choose one.
  const auto send = [&](const std::string& lines) {
    home.write("lines", lines);
    const std::string command = fmt::format(
        "ssh -T -F none -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "
        "-o BatchMode=yes -o PubkeyAuthentication=no -p {} ada@127.0.0.1 <{}",
        server->port("ssh"), home / "lines");
    return Process("sh", {"-c", command}).output.until_closed();
  };
  const std::string refusal = "over the limit of 4096 bytes";
  EXPECT_THAT(send(std::string(4096, 'a') + "\n"),
              AllOf(HasSubstr("Choose a password"), Not(HasSubstr(refusal))));
  EXPECT_THAT(send(std::string(4097, 'a') + "\n"), HasSubstr(refusal));
  send(std::string(16 * mib, 'a'));
  call().ask("x", "A name is");
}

TEST_F(Bounds, AnAccountsSshKeys) {
  Stream ada = serve(unpaced).at_menu("Ada");
  const auto add = [](char last) {
    return fmt::format("account key add ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI{}{}",
                       std::string(42, 'A'), last);
  };
  for (const char last : std::string_view("0123456789"))
    ada.ask(add(last) + "\na long password", "now lets you in");
  ada.ask(add('a'), "You have 10 keys, which is the most");
}

TEST_F(Bounds, AStudioRequestAndItsChanges) {
  world.with("1.wld", room(100) + "$\n");
  serve(unpaced).at_menu("Ada");
  ASSERT_EQ(run_mudlark({"admin", "grant", "ada", "--data", home / "data"}).status, 0);
  Stream tab = websocket(server->port("http"), "", "/studio/ws");
  tab.until("\r\n\r\n");
  const auto request = [](std::string_view method, std::string_view params, std::size_t size = 0) {
    std::string text =
        fmt::format(R"({{"type":"request","method":"{}","params":{{{}}}}})", method, params);
    text.resize(std::max(size, text.size()), ' ');
    return frame(text);
  };
  tab.send(frame(R"({"type":"hello"})") +
           request("sign_in", R"("name":"Ada","password":"a long password")"));
  tab.until(R"("account":"Ada")");
  tab.send(frame(R"({"type":"ping"})"));
  tab.until("pong");

  const auto check_draft = [&](std::size_t changes) {
    const std::string_view change = R"({"do":"set","field":"name","value":"Attic"})";
    tab.send(request("record",
                     fmt::format(R"("type":"room","key":"100","changes":[{}{}])", change,
                                 repeated(fmt::format(",{}", change), changes - 1)),
                     2 * mib));
    tab.until("Studio.Reply");
    return tab.until("\n");
  };
  EXPECT_THAT(check_draft(500), HasSubstr("Attic"));
  EXPECT_THAT(check_draft(501), HasSubstr("500 changes at most"));
  tab.send(request("world", "", 2 * mib + 1).substr(0, 20));
  EXPECT_THAT(tab.until_closed(), HasSubstr(bytes({0x88, 2, 0x03, 0xF1}))) << "1009: too big";
}

TEST_F(Bounds, AMessageToTheLanguageServer) {
  const auto answer_to_one_of = [&](std::size_t length, std::size_t memory) {
    const std::string request = R"({"id":1,"method":"shutdown"})";
    home.write("start", fmt::format("Content-Length: {}\r\n\r\n{}", length, request));
    const std::string command =
        fmt::format("(cat {}; head -c {} /dev/zero | tr '\\0' ' ') | {} {} lsp", home / "start",
                    length - request.size(),
                    can_cap ? fmt::format("prlimit --data={}", memory) : "", mudlark_program());
    return Process("sh", {"-c", command}).output.until_closed();
  };
  EXPECT_THAT(answer_to_one_of(128 * mib, 512 * mib), HasSubstr(R"("id":1)"));
  EXPECT_THAT(answer_to_one_of(128 * mib + 1, 32 * mib), HasSubstr("is too long"));
}

TEST_F(Bounds, AFileToImportOrToDraftFrom) {
  TbaLib lib;
  lib.add("Wren");
  const auto import = [&](std::size_t size, std::size_t memory) {
    lib.write("etc/hcontrol", "");
    std::filesystem::resize_file(lib / "etc/hcontrol", size);
    return run(memory, {"admin", "import", lib.path(), "--data", home / "data", "--dry-run"})
        .output;
  };
  const std::string refusal = "over the limit of 64 MiB";
  EXPECT_THAT(import(64 * mib, 256 * mib),
              AllOf(HasSubstr("etc/hcontrol"), Not(HasSubstr(refusal))));
  for (const std::size_t size : {64 * mib + 1, 64 * kib * mib}) {
    EXPECT_THAT(import(size, 64 * mib), HasSubstr(refusal));
    home.write("src/structs.h", "");
    std::filesystem::resize_file(home / "src/structs.h", size);
    EXPECT_THAT(run(64 * mib, {"ruleset", "draft", home / "src", "--output", home / "out"}).output,
                HasSubstr(refusal));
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
