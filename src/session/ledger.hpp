#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "base/undo_log.hpp"
#include "session/storage.hpp"

// Keeps stored records in memory, and commits their changes in batches.
namespace mudlark {

/// The games' view of storage. Reads come from memory and never block. Changes gather in a batch
/// while the one before is being committed, and a batch never ends in the middle of a turn.
class Ledger {
 public:
  /// Batches are numbered from 1, and stored in order.
  using Batch = std::uint64_t;

  enum class Urgency : std::uint8_t {
    told,      ///< This turn's output waits until the change is stored.
    trailing,  ///< Nothing waits, and it goes with the next told change or `flush`.
  };

  /// With `undo`, what is put and erased can be taken back until the turn ends.
  Ledger(Storage& storage, Worker& worker, UndoLog* undo = nullptr);

  const Shelf& shelf(std::string_view kind) const;
  const std::string* find(std::string_view kind, std::string_view key) const;

  void put(std::string_view kind, std::string_view key, std::string document,
           Urgency urgency = Urgency::told);
  void erase(std::string_view kind, std::string_view key);

  /// The batch that a change made now would be in.
  Batch open_batch() const { return open_; }
  bool is_stored(Batch batch) const { return batch <= stored_; }
  /// What to wait for, to be sure of the changes made while `batch` was open.
  Batch pending(Batch batch) const;
  /// Makes this turn's output wait for an earlier change that it reveals.
  void await(Batch batch);

  /// Ends a turn, and returns the batch that its output must wait for.
  Batch end_turn();
  /// Stores the trailing changes too. Not within a turn.
  void flush();
  /// Once the changes made so far are stored, has storage scrub away what they replaced. `then` is
  /// told why that failed, if it did; the changes stand either way.
  using Scrubbed = std::function<void(const std::optional<std::string>& failure)>;
  void scrub(Scrubbed then);
  bool has_open_changes() const { return !changes_.empty(); }
  bool is_idle() const { return !committing_ && changes_.empty(); }

  std::function<void()> on_stored;
  /// Nothing more is stored after this.
  std::function<void(const std::string& reason)> on_failure;

 private:
  void remember(std::string_view kind, std::string_view key);
  void commit();

  Storage& storage_;
  Worker& worker_;
  UndoLog* undo_;
  Records records_;
  Changes changes_;
  Batch open_ = 1;
  Batch stored_ = 0;
  Batch awaited_ = 0;
  Batch wanted_ = 0;  ///< The last that is to be committed without delay.
  bool committing_ = false;
  Scrubbed scrubbed_;  ///< Set if a scrub is to follow the open batch.
};

}  // namespace mudlark
