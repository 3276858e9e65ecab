#include <csignal>
#include <filesystem>
#include <thread>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "app/server_fixture.hpp"
#include "asylum/files/locks.hpp"
#include "store/sqlite.hpp"
#include "support/paths.hpp"
#include "support/test_server.hpp"

// What an operator does to the real program, and what goes wrong around it.
namespace mudlark::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Operating : public ServerFixture {
 protected:
  /// By way of a link, so that a test can put another program in its place.
  LiveServer& serve(std::string_view settings = "") {
    server_program = program;
    fs::remove(program);
    fs::create_symlink(mudlark_program(), program);
    return ServerFixture::serve(settings);
  }

  void install(std::string_view script) const {
    fs::remove(program);
    home.write("mudlark", fmt::format("#!/bin/sh\n{}\n", script));
    fs::permissions(program, fs::perms::owner_all);
  }

  /// Returns what the server printed meanwhile.
  std::string restart() {
    server->process.signal(SIGUSR2);
    return server->process.output.until("Mudlark is ready");
  }

  void limit(decltype(RLIMIT_FSIZE) resource, rlim_t max) const {
    const rlimit limits{max, max};
    ASSERT_EQ(prlimit(server->process.id(), resource, &limits, nullptr), 0);
  }

  std::string get(std::string_view label, std::string_view path) const {
    Stream stream = Stream::to_port(server->port(label));
    stream.send(fmt::format("GET {} HTTP/1.0\r\n\r\n", path));
    return stream.until_closed();
  }

  static int coins_of(Stream& player) {
    player.ask("whoami\ngold", "You are Ada");
    player.until("You have ");
    return std::stoi(player.until(" coin"));
  }

  const std::string program = home / "mudlark";
};

TEST_F(Operating, ABackupOfARunningServerCanBeRestored) {
  Stream ada = serve().log_in("Ada");
  ada.ask("drop 3 coins", "You drop");
  EXPECT_EQ(run_mudlark({"admin", "backup", home / "copy", "--data", data}).status, 0);
  ada.ask("drop 5 coins", "You drop");
  const Arguments restore{"admin", "restore", home / "copy", "--data", data};
  EXPECT_THAT(run_mudlark(restore).output, HasSubstr("stop it first"));

  server.reset();  // By SIGKILL, which leaves a log of later commits beside the database.
  home.write("data/mudlark.db", std::string(5000, 'x'));
  EXPECT_THAT(run_mudlark(restore).output, HasSubstr("before-restore-1"));
  Stream again = serve().log_in("Ada");
  EXPECT_EQ(coins_of(again), 17);
  again.send("get coins\n");
  EXPECT_EQ(coins_of(again), 20);
}

TEST_F(Operating, ABackupWaitsForTheAsylumToFinishAChange) {
  serve();
  asylum::Locks locks(data + "/asylum");
  std::optional<asylum::Locks::Guard> turn(locks);
  home.write("data/asylum/NEWS.TXT", "half");
  Process backup(mudlark_program(), {"admin", "backup", home / "copy", "--data", data});
  std::this_thread::sleep_for(500ms);
  home.write("data/asylum/NEWS.TXT", "whole");
  turn.reset();
  EXPECT_EQ(backup.wait(), 0);
  EXPECT_EQ(read_file(home / "copy/asylum/NEWS.TXT"), "whole");
}

TEST_F(Operating, ABackupWithNoRoomLeavesNothingBehind) {
  serve().log_in("Ada");
  fs::create_directory(home / "backups");
  Process backup("sh", {"-c", R"(ulimit -f 8; exec "$@")", "sh", mudlark_program(), "admin",
                        "backup", home / "backups/copy", "--data", data});
  EXPECT_THAT(backup.output.until_closed(), HasSubstr("cannot write a copy"));
  EXPECT_EQ(backup.wait(), 2);
  EXPECT_TRUE(fs::is_empty(home / "backups"));
}

TEST_F(Operating, ARestartKeepsTelnetPlayersWhereTheyWere) {
  Stream ada = serve().log_in("Ada");
  Stream bea = server->at_menu("Bea");
  ada.ask("north", "The Drying Room");
  ada.send("who");
  install(fmt::format("echo The new program >&2; exec {} \"$@\"", mudlark_program()));
  EXPECT_THAT(restart(), HasSubstr("The new program"));
  ada.until("Please wait a moment");
  ada.until("The Drying Room");
  ada.ask("ami", "You are Ada");
  bea.until("Please wait a moment");
  bea.ask("tell ada Still here", "Which game? ");
  ada.until("Still here");

  restart();
  ada.ask("whoami", "You are Ada");
  server->log_in("Cat").ask("whoami", "You are Cat");
}

