#include "realm/town/letters.hpp"

#include "session/fields.hpp"

namespace mudlark::realm {
namespace {

using namespace document;

constexpr RecordKind mailboxes{"realm.mail", 1};
constexpr RecordKind boards{"realm.board", 1};
constexpr RecordKind report_boxes{"realm.reports", 1};

struct Form {
  static void fields(Is<Letter> auto& letter, auto&& field) {
    field("author", letter.author);
    field("author_name", letter.author_name);
    field("sent", letter.sent);
    field("subject", letter.subject);
    field("body", letter.body);
  }
};

}  // namespace

Pigeonhole Pigeonhole::mailbox(Ledger& ledger, std::int64_t player) {
  return {ledger, mailboxes, std::to_string(player), 100};
}

Pigeonhole Pigeonhole::board(Ledger& ledger, int vnum) {
  return {ledger, boards, std::to_string(vnum), 60};
}

Pigeonhole Pigeonhole::reports(Ledger& ledger, std::string_view kind) {
  return {ledger, report_boxes, std::string(kind), 200};
}

Pigeonhole::Pigeonhole(Ledger& ledger, RecordKind kind, std::string key, std::size_t capacity)
    : ledger_(ledger),
      kind_(kind),
      key_(std::move(key)),
      capacity_(capacity),
      letters_(entries_at<Form, Letter>(kind.get(ledger, key_), "letters")) {}

void Pigeonhole::add(Letter letter) {
  letters_.push_back(std::move(letter));
  save();
}

void Pigeonhole::remove(std::size_t position) {
  letters_.erase(letters_.begin() + static_cast<std::ptrdiff_t>(position));
  save();
}

void Pigeonhole::clear() {
  letters_.clear();
  save();
}

void Pigeonhole::save() {
  if (letters_.empty()) return kind_.erase(ledger_, key_);
  kind_.put(ledger_, key_, {{"letters", encode<Form>(letters_)}});
}

}  // namespace mudlark::realm
