#include "app/door_fixture.hpp"

// The asylum's plug-ins, both native and for DOS, run from the built program.
namespace mudlark::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

class DoorIgm : public Door {
 protected:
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
};

TEST_F(DoorIgm, AnIgmFindsTheRightOneOfTwoNamesakes) {
  call_as({.name = "Ada", .number = 7}, {});
  call_as({.name = "Ada", .number = 1}, {"Quince", "F"});
  EXPECT_THAT(ride(R"sh(grep "^$(sed -n 10p IGMDROP/DOOR.SYS | tr -d '\r') ~" ../NAMELIST.DAT)sh"),
              HasSubstr("~Quince"));
}

TEST_F(DoorIgm, AnIgmRunsInTheNodeFolderWithNoShellAndNoPassword) {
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

TEST_F(DoorIgm, AnIgmCannotGiveTimeButCanKill) {
  EXPECT_THAT(ride("printf '999\\n0\\n' > TIMELEFT.DAT"), HasSubstr("Minutes 30"));
  install(script("igm", "printf '%-8s' -3 | dd of=../PLAYERS.DAT bs=1 seek=58 conv=notrunc"));
  in_corridor().output.ask("E\nA", "corrected tomorrow");
  EXPECT_EQ(player(1).life, asylum::Life::dead);
}

TEST_F(DoorIgm, AnIgmThatCrashesHangsOrIsMissingIsOutOfOrder) {
  EXPECT_THAT(ride("kill -SEGV $$"), HasSubstr("out of order"));
  EXPECT_THAT(ride("sleep 600", "--idle 2s"), HasSubstr("out of order"));
  install("/no/such/program");
  in_corridor().output.ask("E\nA", "out of order");
  EXPECT_THAT(file("ASYLUM.LOG"),
              AllOf(HasSubstr("signal 11"), HasSubstr("fell silent"), HasSubstr("no program")));
}

TEST_F(DoorIgm, NonsenseFromAnIgmIsUndone) {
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

TEST_F(DoorIgm, NothingThatAnIgmStartsOutlivesTheAlarmOrTheDoor) {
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

TEST_F(DoorIgm, TheExampleIgmInstallsPaysAndUninstalls) {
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

TEST_F(DoorIgm, ADosIgmRunsUnderDosbox) {
  if (!is_installed("dosbox")) GTEST_SKIP() << "dosbox is absent";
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

TEST_F(DoorIgm, ADosIgmThatSendsNothingIsLoggedAndAFossilDriverIsLoadedFirst) {
  if (!is_installed("dosbox")) GTEST_SKIP() << "dosbox is absent";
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

TEST_F(DoorIgm, ADosIgmIsOutOfOrderWithNoDosbox) {
  folder.write("TINY.COM", dos_program());
  install("TINY.COM");
  Process door("env", {"PATH=/nowhere", mudlark_program(), "door", "run", folder.path(), "--local",
                       "--name", "Ada", "--input", "lines"});
  door.output.ask("E\nA", "out of order");
  EXPECT_THAT(file("ASYLUM.LOG"), HasSubstr("needs DOSBox"));
}

}  // namespace
}  // namespace mudlark::test
