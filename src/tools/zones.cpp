#include "tools/zones.hpp"

#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/editing/new_records.hpp"
#include "formats/editing/new_zone.hpp"
#include "formats/editing/renumber.hpp"
#include "formats/editing/settings_referrers.hpp"
#include "formats/editing/values.hpp"
#include "formats/editing/world_copy.hpp"
#include "realm/building/trial.hpp"
#include "tools/check.hpp"
#include "tools/output_files.hpp"

namespace mudlark::tools {
namespace {

using namespace editing;

constexpr std::array zone_contents{RecordType::trigger, RecordType::room, RecordType::mob,
                                   RecordType::object,  RecordType::shop, RecordType::quest};

/// A world that is loaded, with its files ready to be read or changed.
struct OpenWorld {
  explicit OpenWorld(const WorldSource& source)
      : lib(load_lib(source.path, source.read_options, diagnostics)),
        form(std::make_shared<WorldForm>(*lib, source.path, source.read_options, source.content)),
        files(form) {}

  RecordText record(RecordType type, Vnum vnum) {
    return files.open(address_of(*lib, RecordId::of(type, vnum))).record;
  }

  std::set<Vnum> vnums_in(const ZoneRecord& zone, RecordType type) const {
    std::set<Vnum> inside;
    for (const Vnum vnum : vnums_of(*lib, type)) {
      if (vnum >= zone.bottom && vnum <= zone.top) inside.insert(vnum);
    }
    return inside;
  }

  /// Returns what `check` would newly find.
  std::vector<std::string> commit() const {
    std::vector<std::string> findings =
        realm::building::Trials(check_loaded).try_out(*lib, files).new_findings;
    const WorldLock lock(files.root());
    // These changes were planned against half of it, and its server has yet to note it.
    if (has_commit(files.root()))
      throw Failure("an edit to this world is unfinished; start its server, and then try again");
    begin_commit(files.root(), files.file_changes(), "");
    finish_commit(files.root());
    forget_commit(files.root());
    return findings;
  }

