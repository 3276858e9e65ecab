#include <csignal>
#include <filesystem>
#include <thread>

#include <boost/json/parse.hpp>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "app/server_fixture.hpp"

// `mudlark admin` beside a running server and without one, and the backups that take themselves.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class AdminCommand : public ServerFixture {
 protected:
  // Longer than the path of a socket may be.
  AdminCommand() { data = home / std::string(120, 'd'); }

  RunResult admin(Arguments arguments) const {
    arguments.insert(arguments.begin(), "admin");
    arguments.insert(arguments.end(), {"--data", data});
    return run_mudlark(arguments);
  }

  boost::json::value admin_json(Arguments arguments) const {
    arguments.insert(arguments.end(), {"--format", "json"});
    return boost::json::parse(admin(arguments).output);
  }

  std::vector<std::string> backups() const {
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::directory_iterator(data + "/backups"))
      paths.push_back(entry.path());
    return paths;
  }
};

TEST_F(AdminCommand, OutlastsAShortageOfDescriptors) {
  Stream ada = serve().at_menu("Ada");
  rlimit usual{};
  ASSERT_EQ(prlimit(server->process.id(), RLIMIT_NOFILE, nullptr, &usual), 0);
  const rlimit short_of_them{0, usual.rlim_max};
  ASSERT_EQ(prlimit(server->process.id(), RLIMIT_NOFILE, &short_of_them, nullptr), 0);
  Process caller(mudlark_program(), {"admin", "announce", "Tea at four.", "--data", data});
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  ASSERT_EQ(prlimit(server->process.id(), RLIMIT_NOFILE, &usual, nullptr), 0);
  EXPECT_THAT(ada.until("Tea at four."), HasSubstr("From the staff"));
  EXPECT_EQ(caller.wait(), 0);
}

TEST_F(AdminCommand, ReachesTheRunningServerThroughAPrivateSocket) {
  Stream ada = serve().log_in("Ada");
  EXPECT_EQ(std::filesystem::status(data + "/admin.sock").permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  EXPECT_EQ(admin_json({"list", "--online"}).at("accounts").at(0).at("playing"), "realm");
  EXPECT_EQ(admin({"announce", "Tea at four."}).status, 0);
  ada.until("From the staff: Tea at four.");
  EXPECT_THAT(admin({"reload"}).output, HasSubstr("The world is reloaded"));
  admin({"grant", "ada", "moderator"});
  ada.until("You are now a moderator");
  EXPECT_EQ(admin_json({"show", "ADA"}).at("role"), "moderator");

  admin({"ban", "ada", "--for", "1h", "--reason", "tea"});
  server->process.signal(SIGKILL);
  server->process.wait();
  EXPECT_EQ(admin_json({"show", "ada"}).at("banned").at("reason"), "tea")
      << "it was stored before the answer";
  EXPECT_THAT(admin({"log"}).output, HasSubstr("(console) ban ada for 1 hour: tea"));
}

TEST_F(AdminCommand, SetsAPasswordAndClosesTheConnection) {
  Stream ada = serve().log_in("Ada");
  Process shell("sh", {"-c", R"(echo "quite another" | "$0" admin password ada --data "$1")",
                       mudlark_program(), data});
  EXPECT_EQ(shell.wait(), 0);
  EXPECT_THAT(ada.until_closed(), HasSubstr("changed your password"));
  Stream::to_port(server->port()).ask("Ada\nquite another", "Which game?");
}

TEST_F(AdminCommand, WorksOnAStoppedServerWithEveryGamesData) {
  serve().log_in("Ada").ask("quit\narena\ncreate Ada\ntrain even", "You are a gladiator");
  server.reset();
  EXPECT_EQ(admin({"rename", "ada", "Wren"}).status, 0);
  EXPECT_EQ(admin_json({"show", "wren"}).at("characters").as_array().size(), 2);
  EXPECT_EQ(admin_json({"show", "ada"}).at("ok"), false);
  EXPECT_EQ(admin({"ban", "nobody"}).status, 2);
  EXPECT_THAT(admin({"announce", "hello"}).output, HasSubstr("not running"));

  admin({"delete", "wren"});
  EXPECT_THAT(admin({"undelete", "wren"}).output, HasSubstr("is back"));
  const std::string code(admin_json({"password", "wren", "--code"}).at("code").as_string());
  Stream wren = Stream::to_port(serve().port());
  wren.ask("Wren\n" + code + "\na fresh start\na fresh start\nrealm\nwhoami", "You are Wren.");
}

TEST_F(AdminCommand, TheOperatorChoosesWhatARoleMayDo) {
  Stream ada =
      serve(
          "contact = 'help@example.org'\nroles.builder = ['mute']\nweb.proxies = ['192.0.2.80']\n")
          .at_menu("Ada");
  const Stream bea = server->at_menu("Bea");
  admin({"grant", "ada", "builder"});
  ada.ask("mute bea", "Bea is muted.");
  EXPECT_THAT(admin({"ban", "192.0.2.*"}).output, HasSubstr("through a proxy"));
  Stream::to_port(server->port()).ask("Ada\nI forget", "ask help@example.org for a code");

  home.write("bad.toml", "roles.builder = ['mutt']\n");
  EXPECT_THAT(
      run_mudlark({"serve", "--check", "--config", home / "bad.toml", "--data", data}).output,
      HasSubstr("mute"));
}

TEST_F(AdminCommand, BackupsTakeThemselvesAndCanBeServed) {
  serve("backups = { every = '1s', keep = 1, keep_weeks = 0 }\n")
      .log_in("Ada")
      .ask("title the Kept", "the Kept");
  for (int count = 0; count < 3; ++count) server->process.output.until("backed up in");
  server->process.signal(SIGTERM);
  server->process.wait();
  ASSERT_EQ(backups().size(), 1);
  LiveServer(backups().front()).log_in("Ada").ask("who", "Ada the Kept");
}

TEST_F(AdminCommand, AFailedBackupIsLoggedAndCounted) {
  home.write("blocked", "a file, where the folder should be");
  serve("monitor.port = 0\nbackups = { every = '1s', folder = 'blocked' }\n")
      .process.output.until("the backup failed");
  Stream metrics = Stream::to_port(server->port("monitor"));
  metrics.send("GET /metrics HTTP/1.0\r\n\r\n");
  EXPECT_THAT(metrics.until_closed(),
              AllOf(testing::ContainsRegex("\nmudlark_backup_failures_total [1-9]"),
                    HasSubstr("timestamp_seconds 0\n")));
}

TEST_F(AdminCommand, ADataFolderIsBackedUpBeforeItIsConverted) {
  std::filesystem::copy(project("tests/data/format-1"), data,
                        std::filesystem::copy_options::recursive);
  std::filesystem::copy_file(data + "/mudlark.db", data + "/backups");
  EXPECT_THAT(admin({"list"}).output, HasSubstr("until it has been backed up"));
  std::filesystem::remove(data + "/backups");
  EXPECT_THAT(admin({"list"}).output, HasSubstr("Ada"));
  admin({"list"});
  ASSERT_EQ(backups().size(), 1);
  constexpr std::size_t end_of_user_version = 63;  // In SQLite's header.
  EXPECT_EQ(read_file(backups().front() + "/mudlark.db").at(end_of_user_version), 1);
}

}  // namespace
}  // namespace mudlark::test
