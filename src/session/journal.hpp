#pragma once

#include <functional>
#include <vector>

#include "session/hub.hpp"
#include "session/record_kind.hpp"

// Lists on disk that are only added to, and that keep themselves within an age and a size.
namespace mudlark {

/// Each entry is a record of its own, so adding one costs the same however long its list is. A list
/// is a ring of `capacity` keys, in which a new entry takes the place of the oldest.
class Journal {
 public:
  struct Entry {
    std::int64_t serial = 0;
    Instant when;
    document::object fields;
  };
  /// It is called on the worker.
  using Filter = std::function<bool(const Entry&)>;
  /// It is called outside any turn. The entries are in order, or none if they could not be read.
  using Found = std::function<void(const std::optional<std::vector<Entry>>&)>;

  /// The kind must stay on disk. A list's name has no colon.
  Journal(Hub& hub, document::RecordKind kind, int capacity, Duration max_age);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;

  /// `serial` is one more than that of the list's last entry.
  void add(std::string_view list, std::int64_t serial, document::object fields);
  /// Finds the newest `most` of the entries that pass `filter`, off the game's thread.
  void search(std::string_view list, Filter filter, std::size_t most, Found then);

 private:
  void find_expired();
  void erase_expired(std::vector<RecordName> names);

  Hub& hub_;
  document::RecordKind kind_;
  int capacity_;
  Duration max_age_;
};

}  // namespace mudlark
