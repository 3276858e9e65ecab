#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/line_diff.hpp"
#include "base/unicode.hpp"
#include "formats/circle/codes.hpp"
#include "formats/editing/renumber.hpp"
#include "lsp/features.hpp"
#include "lsp/rpc.hpp"

// Findings, their quick fixes, and renumbering.
namespace mudlark::lsp {
namespace {

object text_edit(object range, std::string_view text) {
  return {{"range", std::move(range)}, {"newText", text}};
}

/// All that has been changed in `files`, for the editor to change.
object workspace_edit(const Project& project, const WorldFiles& files) {
  object changes;
  for (const FileChange& change : files.file_changes()) {
    if (!change.before || !change.after)
      throw Failure(fmt::format("that would make or remove {}. Do it in the studio or the game",
                                change.path));
    const std::string encoding =
        *files.form()->settings.options_for(change.path, files.form()->chosen).encoding;
    const std::string before = plain_text(*change.before, encoding);
    const std::string after = plain_text(*change.after, encoding);
    const std::vector<std::string_view> new_lines = lines_of(after);
    array& edits = changes[uri_of((project.root() / change.path).native())].emplace_array();
    for (const Hunk& hunk : diff_lines(lines_of(before), new_lines))
      edits.emplace_back(text_edit(range_of_lines(hunk.from, hunk.from + hunk.removed),
                                   join(std::span(new_lines).subspan(hunk.to, hunk.added), "")));
  }
  return {{"changes", changes}};
}

struct Fix {
  std::string title;
  object edit;
};

std::optional<Fix> fix_for(Query& query, const Diagnostic& finding) {
  const auto in_this_file = [&](const object& edit) {
    return object{{"changes", object{{uri_of(query.path), array{edit}}}}};
  };
  if (const auto& cure = finding.cure) {
    // At the end of the line before, which may be the last and have no break of its own.
    const Span last = query.file.line(static_cast<std::size_t>(std::max(cure->after, 1)) - 1);
    return Fix{fmt::format("Add the missing {}", cure->text),
               in_this_file(text_edit(range_of(query.file, {last.end, last.end}),
                                      fmt::format("\n{}", cure->text)))};
  }
  if (finding.code.name == codes::unindexed_file.name) {
    WorldFiles files = query.project.files();
    files.list_in_index(std::filesystem::path(query.path).lexically_relative(query.project.root()),
                        true);
    return Fix{"Name this file in the index", workspace_edit(query.project, files)};
  }
  return std::nullopt;
}

}  // namespace

object diagnostic_of(OutlinedFile& file, const Diagnostic& finding) {
  constexpr std::array severities{3, 2, 1};
  return {{"range", range_of(file, file.span_of(finding))},
          {"severity", severities.at(ordinal(finding.code.severity))},
          {"code", finding.code.name},
          {"source", "mudlark"},
          {"message", fmt::format("{}\n{}", capitalised(finding.message), finding.code.remedy)}};
}

value code_actions(Query& query) {
  const object& range = document::object_at(query.params, "range");
  const int first = document::int_at(document::object_at(range, "start"), "line") + 1;
  const int last = document::int_at(document::object_at(range, "end"), "line") + 1;
  array actions;
  for (const Diagnostic& finding : query.project.findings()) {
    if (finding.file != query.path ||
        (finding.line > 0 && (finding.line < first || finding.line > last)))
      continue;
    if (const auto fix = fix_for(query, finding))
      actions.emplace_back(object{{"title", fix->title},
                                  {"kind", "quickfix"},
                                  {"isPreferred", true},
                                  {"diagnostics", array{diagnostic_of(query.file, finding)}},
                                  {"edit", fix->edit}});
  }
  return actions;
}

value rename(Query& query) {
  const auto subject = query.subject();
  const auto to = parse_int(trim(document::text_at(query.params, "newName")));
  if (!subject || !to) throw Failure("put the cursor on a vnum, and give the new vnum as its name");
  WorldFiles files = query.project.files();
  const std::vector<std::string> doubts =
      move_record(query.project.lib(), files, RecordId::of(subject->type, subject->vnum), *to);
  constexpr int warning = 2;
  if (!doubts.empty())
    Channel::write({{"method", "window/showMessage"},
                    {"params", object{{"type", warning},
                                      {"message", "These were left for you to look at:\n" +
                                                      join(doubts, "\n")}}}});
  return workspace_edit(query.project, files);
}

}  // namespace mudlark::lsp
