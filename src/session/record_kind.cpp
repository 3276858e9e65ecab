#include "session/record_kind.hpp"

namespace mudlark::document {

object RecordKind::get(const Ledger& ledger, std::string_view key) const {
  const std::string* text = ledger.find(name, key);
  return text ? read(*text, version) : object();
}

object RecordKind::read_now(const Ledger& ledger, std::string_view key) const {
  const std::optional<std::string> text = ledger.read_now(name, key);
  return text ? read(*text, version) : object();
}

std::vector<std::pair<std::string, object>> RecordKind::all(const Ledger& ledger) const {
  std::vector<std::pair<std::string, object>> records;
  for (const auto& [key, text] : ledger.shelf(name)) records.emplace_back(key, read(text, version));
  return records;
}

void RecordKind::put(Ledger& ledger, std::string_view key, object fields,
                     Ledger::Urgency urgency) const {
  ledger.put(name, key, write(std::move(fields), version), urgency);
}

void RecordKind::erase(Ledger& ledger, std::string_view key) const { ledger.erase(name, key); }

}  // namespace mudlark::document
