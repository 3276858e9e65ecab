#include <csignal>
#include <filesystem>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "app/server_fixture.hpp"
#include "base/file_descriptor.hpp"
#include "base/strings.hpp"

// The real program, played from real telnet and SSH clients, each on a terminal of its own.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view screen_begins = "\x1b[?1049h";

class RealClients : public ServerFixture {
 protected:
  void SetUp() override {
    for (const char* program : {"ssh", "plink", "tf5", "inetutils-telnet"}) {
      if (!is_installed(program)) GTEST_SKIP() << program << " is not installed";
    }
    serve("");
  }

  Process on_terminal(const std::string& command) const {
    return {"env",
            {"HOME=" + home.path(), "TERM=xterm", "SSH_AUTH_SOCK=", "script", "-qec",
             "stty rows 40 cols 100; " + command, "/dev/null"}};
  }

  static std::string type(Process& client, std::string_view line, std::string_view wanted) {
    client.output.send(std::string(line) + "\r");
    return client.output.until(wanted);
  }

  static void choose_password(Process& client) {
    client.output.until("Choose a password:");
    const std::string first = type(client, "a long password", "Repeat the password:");
    EXPECT_THAT(first + type(client, "a long password", "Which game?"), Not(HasSubstr("a long")));
  }

  static void play_dungeon_by_keys(Process& client) {
    type(client, "dungeon", "> ");
    type(client, "play", screen_begins);
    client.output.until("\x1b[H");
  }
};

TEST_F(RealClients, TinyFuguePlaysTheDungeonInLines) {
  server->at_menu("Ada");
  Process client = on_terminal(fmt::format("tf5 -n -v 127.0.0.1 {}", server->port()));
  client.output.until("Your name:");
  type(client, "Ada", "Password:");
  type(client, "a long password", "Which game?");
  type(client, "dungeon", "scores");
  type(client, "lines", "has not agreed");
  EXPECT_THAT(type(client, "play", "Step with"), Not(HasSubstr("?1049h")));
}

TEST_F(RealClients, TinTinAgreesToPlayByKeys) {
  if (!std::filesystem::exists("/usr/games/tt++")) GTEST_SKIP() << "TinTin++ is not installed";
  Process client =
      on_terminal(fmt::format("/usr/games/tt++ -G -e '#session mud 127.0.0.1 {}'", server->port()));
  client.output.until("Your name:");
  type(client, "Ada", "is new here");
  choose_password(client);
  play_dungeon_by_keys(client);
}

TEST_F(RealClients, TelnetAndPlinkAgreeToPlayByKeys) {
  for (const auto& [name, command] :
       {std::pair{"Ada", "inetutils-telnet 127.0.0.1 "}, {"Bea", "plink -telnet 127.0.0.1 -P "}}) {
    Process client = on_terminal(command + std::to_string(server->port()));
    client.output.until("Your name:");
    type(client, name, "is new here");
    choose_password(client);
    play_dungeon_by_keys(client);
  }
}

TEST_F(RealClients, OneThatAgreesToKeysButSendsLinesHasAWayOut) {
  using namespace std::string_literals;
  Stream player = server->at_menu("Ada");
  player.send("\xff\xfb\x18\xff\xfa\x18\0ANSI\xff\xf0\xff\xfd\x03"s);
  player.ask("dungeon\nplay", screen_begins);
  EXPECT_THAT(player.ask("quit", "by typing words"), HasSubstr("\x1b[?1049l"));
  player.ask("play", "Step with");
}

class Ssh : public RealClients {
 protected:
  std::string ssh(std::string_view name, std::string_view options = "") const {
    return fmt::format(
        "ssh -F none -o StrictHostKeyChecking=accept-new -o UserKnownHostsFile={0}/known "
        "-o HostKeyAlias=mud -o IdentitiesOnly=yes -i {0}/key -p {1} {2}@127.0.0.1 {3}",
        home.path(), server->port("ssh"), name, options);
  }

  std::string make_key(const std::string& type = "ed25519") const {
    std::filesystem::remove(home / "key");
    Process("ssh-keygen", {"-q", "-t", type, "-N", "", "-C", "laptop", "-f", home / "key"}).wait();
    return std::string(trim(read_bytes(home / "key.pub").value()));
  }

