#include "lobby/inbox.hpp"

#include <fmt/core.h>

#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::lobby {
namespace {

constexpr document::RecordKind inbox_kind{"inbox", 1};

struct InboxForm {
  static constexpr bool leaves_out_empty = true;

  static void fields(document::Is<InboxItem> auto& item, auto&& field) {
    field("when", item.when);
    field("talker", item.talker);
    field("talker_account", item.talker_account);
    field("text", item.text);
  }
};

std::string inbox_key(const std::string& account, int position) {
  return fmt::format("{}:{}", account, position);
}

}  // namespace

Inbox::Inbox(Hub& hub) : ledger_(hub.ledger), counts_(hub.undo) {
  ledger_.scan(inbox_kind.name, [this](const std::string& key, const std::string&) {
    const std::string account = key.substr(0, key.rfind(':'));
    counts_.put(account, counts_.get(account) + 1);
  });
}

bool Inbox::add(const std::string& account, const InboxItem& item) {
  if (counts_.get(account) >= (item.talker.empty() ? max_items : max_items_for_a_tell))
    return false;
  append(account, item);
  return true;
}

void Inbox::append(const std::string& account, const InboxItem& item) {
  inbox_kind.put<InboxForm>(ledger_, inbox_key(account, counts_.get(account)), item);
  counts_.put(account, counts_.get(account) + 1);
}

std::vector<RecordName> Inbox::records_of(const std::string& account) const {
  std::vector<RecordName> names;
  names.reserve(static_cast<std::size_t>(counts_.get(account)));
  for (int position = 0; position < counts_.get(account); ++position)
    names.emplace_back(inbox_kind.name, inbox_key(account, position));
  return names;
}

std::vector<InboxItem> Inbox::read(const std::string& account) const {
  std::vector<InboxItem> items;
  for (const auto& [kind, key] : records_of(account))
    document::decode<InboxForm>(inbox_kind.read_now(ledger_, key), items.emplace_back());
  return items;
}

std::vector<InboxItem> Inbox::take(const std::string& account) {
  std::vector<InboxItem> items = read(account);
  erase(account);
  return items;
}

document::value Inbox::export_account(const std::string& account) const {
  std::vector<InboxItem> items = read(account);
  for (InboxItem& item : items) item.talker_account.clear();  // Whose a character is, is private.
  return document::encode<InboxForm>(items);
}

void Inbox::transfer(const std::string& from, const std::string& to) {
  for (const InboxItem& item : take(from)) append(to, item);
}

void Inbox::erase(const std::string& account) {
  for (const auto& [kind, key] : records_of(account)) inbox_kind.erase(ledger_, key);
  counts_.erase(account);
}

}  // namespace mudlark::lobby
