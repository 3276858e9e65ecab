#include "base/failure.hpp"
#include "base/line_diff.hpp"
#include "base/unicode.hpp"
#include "realm/building/commands.hpp"
#include "realm/building/lookup.hpp"

namespace mudlark::realm::building {
namespace {

using EditFilter = std::function<bool(const PastEdit&)>;

/// Throws Failure.
EditFilter filter_for(Call& call) {
  if (call.rest().empty()) return [](const PastEdit&) { return true; };
  const std::string first(call.raw_word());
  const auto type =
      call.rest().empty() ? std::nullopt : find_abbreviation(first, record_type_names);
  if (!type) {
    const std::string name = iequals(first, "by") ? std::string(call.rest()) : first;
    return [name](const PastEdit& edit) {
      return iequals(edit.author, name) || iequals(edit.account, name);
    };
  }
  RecordId id{static_cast<RecordType>(*type), std::string(call.rest())};
  if (has_vnum(id.type))
    id = RecordId::of(id.type, vnum_meant(call.world.lib(), id.type, id.key, call.room().vnum()));
  if (id.type == RecordType::zone)
    return [zone = id.vnum()](const PastEdit& edit) {
      return std::ranges::count(edit.zones, zone) > 0;
    };
  return [id](const PastEdit& edit) {
    return std::ranges::any_of(edit.records, [&](std::string_view one) {
      return take_word(one) == name_of(id.type) && has_phrase(one, id.key);
    });
  };
}

Text list_edits(const std::vector<PastEdit>& edits) {
  constexpr std::size_t max_listed = 100;
  if (edits.empty()) return Text().line("There are no such edits.");
  Table table{{{"Edit", true}, {"When"}, {"By"}, {"What"}}};
  for (const PastEdit& edit : std::span(edits).first(std::min(edits.size(), max_listed)))
    table.rows.push_back({std::to_string(edit.number), describe(edit.when), edit.author,
                          printable(edit.summary) + (edit.undone_by != 0 ? " (undone)" : "")});
  return lay_out(table);
}

void add_differences(Text& text, const RecordChange& change, const std::string& encoding) {
  const std::string before = plain_text(change.before.value_or(""), encoding);
  const std::string after = plain_text(change.after.value_or(""), encoding);
  const std::vector<std::string_view> old_lines = lines_of(before);
  const std::vector<std::string_view> new_lines = lines_of(after);
  text.line(
      style::heading,
      printable(fmt::format("{}, in {}", capitalised(RecordId{change.type, change.new_key}.str()),
                            change.file)));
  for (const Hunk& hunk : diff_lines(old_lines, new_lines)) {
    for (const std::string_view line : std::span(old_lines).subspan(hunk.from, hunk.removed))
      text.line(style::harm, "- " + printable(trim_end(line)));
    for (const std::string_view line : std::span(new_lines).subspan(hunk.to, hunk.added))
      text.line(style::good, "+ " + printable(trim_end(line)));
  }
}

/// Fetches an edit, and goes on in a turn of the session.
void with_edit(Session& session, Workshop& workshop, std::int64_t number,
               std::function<void(const History::Whole&)> then) {
  workshop.service.history.fetch(
      number, [&session, number, resume = session.suspend(),
               then = std::move(then)](const std::optional<History::Whole>& whole) {
        resume([&] {
          whole ? then(*whole) : session.send_line(fmt::format("There is no edit {}.", number));
        });
      });
  session.hub().undo.barrier();
}

void with_edits(Session& session, Workshop& workshop, EditFilter filter,
                std::function<void(const std::vector<PastEdit>&)> then) {
  workshop.service.history.search(
      std::move(filter), [&session, resume = session.suspend(), then = std::move(then)](
                             const std::optional<std::vector<PastEdit>>& found) {
        resume([&] { found ? then(*found) : session.send_line(as_sentence(unreadable_history)); });
      });
  session.hub().undo.barrier();
}

void show_edit(Session& session, Workshop& workshop, std::int64_t number) {
  with_edit(session, workshop, number, [&session, &workshop](const History::Whole& whole) {
    const auto& [edit, changes] = whole;
    Text text;
    text.line(printable(fmt::format("Edit {}, {}: {} {}.", edit.number, describe(edit.when),
                                    edit.author, edit.summary)));
    for (const RecordChange& change : changes) {
      if (change.type < RecordType::settings || session.standing->may(StaffPermission::rules))
        add_differences(text, change, workshop.service.encoding_of(change));
    }
    session.page(text);
  });
}

void do_edits(Call& call, Workshop& workshop) {
  Session* session = builders_session(call);
  if (!session) return;
  if (const auto number = parse_long(call.rest())) return show_edit(*session, workshop, *number);
  try {
    with_edits(*session, workshop, filter_for(call),
               [session](const std::vector<PastEdit>& edits) { session->page(list_edits(edits)); });
  } catch (const Failure& failure) {
    call.reply("{}", as_sentence(failure.what()));
  }
}

void do_undo(Call& call, Workshop& workshop) {
  const auto number = parse_long(call.rest());
  if (!number && !call.rest().empty()) return call.usage();
  if (Session* session = builders_session(call))
    workshop.service.undo(Builder::of(call.actor), number, Workshop::report_to(*session));
}

}  // namespace

void add_history_commands(Commands& commands, Workshop& workshop) {
  commands.add({
      {.names = "edits",
       .who = Who::immortals,
       .run = with(do_edits, workshop),
       .usage = " | NUMBER | zone ZONE | room VNUM | mob VNUM | object VNUM | by BUILDER",
       .help = "Lists the edits that have been made to the world, or shows the lines that one "
               "changed."},
      {.names = "undo!",
       .who = Who::immortals,
       .run = with(do_undo, workshop),
       .usage = " | NUMBER",
       .help = "Takes back your last edit, or one that 'edits' lists. To redo it, undo the undo by "
               "its number.",
       .speaks = true},
  });
}

}  // namespace mudlark::realm::building
