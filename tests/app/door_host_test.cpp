#include "app/door_fixture.hpp"

// The server as a BBS, with the asylum and other doors on its menu.
namespace mudlark::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

class DoorHost : public Door {
 protected:
  LiveServer& serve(const std::string& door, const std::string& settings = "") {
    script("door", door);
    folder.write("server.toml",
                 "games = ['arena', 'asylum']\nasylum.folder = '.'\n[doors.other]\n"
                 "command = ['./door', '{drop}', 'n{node}']\n" +
                     settings);
    return server_.emplace(folder / "data", Arguments{"--config", folder / "server.toml"});
  }

  /// It says that it is an xterm, and asks for SGA as PuTTY does, so it plays by keys.
  static Stream terminal_at_menu(const LiveServer& server, const std::string& name) {
    Stream player = server.at_menu(name);
    player.send("\xff\xfb\x18\xff\xfa\x18\0xterm\xff\xf0\xff\xfd\x03"s);
    return player;
  }

 private:
  std::optional<LiveServer> server_;
};

TEST_F(DoorHost, TheAsylumIsOnTheMenuInKeysAndInLines) {
  const LiveServer& server = serve("");
  Stream ada = terminal_at_menu(server, "Ada");
  EXPECT_THAT(ada.ask("asylum", "Press a key"), AllOf(HasSubstr("\xff\xfb\x01"), HasSubstr("█")));
  ada.send("  rs7\r\0qq"s);
  ada.until("Which game? ");
  EXPECT_EQ(player(1).money, 143);

  Stream bea = server.at_menu("Bea");
  bea.ask("2", "Sign as");
  EXPECT_THAT(bea.ask("Beatrix\nf", "Q?] \xff\xf9"), Not(HasSubstr("\x1b")));
  bea.ask("q", "Which game? ");
  EXPECT_EQ(file("NAMELIST.DAT"), "Ada ~Ada\r\nBea ~Beatrix\r\n");
}

TEST_F(DoorHost, ARestartBringsItsCallerBackAndIsRefusedForABrokenGame) {
  LiveServer& server = serve("");
  Stream ada = terminal_at_menu(server, "Ada");
  ada.ask("asylum", "Press a key");
  ada.send("  rs7\r");
  ada.until("mattress holds");
  server.process.signal(SIGUSR2);
  ada.until("restarting");
  EXPECT_THAT(without_ansi(ada.until("Q?")), HasSubstr("Bucks 143"));

  folder.write("LUNATIX.CFG", "oops");
  server.process.signal(SIGUSR2);
  EXPECT_THAT(server.process.output.until("not restarting"), HasSubstr("LUNATIX.CFG"));
}

TEST_F(DoorHost, ARestartPutsAWriterBackInMidLine) {
  enrol("Bea");
  LiveServer& server = serve("");
  Stream ada = terminal_at_menu(server, "Ada");
  ada.ask("asylum", "Press a key");
  ada.send("  wbea\rDear Bea,\rtea is ");
  ada.until("tea is ");
  server.process.signal(SIGUSR2);
  ada.until("restarting");
  ada.until("tea is ");
  ada.send("at four\r\r");
  ada.until("delivered");
  EXPECT_THAT(file("MAIL.2"), HasSubstr("Dear Bea,\r\ntea is at four\r\n"));
}

TEST_F(DoorHost, EachAccountKeepsAUserNumberOfItsOwn) {
  const char* const door = R"sh(echo "user $(sed -n 5p "$1" | tr -d '\r')!")sh";
  const LiveServer& server = serve(door);
  server.at_menu("Ada").ask("other", "user 2!");
  server.at_menu("Bea").ask("other", "user 3!");
  server.at_menu("Cal");  // By now the numbers are stored.
  serve(door).at_menu("Bea").ask("other", "user 3!");
}

TEST_F(DoorHost, AnotherDoorGetsADropFileAndCp437) {
  const LiveServer& server = serve(
      R"sh(printf '\311\315 %s %s?' "$2" "$(sed -n 10p "$1" | tr -d '\r')"; head -n 1 | od -An -tx1; exit 3)sh",
      "drop_file = 'door.sys'");
  Stream ada = terminal_at_menu(server, "Ada");
  ada.ask("other", "╔═ n1 Ada?");
  EXPECT_THAT(ada.ask("é", "Which game? "), AllOf(HasSubstr("82 0a"), HasSubstr("unexpectedly")));
}

