#pragma once

#include <map>

#include "base/undo_log.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

// Records that are few enough to keep decoded, such as houses.
namespace mudlark {

/// All the records of one kind, by key. They are read as const and replaced whole, so none can
/// change without being stored.
template <class Key, class Record, class Form>
class StoredMap {
 public:
  StoredMap(document::RecordKind kind, Ledger& ledger, UndoLog& undo)
      : kind_(kind), ledger_(ledger), undo_(undo) {
    for (const auto& [name, fields] : kind.all(ledger)) {
      Key key{};
      document::shape::read_key(name, key);
      document::decode<Form>(fields, records_[key]);
    }
  }

  const std::map<Key, Record>& all() const { return records_; }
  const Record* find(const Key& key) const {
    const auto found = records_.find(key);
    return found == records_.end() ? nullptr : &found->second;
  }

  void put(const Key& key, Record record) {
    remember(key);
    kind_.put<Form>(ledger_, document::shape::key_of(key), record);
    records_.insert_or_assign(key, std::move(record));
  }

  void erase(const Key& key) {
    remember(key);
    kind_.erase(ledger_, document::shape::key_of(key));
    records_.erase(key);
  }

 private:
  void remember(const Key& key) {
    const Record* record = find(key);
    undo_.record([this, key, old = record ? std::optional(*record) : std::nullopt] {
      old ? void(records_.insert_or_assign(key, *old)) : void(records_.erase(key));
    });
  }

  document::RecordKind kind_;
  Ledger& ledger_;
  UndoLog& undo_;
  std::map<Key, Record> records_;
};

}  // namespace mudlark
