#include "realm/building/history.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "session/record_kind.hpp"

namespace mudlark::realm::building {
namespace {

constexpr document::RecordKind stored_edits{"realm.edit", 1};
constexpr document::RecordKind stored_edit_bytes{"realm.edit_bytes", 1};
constexpr document::RecordKind stored_edit_count{"realm.state", 1};
constexpr std::size_t max_edits_found = 1000;

struct EditBytes {
  std::vector<RecordChange> changes;
};

struct HistoryForm {
  static constexpr bool leaves_out_empty = true;

  static void fields(document::Is<PastEdit> auto& edit, auto&& field) {
    field("number", edit.number);
    field("author", edit.author);
    field("account", edit.account);
    field("when", edit.when);
    field("summary", edit.summary);
    field("records", edit.records);
    field("zones", edit.zones);
    field("undoes", edit.undoes);
    field("", document::Unstored(edit.undone_by));
  }

  static void fields(document::Is<RecordChange> auto& change, auto&& field) {
    field("type", document::Named(change.type, record_type_names));
    field("file", change.file);
    field("key", change.key);
    field("new_key", change.new_key);
    field("before", change.before);
    field("after", change.after);
    field("blank_file", change.blank_file);
    field("offset", change.offset);
    field("checksum", change.checksum);
  }

  static void fields(document::Is<EditBytes> auto& bytes, auto&& field) {
    field("changes", bytes.changes);
  }
};

std::string edit_key(std::int64_t number) { return fmt::format("{:010}", number); }

PastEdit read_edit(std::string_view text) {
  PastEdit edit;
  document::decode<HistoryForm>(document::read(text, stored_edits.version), edit);
  return edit;
}

void recode(std::vector<RecordChange>& changes, std::string (*convert)(std::string)) {
  for (RecordChange& change : changes) {
    for (std::optional<std::string>* bytes : {&change.before, &change.after, &change.blank_file}) {
      if (*bytes) **bytes = convert(std::move(**bytes));
    }
  }
}

struct Findings {
  std::map<std::int64_t, PastEdit, std::greater<>> edits;
  std::map<std::int64_t, std::int64_t, std::greater<>> undos;

  /// An undo that was undone itself counts for nothing.
  std::vector<PastEdit> settled() {
    std::map<std::int64_t, std::int64_t> undone_by;
    for (const auto& [number, undone] : undos) {
      if (!undone_by.contains(number)) undone_by.emplace(undone, number);
    }
    std::vector<PastEdit> list;
    list.reserve(edits.size());
    for (auto& [number, edit] : edits)
      list.emplace_back(std::move(edit)).undone_by = undone_by[number];
    return list;
  }
};

}  // namespace

std::string bytes_as_latin1(std::string bytes) {
  return decode(std::move(bytes), "ISO-8859-1").text;
}

std::string latin1_to_bytes(std::string text) {
  return encode(std::move(text), "ISO-8859-1").value();
}

std::int64_t History::next_number() const {
  return document::long_at(stored_edit_count.get(ledger_, "edits"), "last") + 1;
}

std::string History::note_of(const PastEdit& edit, std::vector<RecordChange> changes) {
  recode(changes, bytes_as_latin1);
  return document::stored_text<HistoryForm>(stored_edits.version, edit) + '\n' +
         document::stored_text<HistoryForm>(stored_edit_bytes.version,
                                            EditBytes{std::move(changes)});
}

void History::store(std::string_view note) {
  const std::string_view edit = take_line(note);
  const std::int64_t number = next_number();
  if (edit.empty() || read_edit(edit).number != number) return;
  ledger_.put(stored_edits.name, edit_key(number), std::string(edit));
  ledger_.put(stored_edit_bytes.name, edit_key(number), std::string(note));
  stored_edit_count.put(ledger_, "edits", {{"last", number}});
}

void History::search(std::function<bool(const PastEdit&)> filter,
                     std::function<void(std::optional<std::vector<PastEdit>>)> then) {
  const auto found = std::make_shared<Findings>();
  const auto visit = [found, filter = std::move(filter)](const std::string&,
                                                         const std::string& text) {
    const PastEdit edit = read_edit(text);
    if (edit.undoes != 0) found->undos[edit.number] = edit.undoes;
    if (filter(edit)) found->edits[edit.number] = edit;
    if (found->edits.size() > max_edits_found) found->edits.erase(std::prev(found->edits.end()));
  };
  ledger_.search(stored_edits.name, "", visit,
                 [found, then = std::move(then)](const std::optional<std::string>& failure) {
                   then(failure ? std::nullopt : std::optional(found->settled()));
                 });
}

void History::fetch(std::int64_t number, std::function<void(std::optional<Whole>)> then) {
  const std::string key = edit_key(number);
  ledger_.prefetch(
      {{std::string(stored_edits.name), key}, {std::string(stored_edit_bytes.name), key}},
      [this, key, then = std::move(then)] {
        std::optional<Whole> whole;
        try {
          EditBytes bytes;
          document::decode<HistoryForm>(stored_edit_bytes.read_now(ledger_, key), bytes);
          recode(bytes.changes, latin1_to_bytes);
          whole.emplace(read_edit(ledger_.read_now(stored_edits.name, key).value()),
                        std::move(bytes.changes));
        } catch (const std::exception&) {
          whole.reset();
        }
        then(std::move(whole));
      });
}

}  // namespace mudlark::realm::building
