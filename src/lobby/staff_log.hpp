#pragma once

#include "session/journal.hpp"

// The durable record of what staff have done.
namespace mudlark::lobby {

class StaffLog {
 public:
  static constexpr int max_entries = 200'000;
  static constexpr Duration max_age = 24h * 730;

  struct Entry {
    Instant when;
    std::string actor;
    std::string action;
  };
  using Found = std::function<void(const std::optional<std::vector<Entry>>&)>;

  explicit StaffLog(Hub& hub);

  /// It is stored with the turn, and goes to the server's log too.
  void add(const std::string& actor, std::string_view action);
  /// Finds the newest `most` that have each of the words, in any case, and no word that is given as
  /// -WORD. `then` is called outside any turn, with nothing if the log could not be read.
  void search(std::string_view words, std::size_t most, Found then);

 private:
  Hub& hub_;
  Journal journal_;
};

}  // namespace mudlark::lobby
