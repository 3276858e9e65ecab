#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// The interfaces to the database and to worker threads.
namespace mudlark {

/// Documents of one kind, by key. Each game encodes its own.
using Shelf = std::map<std::string, std::string, std::less<>>;
/// Shelves by kind, such as "account" or "realm.character".
using Records = std::map<std::string, Shelf, std::less<>>;
/// A kind and a key.
using RecordName = std::pair<std::string, std::string>;
/// The new document, or none if the record is to go.
using Changes = std::map<RecordName, std::optional<std::string>>;

/// These kinds grow with the number who have ever played, or with time, so they are not loaded.
/// Their owners keep an index, and fetch what they need.
constexpr bool stays_on_disk(std::string_view kind) {
  return kind == "account" || kind == "inbox" || kind == "staff.log" || kind == "realm.character" ||
         kind == "realm.deleted" || kind == "realm.trail" || kind == "realm.edit" ||
         kind == "realm.edit_bytes";
}

using RecordVisitor = std::function<void(const std::string& key, const std::string& document)>;

/// Where records outlive the process. The calls block, and throw Failure.
class Storage {
 public:
  virtual ~Storage() = default;

  /// All but those that stay on disk.
  virtual Records load() = 0;
  /// These three may be called while another thread commits.
  virtual std::optional<std::string> read(const std::string& kind, const std::string& key) = 0;
  virtual void scan(const std::string& kind, const RecordVisitor& visit) = 0;
  /// The first `most` of the records whose keys are from `first` up to, but not including, `end`.
  virtual Shelf read_range(const std::string& kind, const std::string& first,
                           const std::string& end, int most) = 0;
  /// Stores all of the changes or none. Once it returns, they survive a power cut.
  virtual void commit(const Changes& changes) = 0;
  /// Leaves no trace of the documents that have been replaced or erased. It is slow.
  virtual void scrub() {}
};

/// Runs slow jobs off the game's thread.
class Worker {
 public:
  virtual ~Worker() = default;

  /// `job` runs elsewhere, and must not touch the game. `then` runs later, on the game's thread.
  virtual void run(std::function<void()> job, std::function<void()> then) = 0;
  /// The same, in the same queue, for a job that is not to be counted as a commit.
  virtual void run_read(std::function<void()> job, std::function<void()> then) {
    run(std::move(job), std::move(then));
  }
};

}  // namespace mudlark
