#include "dungeon/bot/bot.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/persistence/history.hpp"
#include "dungeon/persistence/run_store.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "dungeon/state/audit.hpp"
#include "dungeon/test_room.hpp"
#include "dungeon/view/view.hpp"
#include "session/in_memory.hpp"
#include "store/database.hpp"
#include "support/environment.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::HasSubstr;

void keys(dungeon::Run& run, std::initializer_list<std::string_view> all) {
  for (const std::string_view key : all) press(run, key);
}

/// With wizard mode for strength and the way down. The fights and the bus rides are real.
void play_to_the_win(const Data& data) {
  dungeon::Run run = new_run(data, 1);
  run.is_staff = true;
  keys(run, {"&", "b", "&", "h", ":42"});
  for (int city = 0; city < 8; ++city) {
    ASSERT_EQ(run.city, city);
    keys(run, {"escape", "&", "f", ":50"});
    for (int round = 0; round < 2000 && run.level.city_boss(); ++round) {
      keys(run, {"escape", "&", "a", "&", "e"});
      press(run, direction_towards(run.level.city_boss()->at - run.at).arrow);
    }
    ASSERT_TRUE(run.boss_beaten) << run.fate;
    ASSERT_EQ(run.wins, city / 7);
    if (city == 7) break;
    keys(run, {"escape", "&", "a", "&", "i", ":100", "&", "f", ":0"});
    for (int tried = 0; tried < 20 && run.dialogues.empty(); ++tried) keys(run, {"_", "l"});
    keys(run, {"a", "g"});
  }
  EXPECT_EQ(open_dialogue(run).value().kind, Dialogue::Kind::film);
  keys(run, {"escape", "escape", "Q", "R", "Y"});
  EXPECT_EQ(run.fate, "Retired in triumph");
  EXPECT_GT(score_of(run), 1'000'000);
}

TEST(DungeonCampaign, IsWonOnOurData) { play_to_the_win(own_data()); }

TEST(DungeonCampaign, IsWonOnTheOriginalData) {
  NEEDS_CORPUS();
  play_to_the_win(real_data());
}

std::vector<Screen::Cell> frame_of(const dungeon::Run& run) {
  Screen screen(80, 24);
  View().draw(run, screen);
  std::vector<Screen::Cell> cells;
  cells.reserve(std::size_t{80} * 24);
  for (int cell = 0; cell < 80 * 24; ++cell) cells.push_back(screen.at(cell % 80, cell / 80));
  return cells;
}

TEST(DungeonSaves, ChangeNothingThatFollows) {
  int compared = 0;
  for (int seed = 1; seed <= int_from_environment("MUDLARK_SAVES", 8); ++seed) {
    SCOPED_TRACE(seed);
    dungeon::Run run = new_run(own_data(), seed, static_cast<Class>(seed % 9));
    run.is_staff = true;
    Bot bot(seed, seed % 4 == 0 ? Bot::PlayStyle::careful : Bot::PlayStyle::reckless);
    for (int left = Dice(seed).between(1, 300);
         !run.is_over() && (left > 0 || !run.dialogues.empty()); --left)
      press(run, bot.next_key(run));
    if (run.is_over()) continue;

    dungeon::Run loaded = restore_snapshot(own_data(), snapshot_of(run));
    for (int left = 150; left > 0; --left) {
      const std::string key = bot.next_key(run);
      press(run, key);
      press(loaded, key);
    }
    ASSERT_TRUE(snapshot_of(loaded) == snapshot_of(run));
    ASSERT_TRUE(frame_of(loaded) == frame_of(run));
    ++compared;
  }
  EXPECT_GE(compared, 4);
}

TEST(DungeonSaves, OutliveAChangeOfDataFiles) {
  NEEDS_CORPUS();
  dungeon::Run run = new_run(own_data(), 1);
  run.is_staff = true;
  keys(run, {"&", "f", ":10"});
  const dungeon::Run loaded = restore_snapshot(real_data(), snapshot_of(run));
  EXPECT_EQ(loaded.hero.pack, run.hero.pack);
  EXPECT_EQ(loaded.level.city_boss()->species, &real_data().boss_of(0));
}

TEST(DungeonSaves, OfFormatOneOpenWhole) {
  const TempFolder folder;
  folder.copy(project("tests/data/format-1-dungeon"));
  store::Database database(folder.path());
  ManualWorker worker;
  const Log log([](Log::Level, std::string_view entry) { ADD_FAILURE() << entry; });
  Hub hub(Instant(), {}, database, worker, log);

  const dungeon::Run run = load_run(hub, own_data(), "Player").value();
  EXPECT_EQ(run.hero.title(), "Ada the Soldier");
  EXPECT_EQ(describe_location(run), "50 m under Seattle");
  EXPECT_EQ(run.bank.savings, 92);
  EXPECT_EQ(run.apartment.things.at(0).tval, Tval::light);
  EXPECT_EQ(run.hero.worn[Slot::weapon].value().tval, Tval::gun);
  EXPECT_TRUE(run.kills.contains("work experience hoodlum"));
  EXPECT_THAT(audit(run), testing::IsEmpty());
  EXPECT_THAT(lay_out(History(hub.ledger, hub.undo).scores()).str(), HasSubstr("Brother the Guru"));
}

TEST(DungeonBot, PlaysOurData) {
  const RunResult ran = run_mudlark({"dungeon", "bot", "--turns", "6000", "--seed", "2"});
  EXPECT_EQ(ran.status, 0) << ran.output;
  EXPECT_THAT(ran.output, HasSubstr("reckless"));
}

TEST(DungeonBot, PlaysTheOriginalData) {
  NEEDS_CORPUS();
  const RunResult ran =
      run_mudlark({"dungeon", "bot", corpus("boss"), "--turns", "6000", "--seed", "2"});
  EXPECT_EQ(ran.status, 0) << ran.output;
  EXPECT_THAT(ran.output, HasSubstr("reckless"));
}

}  // namespace
}  // namespace mudlark::test
