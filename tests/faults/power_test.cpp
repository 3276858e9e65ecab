#include <gmock/gmock.h>

#include "asylum/files/igm_snapshot.hpp"
#include "asylum/files/player_records.hpp"
#include "asylum/rules.hpp"
#include "base/checksum.hpp"
#include "base/strings.hpp"
#include "faults/power_sweep.hpp"
#include "faults/volatile_disk.hpp"
#include "formats/editing/world_copy.hpp"
#include "lobby/lobby.hpp"
#include "realm/building/digging.hpp"
#include "realm/realm.hpp"
#include "session/data_folder.hpp"
#include "store/backup.hpp"
#include "store/database.hpp"
#include "support/worlds.hpp"

// Each way in which Mudlark stores things, with the power cut at every sync.
namespace mudlark::test {
namespace {

namespace fs = std::filesystem;
using testing::StartsWith;

/// Several sectors, no two of them alike.
std::string long_text(std::string_view word, int lines = 150) {
  std::string text;
  for (int line = 0; line < lines; ++line) text += fmt::format("{} {}\n", word, line);
  return text;
}

std::string digest_of(std::string_view name, std::string_view bytes) {
  return fmt::format("{} ({}, sum {}) ", name, bytes.size(), checksum_of(bytes));
}

/// Without those that have `left_out` in their names.
std::string files_in(const std::string& folder, std::string_view left_out = "\n") {
  if (!fs::exists(folder)) return "";
  std::string text;
  for (const auto& [name, bytes] : read_folder(folder)) {
    if (name.find(left_out) == std::string::npos) text += digest_of(name, bytes);
  }
  return text;
}

std::string records_in(Storage&& storage) {
  std::string text;
  for (const auto& [kind, shelf] : storage.load()) {
    for (const auto& [key, document] : shelf) text += digest_of(key, document);
  }
  return text;
}

/// The parameter says whether the disk ignores syncs, which every audit must then notice.
class PowerCuts : public testing::TestWithParam<bool> {
 protected:
  void expect_no_fault_unless_syncs_are_ignored(const PowerSweep& sweep) const {
    const std::string fault = sweep.first_fault(folder, GetParam());
    if (GetParam()) {
      EXPECT_THAT(fault, StartsWith("A cut "));
    } else {
      EXPECT_EQ(fault, "");
    }
  }

