#include "realm/persistence/message_store.hpp"

#include "session/fields.hpp"

namespace mudlark::realm {
namespace {

constexpr document::RecordKind mailboxes{"realm.mail", 1};
constexpr document::RecordKind boards{"realm.board", 1};
constexpr document::RecordKind report_boxes{"realm.reports", 1};

constexpr std::size_t max_letters = 100;
constexpr std::size_t max_posts = 60;
constexpr std::size_t max_reports = 200;

struct MessageForm {
  static void fields(document::Is<Message> auto& message, auto&& field) {
    field("author", message.author);
    field("author_name", message.author_name);
    field("sent", message.sent);
    field("subject", message.subject);
    field("body", message.body);
  }
};

}  // namespace

MessageList MessageStore::mailbox(std::int64_t player) const {
  return {ledger_, mailboxes, std::to_string(player), max_letters};
}

MessageList MessageStore::board(int vnum) const {
  return {ledger_, boards, std::to_string(vnum), max_posts};
}

MessageList MessageStore::reports(std::string_view kind) const {
  return {ledger_, report_boxes, std::string(kind), max_reports};
}

MessageList::MessageList(Ledger& ledger, document::RecordKind kind, std::string key,
                         std::size_t capacity)
    : ledger_(ledger),
      kind_(kind),
      key_(std::move(key)),
      capacity_(capacity),
      messages_(document::entries_at<MessageForm, Message>(kind.get(ledger, key_), "letters")) {}

void MessageList::add(Message message) {
  messages_.push_back(std::move(message));
  save();
}

void MessageList::remove(std::size_t position) {
  messages_.erase(messages_.begin() + static_cast<std::ptrdiff_t>(position));
  save();
}

void MessageList::clear() {
  messages_.clear();
  save();
}

void MessageList::save() {
  if (messages_.empty()) return kind_.erase(ledger_, key_);
  kind_.put(ledger_, key_, {{"letters", document::encode<MessageForm>(messages_)}});
}

}  // namespace mudlark::realm
