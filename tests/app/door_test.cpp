#include <csignal>
#include <list>
#include <thread>

#include <boost/json/parse.hpp>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include "asylum/clinic.hpp"
#include "base/strings.hpp"
#include "support/program.hpp"

// The built program, as a BBS runs it, and as a BBS.
namespace mudlark::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

/// Waits for a process that is not our child.
bool goes_away(int process) {
  for (int tries = 0; tries < 3000 && kill(process, 0) == 0; ++tries)
    std::this_thread::sleep_for(20ms);
  return kill(process, 0) != 0;
}

/// Leaves a detached child that ignores signals, and tells its number.
constexpr const char* stubborn =
    "trap '' HUP TERM; setsid sleep 600 & echo \"child $! and $$ here\"; exec sleep 600";

std::vector<int> processes_in(Stream& stream) {
  stream.until("child ");
  const std::string text = stream.until(" here");
  return {std::stoi(text), std::stoi(text.substr(text.find("and") + 3))};
}

class Door : public Clinic {
 protected:
  Door() {
    // The program goes by the real date, so its players have yet to have a night.
    today = std::chrono::year(1995) / 5 / 22;
    folder.write("LASTDAY.DAT", "05/22/95\r\n");
    enrol("Ada");
    drop("0\n-1");
  }

  void drop(const std::string& link, const std::string& board = "BBS", int time = 30) {
    folder.write("bbs/door32.sys",
                 fmt::format("{}\n38400\n{}\n1\nAda\nA\n10\n{}\n1\n1\n", link, board, time));
  }

  /// `more` is read by a shell, for its redirections.
  Process& start(const std::string& more = "") {
    const std::string command = R"(exec "$0" door run "$1" --drop "$1/bbs" )" + more;
    return running_.emplace_back("sh", Arguments{"-c", command, mudlark_program(), folder.path()});
  }

  Process& in_corridor(const std::string& more = "") {
    Process& door = start("--input lines " + more);
    door.output.until("Q?");
    return door;
  }

  std::string script(const std::string& name, const std::string& text) {
    folder.write(name, "#!/bin/sh\n" + text + "\n");
    std::filesystem::permissions(folder / name, std::filesystem::perms::owner_all);
    return folder / name;
  }

  void install(const std::string& command) {
    ASSERT_EQ(run_mudlark({"door", "igm", "install", folder.path(), "`@Test", command}).status, 0);
  }

  /// Returns what is shown on the way back from the one IGM.
  std::string ride(const std::string& text, const std::string& more = "") {
    install(script("igm", text));
    Process& door = in_corridor(more);
    const std::string shown = door.output.ask("E\nA", "Q?");
    door.output.ask("Q", "\n");
    EXPECT_EQ(door.wait(), 0);
    return without_ansi(shown);
  }

  boost::json::value listed() {
    return boost::json::parse(
        run_mudlark({"door", "players", folder.path(), "--format", "json"}).output);
  }

 private:
  std::list<Process> running_;
};

TEST(DoorInit, MakesAGameOnceWhichCanBePlayedLocally) {
  const TempFolder scratch;
  const std::string game = scratch / "new/game";
  EXPECT_EQ(run_mudlark({"door", "players", game}).status, 2);
  EXPECT_EQ(run_mudlark({"door", "init", game, "--nodes", "2", "--clinic", "Café"}).status, 0);
  EXPECT_EQ(run_mudlark({"door", "init", game}).status, 2);
  EXPECT_EQ(run_mudlark({"door", "set", game, "--closet-fights", "12"}).status, 0);
  EXPECT_EQ(read_file(game + "/NODE2/LUNATIX.CFG").substr(160, 5), "Caf\x82 ");

  Process door(mudlark_program(), {"door", "run", game + "/NODE2", "--local"});
  EXPECT_THAT(door.output.until("Sign as"), AllOf(HasSubstr("Café"), HasSubstr("█")));
  door.output.ask("Zoëx\x7f", "two boxes");
  door.output.ask("f", "Press a key");
  const auto players =
      boost::json::parse(run_mudlark({"door", "players", game, "--format", "json"}).output);
  EXPECT_EQ(players.at(0).at("alias"), "Zoë");
  EXPECT_EQ(players.at(0).at("money"), 150);
  EXPECT_EQ(players.at(0).at("stash"), 50);
  EXPECT_EQ(players.at(0).at("level"), 1);
  EXPECT_EQ(players.at(0).at("closet_fights"), 12);
}