TEST_F(Operating, StaffCanRestartFromTheGameAndAreToldWhyNot) {
  Stream root = serve().log_in("Root");
  root.ask(server->announcement.substr(server->announcement.find("claim "), 20) + "\nwhoami",
           "You are Root");
  home.write("server.toml", "prot = 1\n");
  root.ask("copyover", "The server is not restarting");
  home.write("server.toml", "");
  root.ask("copyover", "Please wait a moment");
  server->process.output.until("Mudlark is ready");
  root.ask("whoami", "You are Root");
}

TEST_F(Operating, ARestartEndsLoginsThatAreUnderWay) {
  serve().log_in("Ada");
  Stream known = Stream::to_port(server->port());
  Stream fresh = Stream::to_port(server->port());
  known.ask("Ada", "Password: ");
  fresh.ask("Bea\na long password", "Repeat");
  restart();
  for (Stream* caller : {&known, &fresh}) {
    caller->send("whoami\n");
    EXPECT_THAT(caller->until_closed(),
                AllOf(HasSubstr("connect again"), Not(HasSubstr("You are"))));
  }
  Stream::to_port(server->port()).ask("Bea", "Bea is new here");
}

TEST_F(Operating, ARestartRemembersWhatAClientNegotiated) {
  Stream ada = serve().log_in("Ada");
  ada.send(bytes({255, 253, 201, 255, 250, 201}) + R"(Core.Supports.Set ["Room 1"])" +
           bytes({255, 240, 255, 253, 25}));
  ada.until("Room.Info");
  restart();
  ada.until("Please wait a moment");
  EXPECT_THAT(ada.until("V > " + bytes({255, 239})),
              AllOf(HasSubstr("Room.Info"), Not(HasSubstr("Char.Vitals"))));
}

TEST_F(Operating, ABrowsersTokenOutlastsARestartAndWorksOnce) {
  serve().log_in("Ada");
  const auto tab = [&](std::string_view token) {
    Stream stream = websocket(server->port("http"));
    stream.until("\r\n\r\n");
    stream.send(frame(fmt::format(R"({{"type":"hello","token":"{}"}})", token)));
    return stream;
  };
  Stream first = tab("");
  for (const char* line : {"Ada", "a long password", "realm"})
    first.send(frame(fmt::format(R"({{"type":"line","text":"{}"}})", line)));
  first.until(R"("Session.Token","value":")");
  std::string token = first.until("\"");
  token.pop_back();
  first.until("V > ");

  restart();
  EXPECT_THAT(first.until_closed(), AllOf(HasSubstr("restarting"), Not(HasSubstr("bye"))));
  EXPECT_THAT(tab(token).until("V > "), HasSubstr("The Receiving House"));
  tab(token).until("Your name");
}

TEST_F(Operating, ARestartThatWouldFailIsNotBegun) {
  Stream ada = serve().log_in("Ada");
  const auto refusal = [&] {
    server->process.signal(SIGUSR2);
    std::string log = server->process.output.until("not restarting");
    EXPECT_THAT(ada.ask("whoami", "You are Ada"), Not(HasSubstr("restarting")));
    return log + server->process.output.until("\n");
  };
  home.write("server.toml", "prot = 1\n");
  EXPECT_THAT(refusal(), HasSubstr("`port`"));
  home.write("server.toml", "world = 'absent'\n");
  EXPECT_THAT(refusal(), HasSubstr("absent"));
  install("kill -SEGV $$");
  EXPECT_THAT(refusal(), HasSubstr("failed its check"));
  fs::remove(program);
  EXPECT_THAT(refusal(), HasSubstr("cannot run"));
}

