#pragma once

#include <boost/json/value.hpp>

#include "session/document.hpp"
#include "session/fields.hpp"
#include "session/ledger.hpp"

// Reads and writes the ledger's records of one kind.
namespace mudlark::document {

/// One kind of record in the ledger, and the version in which it is written.
struct RecordKind {
  /// With no fields, if there is no such record.
  object get(const Ledger& ledger, std::string_view key) const;
  /// The same, for a kind that stays on disk. It waits for the disk unless the record was fetched.
  object read_now(const Ledger& ledger, std::string_view key) const;
  /// Each record of the kind, with its key.
  std::vector<std::pair<std::string, object>> all(const Ledger& ledger) const;
  void put(Ledger& ledger, std::string_view key, object fields,
           Ledger::Urgency urgency = Ledger::Urgency::told) const;
  template <class Form, class Record>
  void put(Ledger& ledger, std::string_view key, const Record& record,
           Ledger::Urgency urgency = Ledger::Urgency::told) const {
    ledger.put(name, key, stored_text<Form>(version, record), urgency);
  }
  void erase(Ledger& ledger, std::string_view key) const;

  std::string_view name;  ///< Such as "arena.person". It is stored, so it must not change.
  int version;
};

}  // namespace mudlark::document