  TempFolder folder;
};

INSTANTIATE_TEST_SUITE_P(, PowerCuts, testing::Bool(), [](const auto& test) {
  return test.param ? "WithSyncsIgnored" : "OnASoundDisk";
});

TEST_P(PowerCuts, LeaveEachCommitToTheDatabaseWholeOrAbsent) {
  const std::string data = folder / "new/data";
  std::optional<store::Database> database;
  const auto commit = [&](const std::string& word, const std::string& gone) {
    database->commit({{{"note", "every"}, long_text(word, 900)},
                      {{"note", word}, long_text(word)},
                      {{"note", gone}, std::nullopt}});
  };
  const auto open = [&] { database.emplace(data); };
  expect_no_fault_unless_syncs_are_ignored(
      {.steps = {[&] { open(), commit("one", "none"); }, [&] { commit("two", "none"); },
                 [&] { database->scrub(), commit("three", "one"); },
                 [&] { database.reset(), open(), commit("four", "two"); },
                 [&] { commit("five", "three"), database.reset(); }},
       .recover = [&] { return records_in(store::Database(data)); },
       .describe = [&] { return records_in(store::ReadOnlyDatabase(data)); }});
}

TEST_P(PowerCuts, LeaveABackupWholeOrAbsent) {
  store::Database(folder / "data").commit({{{"note", "one"}, long_text("one")}});
  folder.write("data/asylum/AWAY/PLAYERS.DAT", long_text("two"));
  const auto describe = [&]() -> std::string {
    if (!fs::exists(folder / "backup")) return "no backup";
    return records_in(store::ReadOnlyDatabase(folder / "backup")) +
           files_in(folder / "backup/asylum");
  };
  expect_no_fault_unless_syncs_are_ignored(
      {{[&] { store::back_up(folder / "data", folder / "backup"); }}, describe, describe});
}

TEST_P(PowerCuts, LeaveEachEditToSeveralFilesWholeOrAbsent) {
  for (const char* name : {"wld/1.wld", "wld/2.wld", "zon/1.zon"})
    folder.write(name, long_text(name));
  const auto edit = [&](const std::string& word, const std::vector<std::string>& written,
                        const std::vector<std::string>& removed) {
    std::vector<editing::FileChange> changes;
    changes.reserve(written.size() + removed.size());
    for (const std::string& name : written)
      changes.push_back({name, editing::read_whole_file(folder / name), long_text(word)});
    for (const std::string& name : removed) changes.push_back({name, read_file(folder / name), {}});
    editing::finish_commit(folder.path());
    editing::begin_commit(folder.path(), changes, long_text("note"));
    editing::finish_commit(folder.path());
    editing::forget_commit(folder.path());
  };
  const auto recover = [&] {
    const auto note = editing::finish_commit(folder.path());
    editing::forget_commit(folder.path());
    return note && note != long_text("note") ? "a torn note" : files_in(folder.path());
  };
  expect_no_fault_unless_syncs_are_ignored(
      {.steps = {[&] { edit("one", {"wld/1.wld", "wld/2.wld", "zon/1.zon"}, {}); },
                 [&] { edit("two", {"wld/1.wld", "zon/1.zon"}, {}); },
                 [&] { edit("three", {"trg/1.trg", "zon/1.zon"}, {"wld/2.wld"}); },
                 [&] { edit("four", {"wld/2.wld", "world.toml"}, {"trg/1.trg"}); }},
       .recover = recover,
       .describe = [&] { return files_in(folder.path()); }});
}

TEST_P(PowerCuts, LeaveACopyOfAWorldWholeOrAbsent) {
  const TestWorld world;
  const auto describe = [&] { return files_in(folder / "copy"); };
  expect_no_fault_unless_syncs_are_ignored(
      {{[&] { editing::copy_world(world.folder().path(), folder / "copy"); }}, describe, describe});
}

// Without the link, backups would leave the world out.
TEST_P(PowerCuts, KeepTheLinkToAWorldThatWasEdited) {
  const TestWorld world;
  fs::create_directory(folder / "data");
  const fs::path link = fs::path(folder / "data") / edited_world_link;
  const auto edit = [&] {
    MemoryStorage storage;
    ManualWorker worker;
    const Log log([](Log::Level, std::string_view) {});
    Hub hub({}, {}, storage, worker, log);
    lobby::Lobby lobby(hub, worker);
    Diagnostics diagnostics;
    realm::Realm realm(hub, lobby, worker,
                       realm::LoadedWorld::load(world.folder().path(), {}, "", diagnostics), 1,
                       {realm::building::EditingOptions::Home::in_place, folder / "data"});
    const auto dig = [](const circle::Lib& lib, editing::WorldFiles& files) {
      realm::building::dig(lib, files, {100, circle::Direction::east, "new", "A Cellar"});
    };
    hub.turn(nullptr, [&] {
      realm.editing().submit({{"Kit", "Kit", realm::Rank::implementor}, dig}, [](const auto&) {});
    });
    worker.finish();
  };
  const auto describe = [&]() -> std::string { return fs::exists(link) ? "a link" : "no link"; };
  expect_no_fault_unless_syncs_are_ignored({{edit}, describe, describe});
}

void admit(asylum::PlayerRecords& records, const std::string& alias) {
  asylum::Player player{.alias = alias, .sex = "F", .last_played = std::chrono::year(2026) / 3 / 1};
  Dice dice(1);
  asylum::start_over(player, dice);
  records.add_player(records.vacancy().value(), alias, player);
}

/// With a letter. The third record lies across two sectors.
void pay_third(asylum::PlayerRecords& records, std::string_view word) {
  for (const auto& [number, change] : {std::pair{1, -7}, {3, 7}}) {
    asylum::Player player = records.player(number).value();
    player.money += change;
    records.put(number, player);
  }
  records.append(records.mailbox(3), {long_text(word, 400)});
  records.report(std::string(word));
}

class AsylumPowerCuts : public PowerCuts {
 protected:
  void transact(const std::function<void(asylum::PlayerRecords&)>& change) const {
    asylum::GameFolder game(folder.path());
    asylum::PlayerRecords records(game);
    change(records);
    records.commit();
  }

  void make_game() const {
    asylum::GameFolder::create(folder.path(), {}, 1);
    transact([](auto& records) {
      for (const char* alias : {"Ada", "Bea", "Cal"}) admit(records, alias);
    });
  }