  Diagnostics diagnostics;
  std::unique_ptr<Lib> lib;
  std::shared_ptr<const WorldForm> form;
  WorldFiles files;
};

ZonePlan plan_for(const Lib& lib, const ZoneOptions& options, int size) {
  if (options.bottom && !options.number) throw Failure("--bottom needs --number");
  if (!options.number) return free_zone(lib, size);
  const std::int64_t bottom =
      options.bottom ? *options.bottom : std::int64_t{100} * *options.number;
  if (bottom + size > INT_MAX) throw Failure("those vnums are too high");
  const ZonePlan zone{*options.number, static_cast<Vnum>(bottom),
                      static_cast<Vnum>(bottom + size - 1)};
  require_free(lib, zone);
  return zone;
}

Report zone_report(const ZonePlan& zone, const std::vector<std::string>& doubts,
                   const std::vector<std::string>& findings, OutputFormat format) {
  if (format == OutputFormat::json) {
    return {serialize(boost::json::object{{"zone", zone.number},
                                          {"bottom", zone.bottom},
                                          {"top", zone.top},
                                          {"doubts", boost::json::value_from(doubts)},
                                          {"findings", boost::json::value_from(findings)}}) +
            '\n'};
  }
  std::string text = fmt::format(
      "Zone {} has the vnums from {} to {}. It is closed until staff type `zopen {}`.\nA server "
      "that is running needs `reload` first.\n",
      zone.number, zone.bottom, zone.top, zone.number);
  for (const auto& [heading, lines] :
       {std::pair("To be looked at", &doubts), std::pair("New findings", &findings)}) {
    if (!lines->empty()) text += fmt::format("\n{}:\n", heading);
    for (const std::string& line : *lines) text += fmt::format("  {}\n", printable(line));
  }
  return {text};
}

/// What the zone's files must be read with, wherever they go.
std::string zone_settings(const OpenWorld& world, const RecordText& header,
                          const std::string& file) {
  const WorldForm& form = *world.form;
  std::vector<std::string> diagonals;
  diagonals.reserve(form.settings.diagonals.size());
  for (const Direction way : form.settings.diagonals)
    diagonals.push_back(fmt::format("\"{}\"", form.ruleset->directions[way].initial));
  std::string text = fmt::format("diagonals = [{}]\n", join(diagonals, ", "));
  if (form.dialect == Dialect::tba) text += "dialect = \"tba\"\n";
  if (form.long_form.affects == Dialect::circle) text += "affects = \"circle\"\n";
  if (const auto& leads = form.settings.colour_codes) {
    const std::string named = leads->size() > 1 ? "both" : std::string(*leads);
    text += fmt::format("colour_codes = \"{}\"\n", named.empty() ? "none" : named);
  }
  if (!header.form().is_darkover()) return text;
  return text +
         fmt::format("\n[files.\"{}\"]\ndialect = \"darkover\"\n{}", file,
                     header.form().options.slots == Dialect::circle ? "slots = \"circle\"\n" : "");
}

/// Its layouts and its names for flags are needed to read the records.
void add_ruleset_files(const Ruleset& rules, circle::Files& files) {
  if (rules.file.empty()) return;
  const std::filesystem::path folder =
      std::filesystem::absolute(rules.file).lexically_normal().parent_path();
  for (const std::string& path : rules.files) {
    const auto bytes =
        std::filesystem::is_regular_file(path) ? read_whole_file(path) : std::nullopt;
    if (!bytes) continue;
    const std::filesystem::path inside =
        std::filesystem::absolute(path).lexically_normal().lexically_relative(folder);
    if (*inside.begin() == "..")
      throw Failure(fmt::format(
          "the ruleset needs {}, which lies outside its folder and so cannot go with the zone",
          path));
    files[std::filesystem::equivalent(path, rules.file) ? "ruleset.toml" : inside.native()] =
        *bytes;
  }
}

/// For a zone whose header has no bottom. Alone in its world, it would seem to start at 0.
Vnum likely_bottom(const OpenWorld& world, const ZoneRecord& zone) {
  Vnum lowest = zone.top;
  for (const RecordType type : zone_contents) {
    if (const std::set<Vnum> vnums = world.vnums_in(zone, type); !vnums.empty())
      lowest = std::min(lowest, *vnums.begin());
  }
  return lowest / 100 * 100;
}

void read_as_darkover(OpenWorld& world, const std::string& file) {
  world.files.set_dialect(file, Dialect::darkover);
  WorkingCopy settings = world.files.open({{RecordType::settings, ""}});
  const std::size_t end = settings.record.text().size();
  settings.record.splice({end, end}, fmt::format("\n[files.\"{}\"]\ndialect = \"darkover\"\n",
                                                 std::filesystem::path(file).filename().native()));
  world.files.save(settings);
}

void import_record(const RecordText& original, WorkingCopy& copy, const Renumbering& range,
                   std::vector<std::string>& doubts) {
  for (const std::string& lost : copy_record(original, copy.record))
    doubts.push_back(fmt::format("{}: this world has no place for its {}", copy.id.str(), lost));
  for (const std::string& doubt : renumber(copy.record, range))
    doubts.push_back(fmt::format("{}: {}", copy.id.str(), doubt));
}

}  // namespace

Report new_zone(const WorldSource& world, const ZoneOptions& options) {
  OpenWorld target(world);
  const ZonePlan zone = plan_for(*target.lib, options, options.size);
  make_zone(*target.lib, target.files, zone, options.name, options.builders);
  return zone_report(zone, {}, target.commit(), options.format);
}

Report export_zone(const WorldSource& world, int number, const std::string& output) {
  OpenWorld source(world);
  const ZoneRecord* zone = zone_of(*source.lib, RecordType::zone, number);
  if (!zone) throw Failure(fmt::format("there is no zone {}", number));
  const auto path_of = [&](RecordType type) {
    return fmt::format("world/{0}/{1}.{0}", file_kinds.at(ordinal(type)), number);
  };

  const RecordText header = source.record(RecordType::zone, number);
  circle::Files files{{path_of(RecordType::zone), header.text() + "$\n"},
                      {"world.toml", zone_settings(source, header, fmt::format("{}.zon", number))}};
  add_ruleset_files(*source.lib->ruleset, files);
  std::vector<std::string> counts;
  std::string left;
  for (const RecordType type : zone_contents) {
    std::string text;
    for (const Vnum vnum : source.vnums_in(*zone, type)) {
      text += source.record(type, vnum).text();
      for (const std::string& mention : mentions_in_settings(*source.lib, type, vnum))
        left += fmt::format("  {} {}: {}\n", name_of(type), vnum, printable(mention));
    }

    const std::string_view blank = blank_file(type, source.lib->dialect);
    if (!text.empty()) files[path_of(type)] = std::string(blank).insert(blank.find('$'), text);
    counts.push_back(counted(std::ssize(source.vnums_in(*zone, type)), name_of(type)));
  }
  fill_folder(output, files);
  if (!left.empty()) left.insert(0, "\nAn import will not bring what this world's rules say of:\n");
  return {fmt::format("Wrote zone {} to {}: {}.\n{}", number, output, join(counts, ", "), left)};
}

Report import_zone(const WorldSource& world, const std::string& from, const ZoneOptions& options) {
  OpenWorld source({.path = from});
  if (source.lib->zones.size() != 1)
    throw Failure(
        fmt::format("{} must have one zone, as `mudlark zone export` writes it, but has {}", from,
                    source.lib->zones.size()));
  for (const Diagnostic& one : source.diagnostics.sorted()) {
    if (one.code.severity == Severity::error && one.code.name != "no-rooms")
      throw Failure("the zone would not come whole: " + format_diagnostic(one));
  }
  ZoneRecord old = source.lib->zones[0];
  const RecordText old_header = source.record(RecordType::zone, old.vnum);
  if (!old_header.place("bottom") && !old_header.form().is_darkover())
    old.bottom = likely_bottom(source, old);

  OpenWorld target(world);
  const ZonePlan zone = plan_for(*target.lib, options, old.top - old.bottom + 1);
  const Renumbering range{old.bottom, old.top, zone.bottom};
  const Address address =
      address_in(*target.lib, zone, RecordId::of(RecordType::zone, zone.number));
  if (const WorkingCopy probe = target.files.open(address);
      old_header.form().is_darkover() && !probe.record.form().is_darkover())
    read_as_darkover(target, probe.file);

  std::vector<std::string> doubts;
  WorkingCopy header = target.files.open(address);
  if (header.record.form().is_darkover() != old_header.form().is_darkover())
    throw Failure("this world reads every zone as Darkover's, and that one is not");
  import_record(old_header, header, range, doubts);
  lay_out_zone(header.record, zone);
  // Its builders there may be strangers' names here.
  set_value(header.record, "builders", options.builders);
  if (!options.name.empty()) set_value(header.record, "name", options.name);
  target.files.save(header);
  for (const RecordType type : zone_contents) {
    for (const Vnum vnum : source.vnums_in(old, type)) {
      WorkingCopy copy =
          target.files.open(address_in(*target.lib, zone, RecordId::of(type, range.moved(vnum))));
      import_record(source.record(type, vnum), copy, range, doubts);
      target.files.save(copy);
    }
  }
  if (source.lib->colour_codes().starts() != target.lib->colour_codes().starts())
    doubts.emplace_back(
        "the two worlds have different colour codes, and those in its text are as they were");
  return zone_report(zone, doubts, target.commit(), options.format);
}

}  // namespace mudlark::tools
