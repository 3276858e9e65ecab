#pragma once

#include <string>
#include <vector>

#include "base/time.hpp"
#include "session/ledger.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm {

/// Something that a player wrote for others to read later.
struct Letter {
  std::int64_t author = 0;
  std::string author_name;
  Instant sent;
  std::string subject;
  std::string body;
};

/// A stored list of letters, oldest first.
class Pigeonhole {
 public:
  static Pigeonhole mailbox(Ledger& ledger, std::int64_t player);
  static Pigeonhole board(Ledger& ledger, int vnum);
  /// `kind` is "bug", "typo" or "idea".
  static Pigeonhole reports(Ledger& ledger, std::string_view kind);

  const std::vector<Letter>& letters() const { return letters_; }
  bool is_full() const { return letters_.size() >= capacity_; }
  void add(Letter letter);
  void remove(std::size_t position);
  void clear();

 private:
  Pigeonhole(Ledger& ledger, document::RecordKind kind, std::string key, std::size_t capacity);
  void save();

  Ledger& ledger_;
  document::RecordKind kind_;
  std::string key_;
  std::size_t capacity_;
  std::vector<Letter> letters_;
};

}  // namespace mudlark::realm
