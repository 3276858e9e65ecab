#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

// The interfaces to the database and to worker threads.
namespace mudlark {

/// Documents of one kind, by key. Each game encodes its own.
using Shelf = std::map<std::string, std::string, std::less<>>;
/// Shelves by kind, such as "account" or "realm.character".
using Records = std::map<std::string, Shelf, std::less<>>;
/// By kind and key: the new document, or none if the record is to go.
using Changes = std::map<std::pair<std::string, std::string>, std::optional<std::string>>;

/// Where records outlive the process. The calls block, and throw Failure.
class Storage {
 public:
  virtual ~Storage() = default;

  virtual Records load() = 0;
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
};

}  // namespace mudlark
