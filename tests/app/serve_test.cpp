#include <csignal>
#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/dice.hpp"
#include "support/program.hpp"

// The real program, on real sockets.
namespace mudlark::test {
namespace {

using testing::HasSubstr;

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

struct Holdings {
  int coins;
  std::string inventory;
};

Holdings holdings_of(Stream& player) {
  player.ask("gold", "You have ");
  const int coins = std::stoi(player.until(" coin"));
  player.ask("inventory", "You are carrying:");
  return {coins, player.until("V > ")};
}

// Ada hands over coins one by one, and her flask among them. What the two hold after the kill must
// be the outcome of the first so many gifts, and of no fewer than Bea was told of.
TEST(Serve, AKillNeitherLosesNorDoublesAGift) {
  Dice dice(2026);
  for (int round = 0; round < 12; ++round) {
    const TempFolder data;
    data.write("server.toml", "limits.gather = '0ms'\n");  // So that Bea is told without delay.
    int told = 0;
    {
      LiveServer server(data.path(), {"--config", data / "server.toml"});
      Stream ada = server.log_in("Ada");
      Stream bea = server.log_in("Bea");
      bea.ask("drop flask", "You drop");

      // Every other round waits for some news, so that a slow disk cannot make the test empty.
      for (int sent = 0, count = dice.between(1, 16); sent < count; ++sent) {
        ada.send(sent == round % 4 ? "give flask bea\n" : "give 1 coin bea\n");
        std::this_thread::sleep_for(std::chrono::microseconds(dice.between(0, 1500)));
      }
      if (round % 2 == 1) told = occurrences(bea.until("Ada gives you"), "Ada gives you");
      server.process.signal(SIGKILL);
      told += occurrences(bea.until_closed(), "Ada gives you");
    }
    const LiveServer server(data.path());
    Stream ada = server.log_in("Ada");
    Stream bea = server.log_in("Bea");
    const Holdings giver = holdings_of(ada);
    const Holdings taker = holdings_of(bea);
    const int flasks = occurrences(taker.inventory, "flask");
    const int kept = taker.coins - 20 + flasks;

    SCOPED_TRACE(fmt::format("round {}: told of {}, kept {}", round, told, kept));
    EXPECT_EQ(giver.coins + taker.coins, 40);
    EXPECT_EQ(occurrences(giver.inventory, "flask") + flasks, 1);
    EXPECT_EQ(occurrences(giver.inventory + taker.inventory, "(x"), 0);
    EXPECT_GE(kept, told);
    EXPECT_EQ(flasks, kept > round % 4 ? 1 : 0);
  }
}

TEST(Serve, SavesAndSaysGoodbyeOnSigterm) {
  const TempFolder data;

  {
    LiveServer server(data.path());
    Stream ada = server.log_in("Ada");
    ada.ask("north", "V > ");

    server.process.signal(SIGTERM);
    EXPECT_THAT(ada.until_closed(), HasSubstr("Everything is saved. Goodbye"));
    EXPECT_EQ(server.process.wait(), 0);
  }
  EXPECT_THAT(LiveServer(data.path()).log_in("Ada").ask("look", "V > "),
              HasSubstr("The Drying Room"));
}

TEST(Serve, KeepsItsDataFolderToItself) {
  const TempFolder data;
  const LiveServer server(data.path());
  const RunResult second = run_mudlark({"serve", "--data", data.path(), "--port", "0"});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.output, HasSubstr("another Mudlark is using the data folder"));
}

TEST(Serve, TurnsAwayConnectionsPastTheLimit) {
  const TempFolder data;
  data.write("server.toml", "[limits]\nconnections_per_address = 1\n");
  const LiveServer server(data.path(), {"--config", data / "server.toml"});
  const Stream ada = server.log_in("Ada");
  EXPECT_THAT(Stream::to_port(server.port()).until_closed(), HasSubstr("too many connections"));
}

TEST(Serve, NamesAMistakeInItsSettings) {
  const TempFolder data;
  data.write("server.toml", "prot = 4000\n");
  const RunResult ran = run_mudlark({"serve", "--config", data / "server.toml"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.output, HasSubstr("server.toml:1: error: there is no setting `prot`"));
}

TEST(Admin, GrantsStaffAndSetsPasswords) {
  const TempFolder data;
  LiveServer(data.path()).log_in("Ada");
  EXPECT_EQ(run_mudlark({"admin", "grant", "nobody", "--data", data.path()}).status, 2);
  EXPECT_EQ(run_mudlark({"admin", "grant", "ada", "--data", data.path()}).status, 0);
  Process change(mudlark_program(), {"admin", "password", "ada", "--data", data.path()});
  change.output.send("quite another\n");
  EXPECT_EQ(change.wait(), 0);

  const LiveServer server(data.path());
  EXPECT_THAT(Stream::to_port(server.port()).ask("Ada\nquite another\nrealm\nscore", "Experience"),
              HasSubstr("Level 34"));
}

TEST(Serve, ItsCheckCoversTheDungeonsFilesAndTheDoors) {
  const TempFolder folder;
  const auto check = [&](std::string_view settings) {
    folder.write("server.toml", settings);
    return run_mudlark(
        {"serve", "--check", "--config", folder / "server.toml", "--data", folder / "data"});
  };
  EXPECT_EQ(check("[dungeon]\nfiles = 'absent'\n").status, 2);
  const RunResult ran =
      check("[doors.dragon]\ncommand = ['dragon/run']\n[doors.cat]\ncommand = 'cat'\n");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.output,
              HasSubstr("dragon will not open until there is a " + folder / "dragon/run"));
  EXPECT_THAT(ran.output, testing::Not(HasSubstr("door cat")));
}

TEST(CommandLine, EndsWithTheDocumentedStatus) {
  const TempFolder folder;
  folder.write("1.wld", "#1\nCut off~\n");
  folder.write("good.play", "\xEF\xBB\xBF/JOIN ada\r\n\r\nwhoami  \r\n/expect You are Ada\r\n");
  folder.write("bad.play", "/join Ada\nwhoami\n/expect You are Bea\n");
  EXPECT_EQ(run_mudlark({"check", project("content/starter"), "--strict"}).status, 0);
  EXPECT_EQ(run_mudlark({"check", folder / "1.wld"}).status, 1);
  EXPECT_EQ(run_mudlark({"check", folder / "absent"}).status, 2);
  EXPECT_EQ(run_mudlark({"play", "--script", folder / "good.play"}).status, 0);
  EXPECT_EQ(run_mudlark({"play", "--script", folder / "bad.play"}).status, 1);
  EXPECT_EQ(run_mudlark({"juggle"}).status, 2);
}

}  // namespace
}  // namespace mudlark::test