  void give_key(const std::string& name, const std::string& type = "ed25519") const {
    server->at_menu(name).ask(fmt::format("account key add {}\na long password", make_key(type)),
                              "now lets you in");
  }

  static std::string run(const std::string& command) {
    return Process("sh", {"-c", command + " </dev/null"}).output.until_closed();
  }
};

TEST_F(Ssh, ANewcomerMakesAnAccountAndComesBackByPassword) {
  {
    Process client = on_terminal(ssh("ada"));
    client.output.until("Ada is new here");
    choose_password(client);
    type(client, "quit", "Goodbye");
    EXPECT_EQ(client.wait(), 0);
  }
  Process client = on_terminal(ssh("ada"));
  client.output.until("password: ");
  type(client, "a wrong one", "password: ");
  type(client, "a long password", "Which game?");
  EXPECT_THAT(type(client, "account sessions", "this one"), HasSubstr("SSH"));
  server->process.output.until("wrong password for Ada from 127.0.0.1");
}

TEST_F(Ssh, PlinkLogsInByPasswordToTheKeyThatTheLogNames) {
  server->at_menu("Ada");
  const std::string_view named = "SHA256:";
  std::string_view rest = server->announcement;
  rest.remove_prefix(rest.find(named));
  Process client = on_terminal(fmt::format(
      "plink -ssh -batch -no-antispoof -hostkey {} -pw 'a long password' -P {} ada@127.0.0.1",
      take_word(rest), server->port("ssh")));
  client.output.until("Which game?");
  play_dungeon_by_keys(client);
}

TEST_F(Ssh, AKeyOfAnyUsualTypeLetsOnlyItsOwnerIn) {
  server->at_menu("Bea");
  for (const char* kind : {"ed25519", "ecdsa", "rsa"}) {
    give_key("Ada", kind);
    on_terminal(ssh("ada", "-o BatchMode=yes")).output.until("Which game?");
    EXPECT_THAT(run(ssh("bea", "-o BatchMode=yes")), HasSubstr("Permission denied"));
  }
  const std::string listed = run("ssh-keygen -l -f " + home / "key.pub");
  Stream ada = server->at_menu("Ada");
  ada.ask("account key", fmt::format("3. {} laptop", split_words(listed).at(1)));
  ada.ask("account key add ssh-ed25519 AAAA", "not an Ed25519");
  ada.ask("account key remove 3", "removed");
  EXPECT_THAT(run(ssh("ada", "-o BatchMode=yes")), HasSubstr("Permission denied"));
}

TEST_F(Ssh, AKeyNeedsThePasswordAndEndsWithIt) {
  server->at_menu("Ada").ask(fmt::format("account key add {}\nguess", make_key()),
                             "no key was added");
  EXPECT_THAT(run(ssh("ada", "-o BatchMode=yes")), HasSubstr("Permission denied"));
  give_key("Ada");
  server->at_menu("Ada").ask("password\na long password\nanother one\nanother one",
                             "keys are removed");
  EXPECT_THAT(run(ssh("ada", "-o BatchMode=yes")), HasSubstr("Permission denied"));
}

TEST_F(Ssh, AResetCodeLeadsToANewPassword) {
  server->at_menu("Ada");
  const std::string said =
      run_mudlark({"admin", "password", "Ada", "--code", "--data", home / "data"}).output;
  const std::string code = said.substr(said.find_last_of('-') - 9, 14);
  Process client = on_terminal(ssh("ada"));
  client.output.until("password: ");
  type(client, code, "That is the code");
  choose_password(client);
}

TEST_F(Ssh, EditsLinesAndEntersTheGames) {
  give_key("Ada");
  Process client = on_terminal(ssh("ada"));
  client.output.until("Which game?");
  type(client, "realm", "or neither?");
  type(client, "f\rw", "V > ");
  type(client, "ay tixde\x1b[D\x1b[D\x7f\x01s", "You say, 'tide'");
  type(client, "\x1b[A out", "You say, 'tide out'");

  client.output.send("say half");
  client.output.until("half");
  server->at_menu("Bea").ask("tell ada hello", "You tell");
  client.output.until("hello");
  client.output.until("V > say half");
  type(client, " done", "You say, 'half done'");

  type(client, "quit", "Which game?");
  type(client, "arena", "THE PITS");
  type(client, "quit", "Which game?");
  EXPECT_THAT(type(client, "asylum", "Sign as"), HasSubstr("█"));
  type(client, "", "Which game?");
}

