#include "tools/check.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/folders.hpp"
#include "formats/settings/failure.hpp"
#include "formats/text_file.hpp"
#include "realm/loading/loaded_world.hpp"
#include "tools/diagnostics_json.hpp"
#include "tools/lint/excerpts.hpp"
#include "tools/lint/lint_context.hpp"
#include "tools/lint/realm_commands.hpp"
#include "tools/lint/spells.hpp"

namespace mudlark::tools {
namespace {

using lint::Coverage;
using lint::Excerpt;

struct Finding {
  Diagnostic diagnostic;
  std::optional<Excerpt> excerpt;
};

/// All that a check came to.
struct Results {
  realm::LoadedWorld loaded;
  std::optional<circle::WorldFile> world_file;
  Coverage coverage = Coverage::world;
  bool was_read = true;  ///< It is not, if its settings cannot be.
  Diagnostics diagnostics;
  std::vector<Finding> findings;
};

void load(const WorldSource& world, Results& results) {
  results.world_file = circle::find_world_of(world.path);
  if (results.world_file) {
    results.diagnostics.focus_on(results.world_file->file);
    results.loaded.lib = load_lib(*results.world_file, world.read_options, results.diagnostics);
  } else {
    results.loaded.lib = load_lib(world.path, world.read_options, results.diagnostics);
    if (!std::filesystem::is_directory(world.path)) results.coverage = Coverage::file;
  }
}

/// These would stop a server, so they are shown whichever file is being checked.
void report_everywhere(const std::vector<Diagnostic>& errors, Results& results) {
  results.diagnostics.focus_on("");
  for (const Diagnostic& one : errors) {
    results.diagnostics.report(one.code, {one.file, one.line, one.column}, one.message);
  }
  if (results.world_file) results.diagnostics.focus_on(results.world_file->file);
}

void run_checks(const realm::LoadedWorld& loaded, Coverage coverage, Diagnostics& diagnostics) {
  const lint::LintContext context(*loaded.lib, loaded.behaviours, coverage, diagnostics);
  const std::vector<circle::Social>& own = loaded.lib->prose.socials;
  check_all(context, own.empty() ? loaded.stock_prose.socials : own,
            coverage == Coverage::world ? circle::find_folders(loaded.path).texts() : "");
  if (loaded.lib->ruleset->file.empty()) return;
  lint::check_spells(loaded, diagnostics);
  // Reading a ruleset keeps only its errors. The stock ones among these are not on the disk.
  for (const std::string& file : loaded.lib->ruleset->files) {
    if (std::filesystem::exists(file)) formats::read_utf8_text(file, diagnostics);
  }
}

void lint_world(const WorldSource& world, Results& results) {
  Diagnostics vital;
  realm::LoadedWorld& loaded = results.loaded;
  loaded.path = results.world_file ? results.world_file->world : world.path;
  loaded.content = world.content;
  loaded.complete(vital);
  if (!loaded.lib->ruleset->file.empty()) lint::check_command_rules(loaded, vital);
  for (const Diagnostic& one : vital.sorted()) {
    if (one.code.severity == Severity::error) {
      report_everywhere({one}, results);
    } else if (results.coverage == Coverage::world) {
      // With no world around it, every vnum in a world.toml would dangle.
      results.diagnostics.report(one.code, {one.file, one.line}, one.message);
    }
  }

  run_checks(loaded, results.coverage, results.diagnostics);
}

void quote_findings(const circle::ReadOptions& read_options, Results& results) {
  lint::Excerpts excerpts(*results.loaded.lib, read_options);
  for (Diagnostic& one : results.diagnostics.sorted()) {
    std::optional<Excerpt> excerpt = excerpts.of(one);
    if (excerpt) one.line = excerpt->line;
    results.findings.push_back({std::move(one), std::move(excerpt)});
  }
  std::ranges::stable_sort(results.findings, {}, [](const Finding& finding) {
    return std::tie(finding.diagnostic.file, finding.diagnostic.line);
  });
}

Results examine(const WorldSource& world) {
  Results results;
  try {
    load(world, results);
    lint_world(world, results);
  } catch (const settings::SettingsFailure& failure) {
    results.loaded.lib = std::make_unique<circle::Lib>();
    results.was_read = false;
    report_everywhere(failure.errors(), results);
  }
  return results;
}

std::vector<std::pair<std::string, std::int64_t>> counts_of(const circle::Lib& lib) {
  return {{"zone", lib.zones.size()},  {"room", lib.rooms.size()},
          {"mob", lib.mobs.size()},    {"object", lib.objects.size()},
          {"shop", lib.shops.size()},  {"trigger", lib.triggers.size()},
          {"quest", lib.quests.size()}};
}

std::string as_json(const Results& results) {
  boost::json::object totals;
  for (const auto& [kind, count] : counts_of(*results.loaded.lib)) totals[kind + "s"] = count;
  boost::json::array found;
  for (const auto& [one, excerpt] : results.findings) found.emplace_back(json_of(one));
  return serialize(boost::json::object{{"counts", totals},
                                       {"diagnostics", found},
                                       {"silenced", results.diagnostics.silenced()}}) +
         "\n";
}

void add_finding(Text& text, const Finding& finding) {
  constexpr std::array styles{style::place, style::notice, style::harm};
  const auto& [one, excerpt] = finding;
  const Style tone = styles.at(ordinal(one.code.severity));
  text.add(style::heading, file_and_line(one) + ": ")
      .add(tone, fmt::format("{}: ", name_of(one.code.severity)))
      .line(fmt::format("{} [{}]", one.message, one.code.name));

  const std::string number = fmt::format("{:>5}", excerpt ? std::to_string(one.line) : "");
  const std::string margin(number.size(), ' ');
  if (excerpt) {
    text.line(fmt::format("{} | {}", number, excerpt->text))
        .add(fmt::format("{} | {:{}}", margin, "", excerpt->indent))
        .line(tone, fmt::format("{:~<{}}", "^", excerpt->width));
  }
  text.add(margin + " = ").line(style::thing, one.code.remedy).line();
}

/// Where to begin, when there is too much to read.
void add_overview(Text& text, const Results& results) {
  constexpr std::size_t easily_read = 20;
  if (results.findings.size() <= easily_read) return;
  std::map<std::pair<Severity, std::string_view>, int> counts;
  for (const auto& [one, excerpt] : results.findings) ++counts[{one.code.severity, one.code.name}];
  std::vector<std::tuple<Severity, int, std::string_view>> rows;
  rows.reserve(counts.size());
  for (const auto& [code, count] : counts) rows.emplace_back(code.first, count, code.second);
  std::ranges::sort(rows, std::greater());
  for (const auto& [severity, count, code] : rows)
    text.line(fmt::format("{:>5}  {:<8} {}", count, name_of(severity), code));
  text.line("To hide a warning or a note, add its code to `silence` in world.toml.");
  if (counts.contains({Severity::warning, circle::codes::fork_extension.name}) &&
      results.loaded.lib->ruleset->file.empty())
    text.line("If this game has C of its own, begin with `mudlark ruleset draft`.");
  text.line();
}

void add_summary(Text& text, const Results& results) {
  const Diagnostics& diagnostics = results.diagnostics;
  std::vector<std::string> totals;
  for (const auto& [kind, count] : counts_of(*results.loaded.lib)) {
    totals.push_back(fmt::format("{} {}{}", count, kind, count == 1 ? "" : "s"));
  }
  if (results.was_read) text.line(join(totals, ", "));

  if (!results.was_read) {
    text.line("Nothing else was checked, since the settings say how to read the world.");
  } else if (results.world_file) {
    const int others = diagnostics.errors_elsewhere();
    text.line(fmt::format(
        "Checked as part of the world in {}{}.", printable(results.world_file->world),
        others == 0 ? "" : fmt::format(", whose other files have {}", counted(others, "error"))));
  } else if (results.coverage == Coverage::file) {
    text.line("Checked alone: nothing that needs the rest of a world was looked for.");
  }

  std::vector<std::string> tallies;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    tallies.push_back(counted(diagnostics.count(severity), name_of(severity)));
  }
  if (diagnostics.silenced() > 0)
    tallies.push_back(with_commas(diagnostics.silenced()) + " silenced");
  text.line(style::heading, join(tallies, ", "));
}

Report report_on(const Results& results, const CheckOptions& options) {
  const bool failed = results.diagnostics.count(Severity::error) > 0 ||
                      (options.strict && results.diagnostics.count(Severity::warning) > 0);
  const ExitStatus status = failed ? ExitStatus::failed : ExitStatus::ok;
  if (options.format == OutputFormat::json) return {as_json(results), status};

  Text text;
  for (const Finding& finding : results.findings) add_finding(text, finding);
  add_overview(text, results);
  add_summary(text, results);
  return {options.paint ? options.paint(text) : text.str(), status};
}

}  // namespace

Report check(const WorldSource& world, const CheckOptions& options) {
  Results results = examine(world);
  quote_findings(world.read_options, results);
  Report report = report_on(results, options);
  if (options.when_ready) options.when_ready(report);
  return report;
}

std::vector<Diagnostic> findings_in(const WorldSource& world) {
  return examine(world).diagnostics.sorted();
}

void check_loaded(const realm::LoadedWorld& loaded, Diagnostics& diagnostics) {
  if (!loaded.lib->ruleset->file.empty()) lint::check_command_rules(loaded, diagnostics);
  run_checks(loaded, Coverage::world, diagnostics);
}

std::string quote_errors(const std::vector<Diagnostic>& errors) {
  Results results;
  results.loaded.lib = std::make_unique<circle::Lib>();
  report_everywhere(errors, results);
  quote_findings({}, results);
  Text text;
  for (const Finding& finding : results.findings) add_finding(text, finding);
  return text.str();
}

}  // namespace mudlark::tools
