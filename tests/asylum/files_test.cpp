#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "asylum/clinic.hpp"
#include "asylum/files/igms.hpp"

namespace mudlark::test {
namespace {

using namespace asylum;
using testing::HasSubstr;

using AsylumFiles = Clinic;

void pay(PlayerRecords& records, int from, int to) {
  for (const auto& [number, change] : {std::pair{from, -1}, {to, 1}}) {
    Player one = records.player(number).value();
    one.money += change;
    records.put(number, one);
    if (number == from) records.post(to, {{"paid"}});
  }
}

TEST_F(AsylumFiles, ACommitThatIsCutShortIsWholeOrAbsent) {
  enrol("Ada");
  enrol("Bea");
  const std::string before = file("PLAYERS.DAT");
  GameFolder game(folder.path());
  // The letter, which is written between the two records, has nowhere to go.
  std::filesystem::create_symlink(folder / "no/where", folder / "MAIL.2");
  {
    PlayerRecords records(game);
    pay(records, 1, 2);
    EXPECT_THROW(records.commit(), Failure);
  }
  ASSERT_EQ(player(1).money + player(2).money, 299);
  const std::string journal = file("ASYLUM.JNL");
  std::filesystem::remove(folder / "MAIL.2");
  EXPECT_EQ(PlayerRecords(game).player(2)->money, 151);
  EXPECT_EQ(file("MAIL.2"), "paid\r\n");

  folder.write("PLAYERS.DAT", before);
  for (std::size_t length = 0; length < journal.size(); ++length) {
    folder.write("ASYLUM.JNL", journal.substr(0, length));
    ASSERT_EQ(PlayerRecords(game).all_bytes(), before) << length;
  }
}

TEST_F(AsylumFiles, AJournalWithNoChecksumIsStillFinished) {
  folder.write("ASYLUM.JNL", "E 0 6 MAIL.1\npaid\r\n.");
  GameFolder game(folder.path());
  const Transaction next(game);
  EXPECT_EQ(file("MAIL.1"), "paid\r\n");
}

TEST_F(AsylumFiles, NodesThatAreKilledAtAnyMomentLoseNoMoney) {
  for (const char* alias : {"Ada", "Bea"}) enrol(alias, [](Player& one) { one.money = 1'000'000; });
  const auto start_node = [&] {
    const pid_t node = fork();
    if (node != 0) return node;
    GameFolder game(folder.path());
    for (int max = 100'000; max > 0; --max) {
      PlayerRecords records(game);
      pay(records, 1, 2);
      records.commit();
    }
    _exit(0);
  };
  GameFolder game(folder.path());
  for (int round = 0; round < 30 || player(2).money == 1'000'000; ++round) {
    const std::array nodes{start_node(), start_node(), start_node()};
    std::this_thread::sleep_for(5ms + round * 700us);
    for (const pid_t node : nodes) ::kill(node, SIGKILL);
    for (const pid_t node : nodes) waitpid(node, nullptr, 0);
    PlayerRecords records(game);
    const int paid = records.player(2)->money - 1'000'000;
    ASSERT_EQ(records.player(1)->money, 1'000'000 - paid);
    ASSERT_EQ(std::ssize(records.read_lines(records.mailbox(2))), paid);
  }
}

TEST_F(AsylumFiles, AGameFromDosIsFoundInAnyCaseAndUnderAnyName) {
  const std::string settings = lunatix::write_settings({{},
                                                        "Acres",
                                                        R"(C:\DOORS\LUNATIX\NEWS.TXT)",
                                                        R"(C:\BBS\OLD.TXT)",
                                                        15,
                                                        2,
                                                        R"(C:\DOORS\LUNATIX\)"});
  for (const char* name :
       {"c/doors/Lunatix/players.dat", "c/doors/Lunatix/news.txt", "c/bbs/x", "moved/PLAYERS.DAT"})
    folder.write(name, "");
  folder.write("c/bbs/node2/lunatix.cfg", settings);
  folder.write("moved/N2/LUNATIX.CFG", settings);

  const GameFolder game(folder / "c/bbs/node2");
  EXPECT_EQ(game.news(), folder / "c/doors/Lunatix/news.txt");
  EXPECT_EQ(game.old_news(), folder / "c/bbs/OLD.TXT");
  EXPECT_EQ(game.drive.dos_path(game.master()), R"(C:\DOORS\LUNATIX)");
  EXPECT_THROW(game.drive.dos_path(folder / "c/a long name"), Failure);
  EXPECT_THROW(game.drive.dos_path(folder / "moved"), Failure);
  EXPECT_EQ(GameFolder(folder / "moved/N2").news(), folder / "moved/NEWS.TXT");
}

TEST_F(AsylumFiles, NewsGoesWhereItIsConfiguredToEvenIfTheFolderIsGone) {
  folder.write("LUNATIX.CFG", "Acres\nC:\\BBS\\NEWS.TXT\nC:\\BBS\\OLD.TXT\n20\n3\nC:\\LUNATIX\\\n");
  call("Ada", {"Ada", "F"});
  EXPECT_THAT(file("BBS/NEWS.TXT"), HasSubstr("settling in"));
}

TEST_F(AsylumFiles, EachCallerHasANodeFolderToThemselves) {
  const GameFolder game(folder.path());
  const NodeFolder first(game, 2);
  EXPECT_EQ(first.folder(), folder / "NODE2");
  EXPECT_EQ(NodeFolder(game, 2).folder(), folder / "NODE1");
  const GameFolder from_node(folder / "NODE2");
  EXPECT_EQ(from_node.master(), folder.path());
  EXPECT_EQ(from_node.news(), game.news());
  EXPECT_THROW(NodeFolder(from_node, 1), Failure);
}

TEST_F(AsylumFiles, ANewNodeHasTheFilesThatIgmsInstalled) {
  namespace fs = std::filesystem;
  fs::remove_all(folder / "NODE1");
  folder.write("myigm.cfg", "from when there was one node");
  const GameFolder game(folder.path());
  game.node(1);
  EXPECT_EQ(file("NODE1/myigm.cfg"), "from when there was one node");
  EXPECT_FALSE(fs::exists(folder / "NODE1/PLAYERS.DAT"));

  folder.write("NODE1/OTHER.INI", "C:\\OTHER");
  folder.write("NODE1/door.sys", "a password");
  game.node(5);
  EXPECT_EQ(file("NODE5/OTHER.INI"), "C:\\OTHER");
  EXPECT_FALSE(fs::exists(folder / "NODE5/door.sys"));
  EXPECT_EQ(GameFolder(folder / "NODE5").master(), folder.path());
}

TEST_F(AsylumFiles, PlayersWithNoListOfNamesAreDamage) {
  enrol("Ada");
  folder.write("NAMELIST.DAT", "");
  GameFolder game(folder.path());
  PlayerRecords records(game);
  EXPECT_THAT(records.faults(),
              testing::ElementsAre(HasSubstr("NAMELIST.DAT is missing or empty")));
  EXPECT_FALSE(records.vacancy()) << "or Ada would start again, as a newcomer";
}

TEST_F(AsylumFiles, ANodesOwnFilesComeBackAfterACrashInAnIgm) {
  folder.write("NODE1/LINKTO.BBS", "the sysop's own");
  const GameFolder game(folder.path());
  NodeFolder(game, 1).write_igm_files({.name = "Ada", .time_left = 1min}, true);
  EXPECT_THAT(file("NODE1/LINKTO.BBS"), testing::StartsWith(R"(C:\NODE1\IGMDROP\DOOR.SYS)"));
  const NodeFolder next(game, 1);
  EXPECT_EQ(file("NODE1/LINKTO.BBS"), "the sysop's own");
}

TEST_F(AsylumFiles, TheIgmListKeepsItsCommentsAndItsLimit) {
  folder.write("IGM.DAT", ";one\r\n`@Old\r\n;two\r\nOLD.EXE\r\n\r\n;three\x1a");
  GameFolder game(folder.path());
  install_igm(game, "New", "first");
  install_igm(game, "`0new", "second");
  uninstall_igm(game, "OLD");
  EXPECT_EQ(file("IGM.DAT"), ";one\r\n;two\r\n\r\n;three\r\n`0new\r\nsecond\r\n");
  EXPECT_THROW(uninstall_igm(game, "Old"), Failure);
  EXPECT_THROW(install_igm(game, "Two\nlines", "x"), Failure);
  for (int count = 2; count <= 26; ++count) install_igm(game, std::to_string(count), "x");
  EXPECT_THROW(install_igm(game, "27", "x"), Failure);

  folder.write("IGM.DAT", "A title alone\r\n");
  EXPECT_THAT([&] { install_igm(game, "New", "x"); },
              testing::ThrowsMessage<Failure>(HasSubstr("line 1 has no command")));
  EXPECT_EQ(file("IGM.DAT"), "A title alone\r\n");
}

}  // namespace
}  // namespace mudlark::test