TEST_F(Ssh, RedrawsTheDungeonWhenTheWindowChanges) {
  give_key("Ada");
  Process client = on_terminal("tty; " + ssh("ada"));
  const std::string terminal(trim(client.output.until("\n")));
  client.output.until("Which game?");
  play_dungeon_by_keys(client);
  run("stty rows 30 cols 90 -F " + terminal);
  client.output.until("\x1b[2J");
}

TEST_F(Ssh, ServesNoCommandSubsystemOrForwarding) {
  give_key("Ada");
  Stream playing = server->at_menu("Ada");
  const std::string target = fmt::format("127.0.0.1:{}", server->port());
  EXPECT_THAT(run(ssh("ada", "look")), HasSubstr("exec request failed"));
  EXPECT_THAT(run(ssh("ada", "-s sftp")), HasSubstr("subsystem request failed"));
  EXPECT_THAT(run(ssh("ada", "-W " + target)), HasSubstr("administratively prohibited"));
  EXPECT_THAT(run(ssh("ada", "-N -o ExitOnForwardFailure=yes -R 0:" + target)),
              HasSubstr("remote port forwarding failed"));
  playing.ask("account", "Your account is Ada");
}

TEST_F(Ssh, HasTheTriesBansAndLimitsOfTelnet) {
  give_key("Ada");
  {
    Process client =
        on_terminal(ssh("ada", "-o PubkeyAuthentication=no -o NumberOfPasswordPrompts=9"));
    client.output.until("password: ");
    type(client, "one", "password: ");
    type(client, "two", "password: ");
    type(client, "three", "If you have forgotten it");
  }
  run_mudlark({"admin", "ban", "Ada", "--data", home / "data"});
  EXPECT_THAT(run(ssh("ada")), HasSubstr("That name is banned"));

  serve("[limits]\nconnections_per_address = 1\nlogin_time = '1s'\n");
  Stream silent = Stream::to_port(server->port("ssh"));
  EXPECT_THAT(Stream::to_port(server->port("ssh")).until_closed(),
              HasSubstr("too many connections"));
  EXPECT_THAT(silent.until_closed(), testing::StartsWith("SSH-2.0-"));
}

TEST_F(Ssh, KeepsItsHostKeyAndPortThroughARestart) {
  give_key("Ada");
  Process client = on_terminal(ssh("ada"));
  client.output.until("Which game?");
  server->process.signal(SIGUSR2);
  client.output.until("Please connect again");
  server->process.output.until("Mudlark is ready");
  on_terminal(ssh("ada", "-o BatchMode=yes")).output.until("Which game?");
}

TEST_F(Ssh, CanBeTurnedOff) {
  home.write("off.toml", "ssh.enabled = false\n");
  Process off(mudlark_program(), {"serve", "--data", home / "off", "--port", "0", "--web-port", "0",
                                  "--config", home / "off.toml"});
  EXPECT_THAT(off.output.until("Mudlark is ready"), Not(HasSubstr("SSH")));
  EXPECT_THAT(off.output.until("\n"), Not(HasSubstr("ssh")));
}

TEST_F(Ssh, ATakenPortStopsAStartOnlyIfItWasNamed) {
  const auto start = [&](const std::string& folder, const std::string& more) {
    return Process("sh", {"-c", R"(exec "$0" serve --data "$1" --port 0 --web-port 0 )" + more,
                          mudlark_program(), home / folder});
  };
  Process named = start("named", fmt::format("--ssh-port {}", server->port()));
  EXPECT_THAT(named.output.until_closed(), HasSubstr("cannot listen"));
  EXPECT_EQ(named.wait(), 1);

  // Either of two that want the usual port may find it taken, and one of them must.
  Process first = start("first", "");
  const std::string said = first.output.until("Mudlark is ready");
  EXPECT_THAT(said + start("second", "").output.until("Mudlark is ready"),
              HasSubstr("port 4022: Address already in use; going on without SSH"));
}

}  // namespace
}  // namespace mudlark::test
