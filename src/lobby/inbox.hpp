#pragma once

#include "base/undoable.hpp"
#include "session/account_data.hpp"
#include "session/hub.hpp"

// Tells and news that wait for players who are away.
namespace mudlark::lobby {

struct InboxItem {
  Instant when;
  std::string talker;  ///< Empty for news.
  std::string talker_account;
  std::string text;
};

/// Each item is a record of its own on disk. Only how many each account has is in memory.
class Inbox : public AccountData {
 public:
  /// Tells stop sooner, so that they cannot crowd out the news.
  static constexpr int max_items_for_a_tell = 50;
  static constexpr int max_items = 100;

  explicit Inbox(Hub& hub);

  /// Returns false if there is no room for it.
  bool add(const std::string& account, const InboxItem& item);
  bool has_items(const std::string& account) const { return counts_.contains(account); }
  /// Oldest first. Fetch the account's `records_of` before this.
  std::vector<InboxItem> take(const std::string& account);

  std::string_view key() const override { return "waiting_messages"; }
  std::vector<RecordName> records_of(const std::string& account) const override;
  document::value export_account(const std::string& account) const override;
  void transfer(const std::string& from, const std::string& to) override;
  void erase(const std::string& account) override;

 private:
  std::vector<InboxItem> read(const std::string& account) const;
  void append(const std::string& account, const InboxItem& item);

  Ledger& ledger_;
  UndoableMap<std::string, int> counts_;
};

}  // namespace mudlark::lobby
