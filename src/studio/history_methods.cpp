#include <fmt/core.h>

#include "base/line_diff.hpp"
#include "base/unicode.hpp"
#include "studio/page.hpp"
#include "studio/studio.hpp"

// Requests about past edits.
namespace mudlark::studio {
namespace {

using realm::building::History;
using realm::building::PastEdit;

object describe_edit(const PastEdit& edit) {
  return {{"number", edit.number},
          {"author", edit.author},
          {"when", to_millis(edit.when)},
          {"summary", edit.summary},
          {"undone_by", edit.undone_by}};
}

/// Of one `zone`, of one `record` such as "room 3001", or of all.
void list_edits(const Request& request) {
  static constexpr std::size_t max_listed = 200;
  const auto filter = [zone = document::int_at(request.params, "zone", no_vnum),
                       record = request.text("record")](const PastEdit& edit) {
    return (zone == no_vnum || std::ranges::count(edit.zones, zone) > 0) &&
           (record.empty() || std::ranges::count(edit.records, record) > 0);
  };
  request.studio().realm.editing().history.search(
      filter, [answer = request.later()](const std::optional<std::vector<PastEdit>>& found) {
        if (!found) return answer({{"error", realm::building::unreadable_history}});
        array edits;
        for (const PastEdit& edit : std::span(*found).first(std::min(found->size(), max_listed)))
          edits.emplace_back(describe_edit(edit));
        answer({{"edits", edits}});
      });
}

/// Each line starts with `-`, `+` or a space. Only a few of those that stayed are given.
array differences_of(const RecordChange& change, const std::string& encoding) {
  constexpr std::size_t context = 2;
  const std::string before = plain_text(change.before.value_or(""), encoding);
  const std::string after = plain_text(change.after.value_or(""), encoding);
  const std::vector<std::string_view> old_lines = lines_of(before);
  const std::vector<std::string_view> new_lines = lines_of(after);
  array lines;
  const auto add = [&](char mark, std::span<const std::string_view> some) {
    for (const std::string_view line : some)
      lines.emplace_back(fmt::format("{}{}", mark, trim_end(line)));
  };
  std::size_t done = 0;
  const auto add_unchanged = [&](std::size_t until, bool is_last) {
    const std::span<const std::string_view> same = std::span(old_lines).subspan(done, until - done);
    const std::size_t trailing = lines.empty() ? 0 : std::min(context, same.size());
    const std::size_t leading = is_last ? 0 : std::min(context, same.size() - trailing);
    add(' ', same.first(trailing));
    if (trailing + leading < same.size() && trailing > 0 && !is_last) lines.emplace_back(" …");
    add(' ', same.last(leading));
  };
  for (const Hunk& hunk : diff_lines(old_lines, new_lines)) {
    add_unchanged(hunk.from, false);
    add('-', std::span(old_lines).subspan(hunk.from, hunk.removed));
    add('+', std::span(new_lines).subspan(hunk.to, hunk.added));
    done = hunk.from + hunk.removed;
  }
  add_unchanged(old_lines.size(), true);
  return lines;
}

void show_edit(const Request& request) {
  realm::building::EditingService& service = request.studio().realm.editing();
  const int number = request.number("number");
  service.history.fetch(number, [&service, sees_rules = request.page.builder().may_change_rules,
                                 answer =
                                     request.later()](const std::optional<History::Whole>& whole) {
    if (!whole) return answer({{"error", "there is no such edit"}});
    array changes;
    for (const RecordChange& change : whole->second) {
      const bool is_hidden = change.type >= RecordType::settings && !sees_rules;
      changes.emplace_back(object{
          {"record", RecordId{change.type, change.new_key}.str()},
          {"file", printable(change.file)},
          {"lines", is_hidden ? array() : differences_of(change, service.encoding_of(change))}});
    }
    answer({{"changes", changes}});
  });
}

void undo_edit(const Request& request) {
  const int number = request.number("number");
  request.studio().realm.editing().undo(request.page.builder(), number, request.edit_reporter());
}

constexpr auto history_table = std::to_array<Method>(
    {{"history", list_edits}, {"history.edit", show_edit}, {"history.undo", undo_edit}});

}  // namespace

std::span<const Method> history_methods() { return history_table; }

}  // namespace mudlark::studio
