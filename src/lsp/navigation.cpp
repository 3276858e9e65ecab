#include <set>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/editing/referrers.hpp"
#include "lsp/features.hpp"
#include "realm/building/lookup.hpp"

// Definitions, references and symbols.
namespace mudlark::lsp {
namespace {

/// As the protocol numbers them: namespace, event, class, object, property, interface, method.
constexpr std::array symbol_kinds{3, 24, 5, 19, 7, 11, 6};

std::optional<object> place_of_record(const Project& project, RecordType type, Vnum vnum) {
  const SourceLocation* found = location_of(project.lib(), type, vnum);
  if (!found) return std::nullopt;
  const auto line = static_cast<std::size_t>(std::max(found->line - 1, 0));
  return object{{"uri", uri_of(project.real_path(found->file))},
                {"range", range_of_lines(line, line)}};
}

std::string symbol_name(const Lib& lib, RecordType type, Vnum vnum) {
  return fmt::format("{} {}", vnum, realm::building::plain_name(lib, type, vnum));
}

}  // namespace

std::optional<Mention> Query::mention() {
  const Outline* record = file.spot_at(offset).record;
  for (const Mention& one : record ? file.mentions_in(*record) : std::vector<Mention>()) {
    if (one.span.begin <= offset && offset <= one.span.end) return one;
  }
  return std::nullopt;
}

std::optional<Mention> Query::subject() {
  if (const auto named = mention()) return named;
  const Outline* record = file.spot_at(offset).record;
  const auto vnum = record ? parse_int(record->key) : std::nullopt;
  return vnum ? std::optional(
                    Mention{file.line(file.line_at(record->lines.begin)), *file.type(), *vnum})
              : std::nullopt;
}

value definition(Query& query) {
  const auto named = query.mention();
  const auto place =
      named ? place_of_record(query.project, named->type, named->vnum) : std::nullopt;
  return place ? value(*place) : nullptr;
}

value references(Query& query) {
  const auto subject = query.subject();
  if (!subject) return nullptr;
  const Project& project = query.project;
  array found;
  const auto own = place_of_record(project, subject->type, subject->vnum);
  if (own && document::bool_at(document::object_at(query.params, "context"), "includeDeclaration"))
    found.emplace_back(*own);

  std::map<std::string, std::set<std::string>> keys_by_file;
  for (const Referrer& one : referrers_of(project.lib(), subject->type, subject->vnum))
    keys_by_file[project.real_path(location_of(project.lib(), one.id.type, one.id.vnum())->file)]
        .insert(one.id.key);
  for (const auto& [path, keys] : keys_by_file) {
    OutlinedFile file = project.file(path);
    for (const Outline& record : file.records()) {
      for (const Mention& one :
           keys.contains(record.key) ? file.mentions_in(record) : std::vector<Mention>()) {
        if (one.type == subject->type && one.vnum == subject->vnum)
          found.emplace_back(object{{"uri", uri_of(path)}, {"range", range_of(file, one.span)}});
      }
    }
  }
  return found;
}

value document_symbols(Query& query) {
  array symbols;
  OutlinedFile& file = query.file;
  for (const Outline& record : file.records()) {
    const Span header = file.line(file.line_at(record.lines.begin));
    symbols.emplace_back(object{
        {"name",
         symbol_name(query.project.lib(), *file.type(), parse_int(record.key).value_or(no_vnum))},
        {"kind", symbol_kinds.at(ordinal(*file.type()))},
        {"range", range_of(file, {record.lines.begin, std::max(record.lines.end, header.end)})},
        {"selectionRange", range_of(file, {record.lines.begin, header.end})}});
  }
  for (std::size_t i = 0; file.is_toml() && i < file.line_count(); ++i) {
    const std::string_view line = trim(file.line(i).in(file.text()));
    if (line.starts_with('[') && line.ends_with(']'))
      symbols.emplace_back(object{{"name", line},
                                  {"kind", symbol_kinds[0]},
                                  {"range", range_of(file, file.line(i))},
                                  {"selectionRange", range_of(file, file.line(i))}});
  }
  return symbols;
}

array workspace_symbols(const Project& project, std::string_view words) {
  constexpr std::size_t max_found = 500;
  const std::string wanted = lowered(words);
  array symbols;
  for (const RecordType type : enumerators<RecordType, symbol_kinds.size()>()) {
    for (const Vnum vnum : vnums_of(project.lib(), type)) {
      const std::string name = symbol_name(project.lib(), type, vnum);
      if (symbols.size() < max_found && icontains(name, wanted))
        symbols.emplace_back(object{{"name", name},
                                    {"kind", symbol_kinds.at(ordinal(type))},
                                    {"containerName", name_of(type)},
                                    {"location", *place_of_record(project, type, vnum)}});
    }
  }
  return symbols;
}

}  // namespace mudlark::lsp