TEST_F(Door, ListsDamageAndFails) {
  folder.write("PLAYERS.DAT", file("PLAYERS.DAT") + "stub");
  const RunResult ran = run_mudlark({"door", "players", folder.path()});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, AllOf(HasSubstr("Ada"), HasSubstr("record 2 is damaged")));
}

TEST_F(Door, EndsWhenItsInputDoes) {
  EXPECT_EQ(start("</dev/null").wait(), 0);
  EXPECT_FALSE(player(1).awake);
}

TEST_F(Door, SpeaksCp437UnlessToldOtherwise) {
  EXPECT_THAT(
      start("</dev/null").output.until_closed(),
      AllOf(HasSubstr("\xDB\xDB"), Not(HasSubstr("█")), Not(testing::ContainsRegex("[^\r]\n"))));
  EXPECT_THAT(start("--encoding utf-8 </dev/null").output.until_closed(), HasSubstr("▒▓█"));
}

TEST_F(Door, UsesStdioWhenTheSocketThatItIsToldOfIsNotThere) {
  for (const char* link : {"2\n-1", "2\n57"}) {
    drop(link);
    EXPECT_THAT(start("</dev/null").output.until_closed(), HasSubstr("\xB1\xB2\xDB"));
  }
}

TEST_F(Door, OnAnInheritedSocketWritesNowhereElseAndSkipsTelnet) {
  drop("2\n7");
  Process& door = in_corridor(R"(7<&0 </dev/null >"$1/stdout" 2>&1)");
  door.output.ask("\xff\xfb\x51\xff\xfa\x18Q\xff\xf0V", "Confidential");
  EXPECT_EQ(file("stdout"), "");
}

TEST_F(Door, MakesATerminalRawEchoesOnceAndPutsItBack) {
  int master = 0;
  int slave = 0;
  std::array<char, 64> name{};
  ASSERT_EQ(openpty(&master, &slave, name.data(), nullptr, nullptr), 0);
  Stream terminal(master);
  const FileDescriptor held(slave);
  Process& door = start(fmt::format("<{0} >{0}", name.data()));
  const auto press = [&](std::string_view keys, std::string_view wanted) {
    EXPECT_EQ(write(master, keys.data(), keys.size()), std::ssize(keys));
    return terminal.until(wanted);
  };
  EXPECT_THAT(terminal.until("Press a key"), Not(HasSubstr("\r\r")));
  press("  ", "Q?");
  EXPECT_THAT(without_ansi(press("\x1b[Ar", "Your Room")), testing::StartsWith("] R\r\n"));
  press("s", "how much");
  EXPECT_THAT(without_ansi(press("12\r\0"s, "holds")), HasSubstr("] 12\r\n\r\nThe mattress"));
  door.signal(SIGTERM);
  EXPECT_EQ(door.wait(), 0);
  termios modes{};
  tcgetattr(slave, &modes);
  EXPECT_NE(modes.c_lflag & ECHO, 0);
}

TEST_F(Door, KeepsTheShorterTimeLimitAndAnIdleOne) {
  EXPECT_THAT(start("--time-limit 1s").output.until_closed(), HasSubstr("time is up"));
  EXPECT_THAT(start("--idle 1s").output.until_closed(), HasSubstr("kept still"));
  drop("0\n-1", "WWIV 5.9", 1);
  EXPECT_THAT(start().output.until_closed(), HasSubstr("time is up"));
}