TEST_F(DoorHost, MistakesInItsSettingsAreNamed) {
  folder.write("server.toml", "[doors.arena]\ncommand = 'x'\n[doors.empty]\nnodes = 0\n");
  const RunResult ran = run_mudlark({"serve", "--config", folder / "server.toml"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.output,
              AllOf(HasSubstr("own games"), HasSubstr("needs `command`"), HasSubstr("`nodes`")));
}

TEST_F(DoorHost, ADoorMayHaveASocket) {
  const LiveServer& server =
      serve(R"sh(echo "link $(head -n 2 "$1" | tr -d '\r\n')" >&3)sh", "io = 'socket'");
  server.at_menu("Ada").ask("other", "link 23");
}

TEST_F(DoorHost, NodesAreCappedAndTimeIsKept) {
  const LiveServer& server = serve("echo in; cat", "nodes = 1\ntime_limit = '3s'");
  Stream ada = server.at_menu("Ada");
  Stream bea = server.at_menu("Bea");
  ada.ask("other", "in\r\n");
  bea.ask("other", "Every node of that game is in use");
  ada.until("time in that game is up");
  bea.ask("other", "in\r\n");
}

TEST_F(DoorHost, NoProcessOutlivesItsCallerOrTheServer) {
  LiveServer& server = serve(stubborn);
  const auto enter = [&](Stream& player) {
    player.send("other\n");
    return processes_in(player);
  };
  std::optional<Stream> ada = server.at_menu("Ada");
  const std::vector<int> first = enter(*ada);
  ada.reset();
  for (const int process : first) EXPECT_TRUE(goes_away(process));

  Stream bea = server.at_menu("Bea");
  const std::vector<int> second = enter(bea);
  server.process.signal(SIGKILL);
  for (const int process : second) EXPECT_TRUE(goes_away(process));
}

TEST_F(DoorHost, TalkReachesADoorAndCanBeAnswered) {
  const LiveServer& server = serve("printf 'Your move? '; head -n 1 | tr a-z A-Z");
  Stream bea = server.at_menu("Bea");
  Stream ada = terminal_at_menu(server, "Ada");
  ada.ask("other", "Your move? ");
  bea.ask("tell ada hello", "You tell Ada");
  EXPECT_THAT(ada.until("Your move? "),
              AllOf(HasSubstr("Bea tells you, 'hello'"), HasSubstr("Ctrl-T")));
  ada.send("\x14");
  ada.until("Talk> ");
  ada.ask("reply busy", "You tell Bea");
  bea.until("Ada tells you, 'busy'");
  ada.ask("north", "NORTH");

  bea.ask("other", "Your move? ");
  bea.ask("/who", "At the menu: Ada");
  bea.ask("/a", "/A");
}

TEST_F(DoorHost, TheMutedAreKeptOutOfADoorThatCannotBeTold) {
  const LiveServer& server = serve("echo Welcome; cat");
  Stream ada = server.at_menu("Ada");
  ada.ask("other", "Welcome");
  run_mudlark({"admin", "mute", "ada", "--data", folder / "data"});
  ada.until("Which game? ");
  ada.ask("other", "closed to you while you are muted");
  enrol("Bea");
  ada.ask("asylum\nw\nbea", "taken away your pencil");
}

TEST_F(DoorHost, NewsFromADoorWaitsForItsAccount) {
  const LiveServer& server = serve(
      R"sh(printf 'Bea\tYou were robbed.\nNobody\tLost.\n' > "$(dirname "$1")/NOTICES.TXT")sh");
  server.at_menu("Bea").ask("quit", "Goodbye");
  server.at_menu("Ada").ask("other", "Which game? ");
  server.at_menu("Bea").until("From other: You were robbed.");
}

TEST_F(DoorHost, ARenamedAccountKeepsItsPlayerAndANamesakeDoesNotGetIt) {
  const LiveServer& server = serve(R"sh(echo "caller $(sed -n 6p "$1" | tr -d '\r')!")sh");
  server.at_menu("Ada").ask("other", "caller Ada!");
  run_mudlark({"admin", "rename", "ada", "Wren", "--data", folder / "data"});
  server.at_menu("Wren").ask("other", "caller Ada!");
  server.at_menu("Ada").ask("other", "caller Ada3!");
}

}  // namespace
}  // namespace mudlark::test
