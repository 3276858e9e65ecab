#include "realm/town/letters.hpp"

#include "session/document.hpp"

namespace mudlark::realm {
namespace {

using namespace document;

constexpr int version = 1;

}  // namespace

Pigeonhole Pigeonhole::mailbox(Ledger& ledger, std::int64_t player) {
  return {ledger, "realm.mail", std::to_string(player), 100};
}

Pigeonhole Pigeonhole::board(Ledger& ledger, int vnum) {
  return {ledger, "realm.board", std::to_string(vnum), 60};
}

Pigeonhole Pigeonhole::reports(Ledger& ledger, std::string_view kind) {
  return {ledger, "realm.reports", std::string(kind), 200};
}

Pigeonhole::Pigeonhole(Ledger& ledger, std::string_view kind, std::string key, std::size_t capacity)
    : ledger_(ledger), kind_(kind), key_(std::move(key)), capacity_(capacity) {
  const std::string* text = ledger.find(kind_, key_);
  if (!text) return;
  const object stored = read(*text, version);
  for (const value& letter : list_at(stored, "letters")) {
    const object& fields = letter.as_object();
    letters_.push_back({long_at(fields, "author"), text_at(fields, "author_name"),
                        from_millis(long_at(fields, "sent")), text_at(fields, "subject"),
                        text_at(fields, "body")});
  }
}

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
  if (letters_.empty()) return ledger_.erase(kind_, key_);
  object stored;
  array& all = stored["letters"].emplace_array();
  for (const Letter& letter : letters_) {
    all.emplace_back(object{{"author", letter.author},
                            {"author_name", letter.author_name},
                            {"sent", to_millis(letter.sent)},
                            {"subject", letter.subject},
                            {"body", letter.body}});
  }
  ledger_.put(kind_, key_, write(std::move(stored), version));
}

}  // namespace mudlark::realm
