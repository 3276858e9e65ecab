#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/undo_log.hpp"
#include "session/storage.hpp"

// Keeps stored records in memory, and commits their changes in batches.
namespace mudlark {

/// The games' view of storage. Most records are read from memory, and the rest are fetched. Changes
/// gather in a batch while the one before is being committed, and a batch never ends in the middle
/// of a turn.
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

  // For kinds that are kept in memory.
  const Shelf& shelf(std::string_view kind) const;
  const std::string* find(std::string_view kind, std::string_view key) const;

  // For kinds that stay on disk. Each of these sees the changes that are not stored yet.

  struct Fetched {
    /// Throws Failure if the disk could not be read.
    const std::optional<std::string>& get() const;

    std::optional<std::string> document;
    std::optional<std::string> failure;
  };
  /// Reads off the game's thread. `then` is called later, outside any turn, with the record as it
  /// is by that time.
  void fetch(std::string_view kind, std::string_view key, std::function<void(const Fetched&)> then);
  /// The same for several. While `then` runs, `read_now` has them without waiting.
  void prefetch(std::vector<RecordName> names, std::function<void()> then);
  /// Has `visit` see each record whose key begins with `prefix`. It is called on the worker, for a
  /// page at a time so that commits go on. `then` is called later, outside any turn.
  using Searched = std::function<void(const std::optional<std::string>& failure)>;
  void search(std::string_view kind, std::string_view prefix, RecordVisitor visit, Searched then);
  /// Keeps a record that has been fetched or put in memory, and up to date, until it is uncached.
  void cache(std::string_view kind, std::string_view key, std::string document);
  void uncache_unless(std::string_view kind,
                      const std::function<bool(const std::string& key)>& is_needed);
  /// These two may wait for the disk.
  std::optional<std::string> read_now(std::string_view kind, std::string_view key) const;
  void scan(std::string_view kind, const RecordVisitor& visit) const;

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
  struct Search;

  void search_next_page(const std::shared_ptr<Search>& search);
  Changes all_unstored() const;
  void change(std::string_view kind, std::string_view key, std::optional<std::string> document);
  void remember(const RecordName& name);
  /// The newest change to a record that is not stored yet, if there is one.
  const Changes::mapped_type* unstored(const RecordName& name) const;
  void commit();

  Storage& storage_;
  Worker& worker_;
  UndoLog* undo_;
  Records records_;
  Changes changes_;
  std::shared_ptr<const Changes> committing_;
  Changes prefetched_;

  Batch open_ = 1;
  Batch stored_ = 0;
  Batch awaited_ = 0;
  Batch wanted_ = 0;  ///< The last that is to be committed without delay.

  Scrubbed scrubbed_;  ///< Set if a scrub is to follow the open batch.
};

}  // namespace mudlark
