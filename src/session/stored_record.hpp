#pragma once

#include "base/undo_log.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

// A record of which a game has only one, such as a list of scores.
namespace mudlark {

/// It is read as const and replaced whole, so it cannot change without being stored.
template <class Record, class Form>
class StoredRecord {
 public:
  StoredRecord(document::RecordKind kind, std::string_view key, Ledger& ledger, UndoLog& undo)
      : kind_(kind), key_(key), ledger_(ledger), undo_(undo) {
    document::decode<Form>(kind.get(ledger, key), record_);
  }

  const Record& get() const { return record_; }

  void put(Record record, Ledger::Urgency urgency = Ledger::Urgency::told) {
    undo_.remember(record_);
    kind_.put<Form>(ledger_, key_, record, urgency);
    record_ = std::move(record);
  }

 private:
  document::RecordKind kind_;
  std::string key_;
  Ledger& ledger_;
  UndoLog& undo_;
  Record record_;
};

}  // namespace mudlark
