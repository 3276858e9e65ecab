#include "studio/findings.hpp"

#include <map>

#include "base/unicode.hpp"
#include "formats/editing/outlined_file.hpp"

namespace mudlark::studio {
namespace {

namespace fs = std::filesystem;

object describe_finding(const WorldFiles& files, const Diagnostic& finding) {
  return {{"severity", name_of(finding.code.severity)},
          {"code", finding.code.name},
          {"message", printable(finding.message)},
          {"remedy", finding.code.remedy},
          {"file", printable(fs::absolute(finding.file.empty() ? "." : finding.file)
                                 .lexically_normal()
                                 .lexically_relative(files.root())
                                 .native())},
          {"line", finding.line}};
}

/// The record that starts at each line of each file.
class RecordsByLine {
 public:
  explicit RecordsByLine(const Lib& lib) {
    for (const RecordType type : enumerators<RecordType, ordinal(RecordType::quest) + 1>()) {
      with_records(lib, type, [&](const auto& records) {
        std::string_view file;
        Starts* starts = nullptr;
        for (const auto& record : records) {
          if (!starts || record.location.file != file)
            starts = &by_file_[fs::absolute(file = record.location.file).lexically_normal()];
          starts->emplace_hint(starts->end(), record.location.line, std::pair(type, record.vnum));
        }
      });
    }
  }

  std::optional<std::pair<RecordType, Vnum>> holding(const Diagnostic& finding) const {
    const auto file = by_file_.find(finding.file);
    if (file == by_file_.end()) return std::nullopt;
    const auto next = file->second.upper_bound(finding.line);
    return next == file->second.begin() ? std::nullopt : std::optional(std::prev(next)->second);
  }

 private:
  using Starts = std::map<int, std::pair<RecordType, Vnum>>;
  std::map<std::string, Starts> by_file_;
};

/// In UTF-16 units, as a browser counts.
std::size_t offset_in(std::string_view text, std::size_t begin, std::size_t at) {
  return utf16_length(text.substr(begin, std::max(at, begin) - begin));
}

}  // namespace

array findings_by_record(const Lib& lib, const WorldFiles& files,
                         std::span<const Diagnostic> findings, const ZoneRecord* zone) {
  const RecordsByLine records(lib);
  array all;
  for (const Diagnostic& finding : findings) {
    const auto record = records.holding(finding);
    const ZoneRecord* home = record ? zone_of(lib, record->first, record->second) : nullptr;
    if (zone && home != zone) continue;
    object& one = all.emplace_back(describe_finding(files, finding)).get_object();
    if (record) one["record"] = link_to(lib, record->first, record->second);
    if (home) one["zone"] = home->vnum;
  }
  return all;
}

array findings_by_field(const WorldFiles& files, const WorkingCopy& copy,
                        std::span<const Diagnostic> findings) {
  const std::string path = files.root() / copy.file;
  const auto is_here = [&](const Diagnostic& one) {
    return !one.file.empty() && fs::absolute(one.file).lexically_normal() == path;
  };
  const bool is_rules = copy.id.type == RecordType::file;
  if (!is_rules && (!has_vnum(copy.id.type) || std::ranges::none_of(findings, is_here))) return {};

  const std::vector<FileChange> changes = files.file_changes();
  const auto changed = std::ranges::find(changes, copy.file, &FileChange::path);
  OutlinedFile file = changed == changes.end()
                          ? OutlinedFile::read(files.form(), path)
                          : OutlinedFile(files.form(), path,
                                         plain_text(changed->after.value_or(""),
                                                    *copy.record.form().options.encoding));
  array all;
  for (const Diagnostic& finding : findings) {
    // A mistake in one file of the rules may show in another.
    if (!is_here(finding) && is_rules && finding.code.severity == Severity::error &&
        !kind_of_file(finding.file))
      all.emplace_back(describe_finding(files, finding));
    if (!is_here(finding)) continue;
    const Span span = file.span_of(finding);
    const Spot spot = file.spot_at(span.begin);
    if (!is_rules && (!spot.record || spot.record->key != copy.id.key)) continue;

    object& one = all.emplace_back(describe_finding(files, finding)).get_object();
    const std::optional<Field> field =
        is_rules ? field_called(copy.record, "text") : file.field_at(spot);
    one["list"] = spot.part.list;
    one["index"] = spot.part.index;
    if (!field) continue;
    const std::size_t begin = is_rules ? 0 : spot.place->span.begin;
    one["field"] = field->name;
    one["from"] = offset_in(file.text(), begin, span.begin);
    one["to"] = offset_in(file.text(), begin, span.end);
  }
  return all;
}

}  // namespace mudlark::studio
