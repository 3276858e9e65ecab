#include "realm/building/trial.hpp"

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/editing/world_copy.hpp"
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

std::multiset<std::string> as_known(const std::vector<Diagnostic>& findings) {
  std::multiset<std::string> known;
  for (const Diagnostic& one : findings) known.insert(without_lines(one));
  return known;
}

std::vector<Diagnostic> not_among(std::multiset<std::string> known,
                                  std::vector<Diagnostic> findings) {
  std::erase_if(findings,
                [&](const Diagnostic& one) { return !known.extract(without_lines(one)).empty(); });
  return findings;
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

Trials::Loaded Trials::load(const WorldForm& form, const std::filesystem::path& root,
                            const std::vector<FileChange>& changes) const {
  const StagedWorld staged(root, changes);
  ReadOptions options = form.chosen;
  // It may extend one that lies outside the world.
  if (!form.ruleset->file.empty()) options.ruleset = form.ruleset->file;
  Diagnostics diagnostics;
  Loaded loaded;
  try {
    loaded.world = LoadedWorld::load(staged.path(), options, form.content, diagnostics, check_);
  } catch (const settings::SettingsFailure& failure) {
    throw Failure("the world would not load: " +
                  staged.as_in_world(format_diagnostic(failure.errors().at(0))));
  }
  loaded.findings = diagnostics.sorted();
  for (Diagnostic& one : loaded.findings) {
    one.file = staged.as_in_world(one.file);
    one.message = staged.as_in_world(one.message);
  }
  return loaded;
}

Trials::Verdict Trials::try_out(const WorldForm& form, const Lib& live, const WorldFiles& files) {
  Loaded loaded = load(form, files.root(), files.file_changes());
  const auto is_error = [](const Diagnostic& one) { return one.code.severity == Severity::error; };
  std::vector<Diagnostic> found = not_among(known_.value_or(Known()), loaded.findings);
  // An error may be someone else's, made from outside since the last edit.
  if (!found.empty() && (!known_ || std::ranges::any_of(found, is_error)))
    found = not_among(as_known(load(form, files.root(), {}).findings), loaded.findings);
  if (const auto error = std::ranges::find_if(found, is_error); error != found.end())
    throw Failure("the world would not load whole: " + error->message);

  for (const RecordChange& change : files.record_changes()) {
    require_loaded(*loaded.world->lib, change);
    if (change.type == RecordType::zone && !change.after)
      require_empty(live, *loaded.world->lib, parse_int(change.key).value());
  }
  tried_ = as_known(loaded.findings);
  Verdict verdict{std::move(loaded.world)};
  for (const Diagnostic& one : found)
    verdict.new_findings.push_back(
        fmt::format("{}: {} [{}]", name_of(one.code.severity), one.message, one.code.name));
  return verdict;
}

}  // namespace mudlark::realm::building