  PowerSweep sweep_of(std::vector<std::function<void()>> steps) const {
    const auto describe = [this] { return files_in(folder.path(), "ASYLUM."); };
    return {std::move(steps), [this, describe] { return transact([](auto&) {}), describe(); },
            describe};
  }
};

INSTANTIATE_TEST_SUITE_P(, AsylumPowerCuts, testing::Bool(), [](const auto& test) {
  return test.param ? "WithSyncsIgnored" : "OnASoundDisk";
});

TEST_P(AsylumPowerCuts, LeaveEachTransactionWholeOrAbsent) {
  make_game();
  expect_no_fault_unless_syncs_are_ignored(
      sweep_of({[&] { transact([](auto& records) { pay_third(records, "one"); }); },
                [&] { transact([](auto& records) { pay_third(records, "two"); }); },
                [&] { transact([](auto& records) { records.move_away(3); }); },
                [&] { transact([](auto& records) { admit(records, "Dot"); }); },
                [&] { transact([](auto& records) { records.bring_back("Cal"); }); }}));
}

TEST_P(AsylumPowerCuts, KeepWhatAPlayerWonInAnIgm) {
  make_game();
  const auto visit_igm = [&] {
    asylum::GameFolder game(folder.path());
    const asylum::IgmSnapshot before(game, 1);
    std::string players = read_file(game.players());
    const std::string record = players.substr(0, lunatix::record_bytes);
    const asylum::Player was = lunatix::read_player(record);
    asylum::Player richer = was;
    richer.money += 1000;
    write_bytes(game.players(),
                players.replace(0, record.size(), write_changes(record, was, richer)));
    EXPECT_FALSE(before.undo_damage());
  };
  expect_no_fault_unless_syncs_are_ignored(
      sweep_of({[&] { transact([](auto& records) { pay_third(records, "one"); }); }, visit_igm}));
}

// What the killed node wrote is only in the system's cache, where the next node finds it.
TEST_P(AsylumPowerCuts, LeaveATransactionWholeThatAnotherNodeFinished) {
  struct Killed {};
  make_game();
  const PowerSweep sweep = sweep_of({});
  const std::string before = sweep.describe();
  Dice dice(1);
  fs::remove(folder / "ASYLUM.JNL");
  const DiskImage start = VolatileDisk(folder.path()).cut(dice);
  transact([](auto& records) { pay_third(records, "one"); });
  const std::string after = sweep.describe();

  int faults = 0;
  for (int fatal_sync = 1;; ++fatal_sync) {
    start.write_to(folder.path());
    std::vector<DiskImage> during;
    std::vector<DiskImage> later;
    {
      VolatileDisk disk(folder.path());
      if (GetParam()) disk.ignores_syncs_of = "";
      int syncs = 0;
      disk.before_sync = [&] {
        if (++syncs == fatal_sync) throw Killed();
      };
      try {
        transact([](auto& records) { pay_third(records, "one"); });
        break;
      } catch (const Killed&) {
        disk.before_sync = [&] { during.push_back(disk.cut(dice)); };
      }
      ASSERT_EQ(sweep.recover(), after);
      while (later.size() < 8) later.push_back(disk.cut(dice));
    }
    const auto found_in = [&](const DiskImage& image) {
      image.write_to(folder.path());
      const VolatileDisk quick(folder.path());
      return sweep.recover();
    };
    for (const DiskImage& image : during) {
      const std::string found = found_in(image);
      faults += found != before && found != after;
    }
    for (const DiskImage& image : later) faults += found_in(image) != after;
  }
  EXPECT_EQ(faults > 0, GetParam()) << faults << " faults";
}

// As a server's start does, a game is made if there is none. A node is made when it is first used.
TEST_P(AsylumPowerCuts, LeaveANewGameAndItsNodesFitToPlay) {
  const std::string master = folder / "asylum";
  lunatix::Settings settings;
  settings.clinic = "The Larches";
  const auto describe = [&]() -> std::string {
    if (!asylum::GameFolder::exists_in(master)) return "no game";
    const asylum::GameFolder game(master);
    std::string text = game.settings.clinic + read_file(game.file("IGM.DAT"));
    for (const int number : {1, 2}) {
      const fs::path node = game.node(number);
      text += asylum::GameFolder(node).settings.clinic + read_file(node / "LINKTO.BBS") +
              read_file(node / "FLOOR.CFG");
    }
    return text;
  };
  folder.write("asylum/FLOOR.CFG", "An IGM's settings, which each node is given.");
  const auto create = [&] {
    asylum::GameFolder::create(master, settings, 1);
    asylum::GameFolder(master).node(2);
  };
  expect_no_fault_unless_syncs_are_ignored({{create}, describe, describe});
}

}  // namespace
}  // namespace mudlark::test
