#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/dice.hpp"
#include "faults/volatile_disk.hpp"
#include "session/in_memory.hpp"
#include "support/paths.hpp"

// Crashes a server at random points, and checks that nothing a player was shown is lost.
namespace mudlark::test {

/// Storage that fails when it is told to, and that can be given a defect for the audit to find.
class FaultyDisk : public Storage {
 public:
  enum class Defect : std::uint8_t {
    none,
    tears,        ///< A commit that is cut short stores its first record.
    lies,         ///< The last commit that it acknowledged is lost with the power.
    drops_moves,  ///< It never stores the keys that follow a dungeon run's snapshot.
    // Only a power cut shows these.
    skips_database_syncs,
    skips_world_syncs,
  };

  explicit FaultyDisk(Defect defect) : defect_(defect) {}

  Records load() override { return records->load(); }
  std::optional<std::string> read(const std::string& kind, const std::string& key) override;
  void scan(const std::string& kind, const RecordVisitor& visit) override {
    records->scan(kind, visit);
  }
  Shelf read_range(const std::string& kind, const std::string& first, const std::string& end,
                   int most) override {
    return records->read_range(kind, first, end, most);
  }
  void commit(const Changes& all) override;
  /// Ends any failure, and whatever was only promised.
  void restart();

  std::unique_ptr<Storage> records = std::make_unique<MemoryStorage>();

  // What becomes of the next commit.
  bool lands = true;
  bool throws = false;

 private:
  Defect defect_;
  Changes promised_;
};

/// How often each kind of thing has happened, to show that the bots reach them.
using EventCounts = std::map<std::string, int>;

/// One data folder's history: bots play the realm, the arena and the dungeon through the lobby,
/// and the server crashes again and again. A seed decides everything.
class CrashSimulation {
 public:
  enum class Ending : std::uint8_t {
    crash,      ///< The records are in memory, and a commit may be lost or fail.
    power_cut,  ///< They are in SQLite. Its files and the world's lose what was not synced.
  };

  CrashSimulation(std::uint64_t seed, Ending ending, FaultyDisk::Defect defect, EventCounts& tally);
  CrashSimulation(const CrashSimulation&) = delete;
  CrashSimulation& operator=(const CrashSimulation&) = delete;
  ~CrashSimulation();

  /// Plays for a while, crashes, starts again, and describes whatever the audit finds wrong.
  std::optional<std::string> play_and_crash();

 private:
  class ServerRun;

  void play();
  void crash();
  void cut_power();
  void restore_power();
  std::string faults_since(const ServerRun& past);
  std::string faults_in_edits_since(const ServerRun& past);

  Dice dice_;
  TempFolder folder_;
  std::optional<VolatileDisk> power_;
  FaultyDisk::Defect defect_;
  FaultyDisk disk_;
  EventCounts& tally_;
  /// Nothing is bought, sold or won from the house, so the number of coins must never change.
  bool is_closed_;
  std::int64_t edits_ = 0;  ///< At the last start.
  std::unique_ptr<ServerRun> server_;
};

}  // namespace mudlark::test