TEST_F(Operating, APortThatIsTakenRefusesARestartAndIsWorthRetryingAtAStart) {
  const LiveServer other(home / "other");
  const std::string taken = std::to_string(other.port());
  Stream ada = serve().log_in("Ada");
  home.write("server.toml", "monitor.port = " + taken);
  server->process.signal(SIGUSR2);
  EXPECT_THAT(server->process.output.until("not restarting"), HasSubstr("port " + taken));
  EXPECT_THAT(ada.ask("whoami", "You are Ada"), Not(HasSubstr("restarting")));

  Arguments third{"serve", "--data", home / "third", "--port", taken, "--web-port", "0"};
  EXPECT_EQ(run_mudlark(third).status, 1);
  third.emplace_back("--check");
  EXPECT_EQ(run_mudlark(third).status, 0) << "a running server may have the port";
  EXPECT_EQ(
      run_mudlark({"serve", "--data", home / "third", "--port", taken, "--web-port", taken}).status,
      2);
}

TEST_F(Operating, APortThatIsTakenAfterTheCheckPutsNobodyOut) {
  const LiveServer other(home / "other");
  Stream ada = serve().log_in("Ada");
  home.write("server.toml", fmt::format("monitor.port = {}", other.port()));
  install(fmt::format(R"(case "$*" in *--check) exit;; esac; exec {} "$@")", mudlark_program()));
  EXPECT_THAT(restart(), HasSubstr("going on without that port"));
  ada.ask("whoami", "You are Ada");
}

TEST_F(Operating, ARestartMayKeepAPortByItsNumber) {
  serve("monitor.port = 0");
  home.write("server.toml", fmt::format("monitor.port = {}", server->port("monitor")));
  restart();
  restart();
  EXPECT_THAT(get("monitor", "/healthz"), HasSubstr(" 200 "));
}

TEST_F(Operating, MetricsHaveAPortOfTheirOwnAndOnlyIfAskedFor) {
  EXPECT_THAT(serve().announcement, Not(HasSubstr("monitor")));
  serve("monitor.port = 0\nlimits.connections = 2\n");
  EXPECT_THAT(get("web", "/metrics"), HasSubstr(" 404 "));
  Stream ada = server->at_menu("Ada");
  Stream bea = server->at_menu("Bea");
  ada.ask("arena", "The Stands");

  EXPECT_THAT(get("monitor", "/healthz"), AllOf(HasSubstr(" 200 "), HasSubstr("\r\n\r\nok\n")));
  EXPECT_THAT(websocket(server->port("monitor")).until("\r\n"), HasSubstr(" 404 "));
  const std::string page = get("monitor", "/metrics");
  for (const char* line :
       {"mudlark_players{game=\"arena\"} 1", "mudlark_players{game=\"menu\"} 1",
        "mudlark_players{game=\"realm\"} 0", "mudlark_connections 2",
        "mudlark_command_seconds_count 1", "mudlark_log_entries_total{level=\"error\"} 0"})
    EXPECT_THAT(page, HasSubstr(fmt::format("\n{}\n", line)));
  EXPECT_THAT(page, testing::ContainsRegex("mudlark_commit_seconds_count [1-9]"));
}

TEST_F(Operating, HealthFailsWhileACommitIsStuck) {
  Stream ada = serve("monitor.port = 0\n").log_in("Ada");
  const auto await_health = [&](std::string_view status) {
    for (int tries = 0; get("monitor", "/healthz").find(status) == std::string::npos; ++tries) {
      ASSERT_LT(tries, 90) << status;
      std::this_thread::sleep_for(100ms);
    }
  };
  store::SqliteConnection other(data + "/mudlark.db", store::OpenMode::writing);
  other.execute("BEGIN IMMEDIATE");
  ada.send("drop 3 coins\n");
  await_health(" 503 ");
  other.roll_back();
  ada.until("You drop");
  await_health(" 200 ");
  EXPECT_THAT(get("monitor", "/metrics"),
              testing::ContainsRegex("mudlark_timer_lag_seconds_count [1-9]"));
}

TEST_F(Operating, TheJournalIsToldEachEntrysLevel) {
  Process process("sh",
                  {"-c", R"(JOURNAL_STREAM=$(stat -Lc %d:%i /proc/self/fd/2) exec "$@")", "sh",
                   mudlark_program(), "serve", "--data", data, "--port", "0", "--web-port", "0"});
  EXPECT_THAT(process.output.until("Mudlark is ready"), HasSubstr("<6>data is in"));
}

