#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include "app/door_fixture.hpp"
#include "base/strings.hpp"

// The built program, as a BBS runs it.
namespace mudlark::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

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

}  // namespace
}  // namespace mudlark::test
