#include "realm/building/trial.hpp"

#include <set>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/folders.hpp"
#include "formats/settings/failure.hpp"

namespace mudlark::realm::building {
namespace {

std::string without_lines(const Diagnostic& finding) {
  std::string words = finding.file + ' ';
  for (const char next : finding.message) {
    const bool is_line_number =
        is_digit(next) && (words.ends_with(':') || words.ends_with("line "));
    if (!is_line_number) words += next;
  }
  return words;
}

std::vector<Diagnostic> not_among(const std::vector<Diagnostic>& old,
                                  std::vector<Diagnostic> findings) {
  std::multiset<std::string> known;
  for (const Diagnostic& one : old) known.insert(without_lines(one));
  std::erase_if(findings,
                [&](const Diagnostic& one) { return !known.extract(without_lines(one)).empty(); });
  return findings;
}

bool changes_rules(const FileChange& change) {
  const std::string path = lowered(change.path);
  return path.ends_with(".lua") || (path.ends_with(".toml") && !is_settings_file(path));
}

void require_loaded(const Lib& lib, const RecordChange& change) {
  const RecordId id{change.type, change.key};
  if (!has_vnum(id.type)) return;
  if (change.after && !location_of(lib, id.type, id.vnum()))
    throw Failure(
        fmt::format("{} would not be loaded, since no index names {}", id.str(), change.file));
}

void require_empty(const Lib& before, const Lib& after, Vnum zone) {
  const ZoneRecord* gone = find_record(before.zones, zone);
  for (const RecordType type : {RecordType::trigger, RecordType::room, RecordType::mob,
                                RecordType::object, RecordType::shop, RecordType::quest}) {
    for (const Vnum vnum : gone ? vnums_of(after, type) : std::vector<Vnum>()) {
      if (vnum >= gone->bottom && vnum <= gone->top)
        throw Failure(fmt::format("zone {} still has {} {}", zone, name_of(type), vnum));
    }
  }
}

}  // namespace

StagedLoad::StagedLoad(const std::filesystem::path& root, const std::vector<FileChange>& changes,
                       ReadOptions options, const std::string& content,
                       const LoadedWorld::Checker& check)
    : staged(std::make_unique<StagedWorld>(root, changes)) {
  // A ruleset may extend one that lies outside the world, so it is read where it is, if it can be.
  if (const std::string rules = options.ruleset.value_or(find_folders(root).ruleset());
      !rules.empty()) {
    const auto inside =
        std::filesystem::absolute(rules).lexically_normal().lexically_relative(root);
    const bool is_staged = *inside.begin() != ".." && std::ranges::any_of(changes, changes_rules);
    options.ruleset = is_staged ? (staged->path() / inside).native() : rules;
    if (is_staged && !std::filesystem::exists(*options.ruleset)) options.ruleset.reset();
  }
  try {
    Diagnostics diagnostics;
    world = LoadedWorld::load(staged->path(), options, content, diagnostics, check);
    findings = diagnostics.sorted();
  } catch (const settings::SettingsFailure& failure) {
    findings = failure.errors();
  }
  for (Diagnostic& one : findings) {
    one.file = staged->as_in_world(one.file);
    one.message = staged->as_in_world(one.message);
  }
}

StagedLoad Trials::load(const WorldFiles& files, const std::vector<FileChange>& changes) const {
  return {files.root(), changes, files.form()->chosen, files.form()->content, check_};
}

const std::vector<Diagnostic>& Trials::findings(const WorldFiles& files) {
  if (!known_) known_ = load(files, {}).findings;
  return *known_;
}

Trials::Verdict Trials::try_out(const Lib& live, const WorldFiles& files) {
  StagedLoad loaded = load(files, files.file_changes());
  if (!loaded.world)
    throw Failure("the world would not load: " + format_diagnostic(loaded.findings.at(0)));
  const auto is_error = [](const Diagnostic& one) { return one.code.severity == Severity::error; };
  std::vector<Diagnostic> found = known_ ? not_among(*known_, loaded.findings) : loaded.findings;
  // An error may be someone else's, made from outside since the last edit.
  if (!found.empty() && (!known_ || std::ranges::any_of(found, is_error)))
    found = not_among(load(files, {}).findings, loaded.findings);
  if (const auto error = std::ranges::find_if(found, is_error); error != found.end())
    throw Failure("the world would not load whole: " + error->message);

  for (const RecordChange& change : files.record_changes()) {
    require_loaded(*loaded.world->lib, change);
    if (change.type == RecordType::zone && !change.after)
      require_empty(live, *loaded.world->lib, parse_int(change.key).value());
  }
  tried_ = std::move(loaded.findings);
  Verdict verdict{std::move(loaded.world)};
  for (const Diagnostic& one : found)
    verdict.new_findings.push_back(
        fmt::format("{}: {} [{}]", name_of(one.code.severity), one.message, one.code.name));
  return verdict;
}

}  // namespace mudlark::realm::building