TEST_F(Door, AHalfTypedLineOutlastsAHangUpAndAnIdleTime) {
  Process& first = start();
  first.output.send("  ks y");
  first.output.until("You suggest:");
  first.output.send("More ");
  first.output.until("More ");
  first.signal(SIGHUP);
  EXPECT_EQ(first.wait(), 0);

  Process& second = start("--idle 1s");
  second.output.send("jx\bam");
  EXPECT_THAT(second.output.until_closed(), HasSubstr("kept for your next call"));
  EXPECT_EQ(second.wait(), 0);
  EXPECT_THAT(without_ansi(start().output.ask(", please", "important")),
              HasSubstr("suggest: More jam"));
  EXPECT_EQ(file("SUGGEST.TXT"), "`%Ada`7: `2More jam, please\r\n");
}

TEST_F(Door, TheSysopSeesAndChangesWhoseAPlayerIs) {
  const auto owners = [&] { return run_mudlark({"door", "callers", folder.path()}).output; };
  EXPECT_THAT(owners(), HasSubstr("unclaimed"));
  EXPECT_EQ(start("</dev/null").wait(), 0);
  EXPECT_THAT(owners(), HasSubstr("A, user 1"));
  EXPECT_EQ(run_mudlark({"door", "assign", folder.path(), "ada", "countess", "--user", "7"}).status,
            0);
  EXPECT_EQ(boost::json::parse(
                run_mudlark({"door", "callers", folder.path(), "--format", "json"}).output),
            boost::json::parse(R"([{"alias": "Ada", "listed_as": "Ada", "away": false, "accounts":
                [{"host": "bbs", "number": 7, "name": "countess", "alias": "countess"}]}])"));
  EXPECT_THAT(start("</dev/null").output.until_closed(), HasSubstr("Sign as"));
}

TEST_F(Door, AnIgmFindsTheRightOneOfTwoNamesakes) {
  call_as({.name = "Ada", .number = 7}, {});
  call_as({.name = "Ada", .number = 1}, {"Quince", "F"});
  EXPECT_THAT(ride(R"sh(grep "^$(sed -n 10p IGMDROP/DOOR.SYS | tr -d '\r') ~" ../NAMELIST.DAT)sh"),
              HasSubstr("~Quince"));
}

TEST_F(Door, ReadsWhateverLinkToBbsDescribes) {
  folder.write("NODE1/LINKTO.BBS",
               "C:\\BBS\\WHO.DAT\r\n01 06 20\r\n00 00 0\r\n02 01 03\r\n02 05 01 Y\r\n00 00 0\r\n");
  folder.write("bbs/who.dat", "Name=ADA\r\n017 N\r\n");
  Process door(mudlark_program(), {"door", "run", folder / "NODE1", "--input", "lines"});
  EXPECT_THAT(door.output.until("Q?"), AllOf(HasSubstr("Minutes 17"), Not(HasSubstr("\x1b"))));
}

TEST_F(Door, KnowsItsCallerFromTheOlderDropFiles) {
  const std::map<std::string, std::string> files{
      {"DORINFO2.DEF", "BBS\nA\nB\nCOM1\n9600 BAUD,N,8,1\n0\nADA\n\nHere\n1\n10\n17\n"},
      {"callinfo.bbs", "Ada\r\n3\r\nHere\r\n10\r\n17\r\nCOLOR\r\nSECRET\r\n"},
      {"chain.txt", "1\nAda\nA King\n\n36\nF\n0\n\n80\n24\n10\n0\n0\n1\n1\n   1020.00\n"}};
  for (const auto& [name, text] : files) {
    folder.write(name, text);
    Process door(mudlark_program(),
                 {"door", "run", folder.path(), "--drop", folder / name, "--input", "lines"});
    EXPECT_THAT(without_ansi(door.output.until("Q?")), HasSubstr("Minutes 17")) << name;
    EXPECT_EQ(file(name), text);
  }
}

