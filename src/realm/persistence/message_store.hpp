#pragma once

#include <string>
#include <vector>

#include "base/time.hpp"
#include "session/ledger.hpp"
#include "session/record_kind.hpp"

// Letters, posts and reports, which are stored as soon as they are added.
namespace mudlark::realm {

/// Something that a player wrote for others to read later.
struct Message {
  std::int64_t author = 0;
  std::string author_name;
  Instant sent;
  std::string subject;
  std::string body;
};

/// A stored list of messages, oldest first.
class MessageList {
 public:
  MessageList(Ledger& ledger, document::RecordKind kind, std::string key, std::size_t capacity);

  const std::vector<Message>& messages() const { return messages_; }
  bool is_full() const { return messages_.size() >= capacity_; }
  void add(Message message);
  void remove(std::size_t position);
  void clear();

 private:
  void save();

  Ledger& ledger_;
  document::RecordKind kind_;
  std::string key_;
  std::size_t capacity_;
  std::vector<Message> messages_;
};

class MessageStore {
 public:
  explicit MessageStore(Ledger& ledger) : ledger_(ledger) {}

  MessageList mailbox(std::int64_t player) const;
  MessageList board(int vnum) const;
  /// `kind` is "bug", "typo" or "idea".
  MessageList reports(std::string_view kind) const;

 private:
  Ledger& ledger_;
};

}  // namespace mudlark::realm