TEST_F(Operating, TheLogKeepsToItsLevel) {
  EXPECT_THAT(serve().announcement, HasSubstr(" info: "));
  server->at_menu("Ada");
  EXPECT_THAT(serve("log_level = 'warning'\n").announcement, Not(HasSubstr(" info: ")));
  Stream::to_port(server->port()).ask("Ada\na guess", "not the password");
  server->process.output.until(" warning: wrong password for Ada");
}

TEST_F(Operating, TheExampleSettingsAreAllRealOnes) {
  // Each line that shows a default is made to count.
  std::string settings = read_file(project("packaging/server.toml"));
  int shown = 0;
  for (std::size_t at = 0; (at = settings.find("\n#", at)) != std::string::npos; ++at) {
    if (settings.at(at + 2) == ' ' || settings.at(at + 2) == '\n') continue;
    settings.at(at + 1) = ' ';
    ++shown;
  }
  EXPECT_GT(shown, 30);
  home.write("server.toml", settings);
  // It gets as far as the certificate, which is not there.
  EXPECT_THAT(run_mudlark({"serve", "--check", "--config", home / "server.toml"}).output,
              testing::StartsWith("mudlark: cannot read"));
}

TEST_F(Operating, AFullDiskStopsTheServerWithAllThatWasShownKept) {
  Stream ada = serve().log_in("Ada");
  limit(RLIMIT_FSIZE, fs::file_size(data + "/mudlark.db-wal") + 40'000);
  const std::string go_ahead = bytes({255, 249});
  ada.until(go_ahead);
  int coins = 20;
  // The farewell has no prompt after it, so the first full stop is waited for.
  for (; ada.ask("drop 1 coin", ".").find("You drop") != std::string::npos; --coins)
    ada.until(go_ahead);
  EXPECT_THAT(ada.until_closed(), HasSubstr("All that you were shown is safe"));
  EXPECT_THAT(server->process.output.until_closed(), HasSubstr("free space"));
  EXPECT_EQ(server->process.wait(), 1);
  Stream again = serve().log_in("Ada");
  EXPECT_LT(coins, 20);
  EXPECT_EQ(coins_of(again), coins);
}

TEST_F(Operating, RunningOutOfDescriptorsTurnsOnlyNewcomersAway) {
  Stream ada = serve("monitor.port = 0\nlimits.connections_per_address = 1000\n").log_in("Ada");
  limit(RLIMIT_NOFILE, 80);
  std::vector<Stream> crowd;
  crowd.reserve(100);
  for (int i = 0; i < 100; ++i) crowd.push_back(Stream::to_port(server->port()));
  EXPECT_THAT(crowd.back().until_closed(), HasSubstr("The server is full"));
  server->process.output.until("the limit on open files");
  ada.ask("drop 3 coins", "You drop");
  EXPECT_THAT(get("monitor", "/healthz"), HasSubstr(" 200 "));
  server->process.signal(SIGHUP);
  server->process.output.until("The world is reloaded");
  restart();
  EXPECT_EQ(coins_of(ada), 17);
  server->log_in("Bea");
}

TEST_F(Operating, AFloodIsReadNoFasterThanCommandsCouldUseIt) {
  Stream flood = serve().at_menu("Ada");
  // Four seconds' worth is free, at ten lines of 4 KiB a second.
  const auto start = std::chrono::steady_clock::now();
  flood.ask(std::string(std::size_t{5} * 10 * 4096, 'x') + "\nwho", "At the menu: Ada");
  EXPECT_GT(std::chrono::steady_clock::now() - start, 900ms);
}

TEST_F(Operating, NuisancesLeaveOthersToPlay) {
  Stream ada = serve().log_in("Ada");
  const Stream deaf = server->log_in("Bea");
  const Stream endless = server->log_in("Cat");
  const Stream haggler = Stream::to_port(server->port());
  std::string looks;
  std::string haggling;
  for (int i = 0; i < 20'000; ++i) {
    looks += "look\n";
    haggling += bytes({255, 253, 70, 255, 254, 70});
  }
  for (int coins = 19; coins >= 15; --coins) {
    deaf.offer(looks);
    endless.offer(std::string(100'000, 'x'));
    haggler.offer(haggling);
    for (int i = 0; i < 100; ++i) Stream::to_port(server->port());
    ada.ask("drop 1 coin", "You drop");
    EXPECT_EQ(coins_of(ada), coins);
  }
}

}  // namespace
}  // namespace mudlark::test