TEST_F(Door, CanDialItsHostAndNegotiateTelnet) {
  const FileDescriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* const general = reinterpret_cast<sockaddr*>(&address);
  socklen_t length = sizeof address;
  ASSERT_EQ(bind(listener.number(), general, length), 0);
  listen(listener.number(), 1);
  getsockname(listener.number(), general, &length);
  Process& door = start(fmt::format("--connect {} --telnet negotiate", ntohs(address.sin_port)));
  pollfd waiting{listener.number(), POLLIN};
  ASSERT_EQ(poll(&waiting, 1, 60'000), 1);
  EXPECT_THAT(Stream(accept(listener.number(), nullptr, nullptr)).until("Press a key"),
              testing::StartsWith("\xff\xfb\x01\xff\xfb\x03"));
  EXPECT_EQ(door.wait(), 0) << "the closing of the socket is a hang-up";
}

TEST_F(Door, AHangUpOrACrashLeavesNobodyAwake) {
  for (const int signal : {SIGHUP, SIGKILL}) {
    Process& door = in_corridor();
    door.output.ask("R\nS\n10", "mattress holds");
    EXPECT_EQ(listed().at(0).at("awake"), true);
    door.signal(signal);
    EXPECT_EQ(door.wait(), signal == SIGKILL ? -SIGKILL : 0);
    EXPECT_EQ(listed().at(0).at("awake"), false);
  }
  EXPECT_EQ(player(1).money, 130);
  Process(mudlark_program(), {"door", "run", folder.path(), "--local"}).output.until("Sign as");
  EXPECT_FALSE(player(1).awake);
}

TEST_F(Door, ManyNodesAtOnceTurnTheDayOnceAndAllGetIn) {
  std::list<Process> nodes;
  for (const char letter : "BCDEFGHIJKL"s) {
    const std::string name(3, letter);
    nodes
        .emplace_back(mudlark_program(), Arguments{"door", "run", folder.path(), "--local",
                                                   "--name", name, "--input", "lines"})
        .output.send(name + "\nF\nR\nS\n100\n");
  }
  for (Process& node : nodes) node.output.until("mattress holds");
  EXPECT_EQ(player(1).stash, 55);
  ASSERT_EQ(listed().as_array().size(), 12);
  for (int number = 2; number <= 12; ++number) EXPECT_EQ(player(number).stash, 150);
}

TEST_F(Door, AnIgmRunsInTheNodeFolderWithNoShellAndNoPassword) {
  std::filesystem::remove(folder / "bbs/door32.sys");
  folder.write("bbs/DOOR.SYS", "COM1:\n\n\n4\n\n\n\n\n\nAda\n\n\n\nSECRET\n\n\n\n\n30\nGR\n");
  install(script("igm", R"sh(echo "[$(pwd)] [$1] $(head -n 1 TIMELEFT.DAT)"
cat "$(head -n 1 LINKTO.BBS | tr -d '\r')"; echo "Stash $(cut -c 24-31 ../PLAYERS.DAT)? "; read -r sum
printf ' %-7s' "$sum" | dd of=../PLAYERS.DAT bs=1 seek=15 conv=notrunc
printf ' 7 \r\n 0 \r\n' > TIMELEFT.DAT)sh") +
          " $HOME;*");
  Process& door = in_corridor();
  EXPECT_THAT(door.output.ask("R\nS\n1\nQ\nE\nA", "Stash 56"),
              AllOf(HasSubstr("[" + folder / "NODE4] [$HOME;*] 29"), HasSubstr("\nAda\r"),
                    Not(HasSubstr("SECRET"))));
  EXPECT_THAT(without_ansi(door.output.ask("4321", "Q?")),
              AllOf(HasSubstr("Bucks 4,321"), HasSubstr("Minutes 7")));
}

TEST_F(Door, AnIgmCannotGiveTimeButCanKill) {
  EXPECT_THAT(ride("printf '999\\n0\\n' > TIMELEFT.DAT"), HasSubstr("Minutes 30"));
  install(script("igm", "printf '%-8s' -3 | dd of=../PLAYERS.DAT bs=1 seek=58 conv=notrunc"));
  in_corridor().output.ask("E\nA", "corrected tomorrow");
  EXPECT_EQ(player(1).life, asylum::Life::dead);
}

TEST_F(Door, AnIgmThatCrashesHangsOrIsMissingIsOutOfOrder) {
  EXPECT_THAT(ride("kill -SEGV $$"), HasSubstr("out of order"));
  EXPECT_THAT(ride("sleep 600", "--idle 2s"), HasSubstr("out of order"));
  install("/no/such/program");
  in_corridor().output.ask("E\nA", "out of order");
  EXPECT_THAT(file("ASYLUM.LOG"),
              AllOf(HasSubstr("signal 11"), HasSubstr("fell silent"), HasSubstr("no program")));
}

TEST_F(Door, NonsenseFromAnIgmIsUndone) {
  enrol("Bea");
  ride("true");
  const std::string before = file("PLAYERS.DAT");
  const auto poke = [](int offset, const char* bytes) {
    return fmt::format("printf -- '{}' | dd of=../PLAYERS.DAT bs=1 seek={} conv=notrunc", bytes,
                       offset);
  };
  for (const std::string& vandalism :
       {poke(15, "oodles"), poke(74, "77"), poke(0, "Eve"), poke(240 + 50, "scribbled over"),
        "rm ../PLAYERS.DAT"s, "truncate -s 100 ../PLAYERS.DAT"s, "echo junk >> ../PLAYERS.DAT"s,
        "yes | head -c 480 > ../PLAYERS.DAT"s, ": > ../NAMELIST.DAT"s}) {
    EXPECT_THAT(ride(vandalism), HasSubstr("out of order")) << vandalism;
    EXPECT_EQ(file("PLAYERS.DAT"), before) << vandalism;
    EXPECT_EQ(file("NAMELIST.DAT"), "Ada ~Ada\r\nBea ~Bea\r\n") << vandalism;
  }
  EXPECT_THAT(file("PLAYERS.BAD"), testing::StartsWith("y\ny\n"));
}

TEST_F(Door, NothingThatAnIgmStartsOutlivesTheAlarmOrTheDoor) {
  install(script("igm", stubborn));
  Process& door = in_corridor();
  door.output.send("E\nA\n");
  const std::vector<int> first = processes_in(door.output);
  door.output.send("\x18\x18");
  door.output.until("Q?");
  for (const int process : first) EXPECT_NE(kill(process, 0), 0);

  door.output.send("E\nA\n");
  const std::vector<int> second = processes_in(door.output);
  door.signal(SIGKILL);
  for (const int process : second) EXPECT_TRUE(goes_away(process));
}

TEST_F(Door, TheExampleIgmInstallsPaysAndUninstalls) {
  const std::string example =
      std::filesystem::path(mudlark_program()).replace_filename("lost-property");
  const std::string list = file("IGM.DAT");
  for (int twice = 0; twice < 2; ++twice)
    EXPECT_EQ(Process(example, {"install", folder.path()}).wait(), 0);
  Process& door = in_corridor();
  door.output.send("E\nA\n");
  for (const char* answer :
       {"A tuba", "Fawn", "On the 14", "It ticks", "On the 14", "Fawn", "It ticks", "A tuba"}) {
    const std::string menu = without_ansi(door.output.until("and Enter: "));
    door.output.send(menu.substr(menu.rfind(answer) - 2, 1) + "\r");
  }
  EXPECT_THAT(without_ansi(door.output.until("Q?")),
              AllOf(HasSubstr("Bucks 190"), HasSubstr("You have mail")));
  EXPECT_THAT(file("TODAY.NWS"), HasSubstr("compensated"));
  door.output.ask("E\nA", "Twice in one day");
  EXPECT_EQ(Process(example, {"uninstall", folder.path()}).wait(), 0);
  EXPECT_EQ(file("IGM.DAT"), list);
}

/// Sends ? to COM1, answers a key with the next in the alphabet, and sets record 1's money.
std::string dos_program() {
  constexpr auto code = std::to_array<unsigned char>({
      0xBA, 0xF8, 0x03, 0xB0, '?',  0xEE,                          // out 3F8h, '?'
      0xB2, 0xFD, 0xEC, 0xA8, 0x01, 0x74, 0xFB,                    // wait for a byte
      0xB2, 0xF8, 0xEC, 0x40, 0xEE,                                // in; inc; out
      0xB8, 0x01, 0x3D, 0xBA, 0x3C, 0x01, 0xCD, 0x21, 0x93,        // open the name at 13Ch
      0xB8, 0x00, 0x42, 0x31, 0xC9, 0xBA, 0x0F, 0x00, 0xCD, 0x21,  // seek to 15
      0xB4, 0x40, 0xB9, 0x08, 0x00, 0xBA, 0x34, 0x01, 0xCD, 0x21,  // write the 8 bytes at 134h
      0xB4, 0x3E, 0xCD, 0x21, 0xC3,                                // close, and return
  });
  return std::string(code.begin(), code.end()) + " 4321   C:\\PLAYERS.DAT\0"s;
}

TEST_F(Door, ADosIgmRunsUnderDosbox) {
  if (Process("sh", {"-c", "command -v dosbox"}).wait() != 0) GTEST_SKIP() << "dosbox is absent";
  folder.write("tiny/tiny.com", dos_program());
  folder.write("tiny/go.bat",
               "COPY LUNATIX.CFG SEEN.CFG\r\nECHO 7 > TIMELEFT.DAT\r\n"
               "ECHO 0 >> TIMELEFT.DAT\r\nC:\\TINY\\TINY.COM\r\n");
  install("C:\\TINY\\GO");
  Process& door = in_corridor();
  door.output.ask("E\nA", "alarm");
  door.output.until("?");
  door.output.send("y");
  EXPECT_THAT(without_ansi(door.output.until("Q?")),
              AllOf(testing::StartsWith("z"), HasSubstr("Bucks 4,321"), HasSubstr("Minutes 7")));
  EXPECT_EQ(file("NODE1/SEEN.CFG").substr(560, 4), "C:\\ ");

  door.output.ask("E\nA", "alarm");
  door.output.until("?");
  door.signal(SIGHUP);
  EXPECT_EQ(door.wait(), 0);
}

TEST_F(Door, ADosIgmThatSendsNothingIsLoggedAndAFossilDriverIsLoadedFirst) {
  if (Process("sh", {"-c", "command -v dosbox"}).wait() != 0) GTEST_SKIP() << "dosbox is absent";
  // The driver leaves a file, and the IGM ends at once unless it finds it.
  folder.write("driver/load.bat", "ECHO %1 > LOADED.TXT\r\n");
  folder.write("tiny.com", dos_program());
  folder.write("go.bat", "IF EXIST LOADED.TXT C:\\TINY.COM\r\n");
  install("GO.BAT");
  const auto go_up = [&](const std::string& more, std::string_view wanted) {
    Process& door = in_corridor(more);
    door.output.ask("E\nA", "alarm");
    door.output.until(wanted);
    door.signal(SIGHUP);
    door.wait();
  };
  go_up("", "out of order");
  EXPECT_THAT(file("ASYLUM.LOG"), HasSubstr("sent nothing to COM1, so it may need a FOSSIL"));
  go_up("--fossil absent.com", "out of order");
  EXPECT_THAT(file("ASYLUM.LOG"), HasSubstr("driver absent.com is no DOS program"));

  const std::string before = file("ASYLUM.LOG");
  go_up(R"(--fossil 'C:\DRIVER\LOAD /P1')", "?");
  EXPECT_THAT(file("NODE1/LOADED.TXT"), HasSubstr("/P1"));
  EXPECT_EQ(file("ASYLUM.LOG"), before);
}

TEST_F(Door, ADosIgmIsOutOfOrderWithNoDosbox) {
  folder.write("TINY.COM", dos_program());
  install("TINY.COM");
  Process door("env", {"PATH=/nowhere", mudlark_program(), "door", "run", folder.path(), "--local",
                       "--name", "Ada", "--input", "lines"});
  door.output.ask("E\nA", "out of order");
  EXPECT_THAT(file("ASYLUM.LOG"), HasSubstr("needs DOSBox"));
}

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
