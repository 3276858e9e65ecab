#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/dice.hpp"
#include "session/in_memory.hpp"

namespace mudlark::test {

/// Storage that fails when it is told to, and that can be given a flaw for the audit to find.
class Disk : public Storage {
 public:
  enum class Flaw : std::uint8_t {
    none,
    tears,  ///< A commit that is cut short stores its first record.
    lies,   ///< The last commit that it acknowledged is lost with the power.
  };

  explicit Disk(Flaw flaw) : flaw_(flaw) {}

  Records load() override { return records_.load(); }
  void commit(const Changes& changes) override;
  /// Ends any failure, and whatever was only promised.
  void restart();

  // What becomes of the next commit.
  bool lands = true;
  bool throws = false;

 private:
  Flaw flaw_;
  MemoryStorage records_;
  Changes promised_;
};

/// How often each kind of thing has happened, to show that the bots reach them.
using Tally = std::map<std::string, int>;

/// One data folder's history: bots play the realm, the arena and the dungeon through the lobby,
/// and the server crashes again and again. A seed decides everything.
class Saga {
 public:
  Saga(std::uint64_t seed, Disk::Flaw flaw, Tally& tally);
  Saga(const Saga&) = delete;
  Saga& operator=(const Saga&) = delete;
  ~Saga();

  /// Plays for a while, crashes, starts again, and describes whatever the audit finds wrong.
  std::optional<std::string> play_and_crash();

 private:
  class Life;

  void crash();

  Dice dice_;
  Disk disk_;
  Tally& tally_;
  /// Nothing is bought, sold or won from the house, so the number of coins must never change.
  bool is_closed_;
  std::unique_ptr<Life> life_;
};

}  // namespace mudlark::test
