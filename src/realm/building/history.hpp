#pragma once

#include "base/time.hpp"
#include "formats/editing/world_files.hpp"
#include "session/ledger.hpp"

// Every edit that was ever saved. The list and the bytes are apart, so that a search reads little.
namespace mudlark::realm::building {

using namespace editing;

struct PastEdit {
  std::int64_t number = 0;
  std::string author;
  std::string account;
  Instant when;
  std::string summary;
  std::vector<std::string> records;  ///< "room 3001".
  std::vector<Vnum> zones;
  std::int64_t undoes = 0;
  std::int64_t undone_by = 0;  ///< Worked out by a search.
};

/// Bytes as text that a record can hold, whatever they are, and back.
std::string bytes_as_latin1(std::string bytes);
std::string latin1_to_bytes(std::string text);

inline constexpr std::string_view unreadable_history = "the history of edits could not be read";

class History {
 public:
  explicit History(Ledger& ledger) : ledger_(ledger) {}

  std::int64_t next_number() const;
  /// What `store` takes. A worker can make it, and it can wait in the world's journal.
  static std::string note_of(const PastEdit& edit, std::vector<RecordChange> changes);
  /// Does nothing unless the note is of the next edit.
  void store(std::string_view note);

  // Each calls `then` outside any turn, and with nothing if the disk could not be read.

  /// The newest come first. `filter` is called on a worker.
  void search(std::function<bool(const PastEdit&)> filter,
              std::function<void(std::optional<std::vector<PastEdit>>)> then);
  using Whole = std::pair<PastEdit, std::vector<RecordChange>>;
  /// Also with nothing if there is no such edit.
  void fetch(std::int64_t number, std::function<void(std::optional<Whole>)> then);

 private:
  Ledger& ledger_;
};

}  // namespace mudlark::realm::building
