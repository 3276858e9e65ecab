#include "formats/circle/lib.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/folders.hpp"
#include "formats/circle/other_servers.hpp"
#include "formats/circle/reading/declared.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/circle/reading/readers.hpp"
#include "formats/circle/reading/unused_files.hpp"
#include "formats/circle/references.hpp"
#include "formats/circle/tba_config.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

namespace fs = std::filesystem;

struct SourceFile {
  std::string path;
  std::string_view kind;
};

/// One reading of a world's files, or of one file alone.
class Loader {
 public:
  Loader(Lib& lib, const ReadOptions& chosen, LongForm guess, Diagnostics& diagnostics)
      : lib_(lib), chosen_(chosen), guess_(guess), diagnostics_(diagnostics) {}

  /// Returns what the files show the long form to mean.
  LongForm load(const std::vector<SourceFile>& files) {
    for (const SourceFile& file : files) load_file(file, files.size() == 1);
    const auto chosen = lib_.settings.options_for("", chosen_).dialect;
    lib_.dialect =
        chosen.value_or(2 * tba_rooms_ > lib_.rooms.size() ? Dialect::tba : Dialect::circle);
    evidence_.report_affects(diagnostics_);
    // Where files have dialects of their own, the world's says nothing of them all.
    if (!mixes_dialects_) evidence_.report_220(chosen, diagnostics_);
    return evidence_.long_form();
  }

 private:
  void load_file(const SourceFile& source, bool alone) {
    const auto& [path, kind] = source;
    const ReadOptions choices = lib_.settings.options_for(path, chosen_);
    const ParseContext context{lib_.settings,      *lib_.ruleset, choices,  guess_,
                               has_darkover_zone_, evidence_,     programs_};
    const WorldLimits& limits = lib_.settings.limits;
    const auto text =
        formats::read_spaced_text(path, *choices.encoding, diagnostics_, limits.file_bytes);
    if (!text) return;
    mixes_dialects_ |= choices.dialect != lib_.settings.options_for("", chosen_).dialect;

    Scanner in(lib_.files.emplace_back(path), *text, string_dialect(kind, *text, context),
               limits.string_bytes, interner_, diagnostics_);
    const bool looks_tba =
        kind == "wld" && context.long_form_is_tba() && sniff_dialect(*text) == Dialect::tba;

    const std::size_t rooms_before = lib_.rooms.size();
    if (kind == "zon" && lib_.ruleset->layouts.zone.head.empty())
      suggest_dialect(in, context, alone);
    read_records(in, kind, context);
    if (looks_tba) tba_rooms_ += lib_.rooms.size() - rooms_before;
    if (kind == "wld" && !evidence_.diku_ending) evidence_.diku_ending = in.closing_record();
  }

  void read_records(Scanner& in, std::string_view kind, const ParseContext& context) {
    const Layouts& layouts = context.ruleset.layouts;
    if (kind == "wld") {
      read_into(lib_.rooms, in, as_declared(room_layout, layouts.room),
                [&](Vnum vnum) { return read_room(in, vnum, context); });
    } else if (kind == "mob") {
      read_into(lib_.mobs, in, as_declared(mob_layout, layouts.mob),
                [&](Vnum vnum) { return read_mob(in, vnum, context); });
    } else if (kind == "obj") {
      read_into(lib_.objects, in, as_declared(object_layout, layouts.object),
                [&](Vnum vnum) { return read_object(in, vnum, context); });
    } else if (kind == "trg") {
      read_into(lib_.triggers, in, trigger_layout,
                [&](Vnum vnum) { return read_trigger(in, vnum); });
    } else if (kind == "qst") {
      read_into(lib_.quests, in, quest_layout, [&](Vnum vnum) { return read_quest(in, vnum); });
    } else if (kind == "shp") {
      read_shops(in, context, lib_.shops);
    } else {
      in.each_record(zone_layout, [&](Vnum vnum, SourceLocation) {
        lib_.zones.push_back(read_zone(in, vnum, context));
        has_darkover_zone_ |= lib_.zones.back().dialect == Dialect::darkover;
      });
    }
  }

  template <class Record, class Read>
  void read_into(VnumTable<Record>& all, Scanner& in, const RecordLayout& layout, Read read) {
    in.each_record(layout, [&](Vnum vnum, SourceLocation location) {
      Record record = read(vnum);
      if (const Record* first = all.find(vnum)) {
        diagnostics_.report(
            codes::duplicate_vnum, location,
            fmt::format("{} {} is already at {}:{}, and that one is used", layout.kind, vnum,
                        first->location.file, first->location.line));
      } else {
        all.add(std::move(record));
      }
    });
  }

  Lib& lib_;
  const ReadOptions& chosen_;
  LongForm guess_;
  Diagnostics& diagnostics_;
  StringInterner interner_;
  std::size_t tba_rooms_ = 0;
  DialectEvidence evidence_;
  ProgramReader programs_{lib_.settings.limits};
  bool has_darkover_zone_ = false;
  bool mixes_dialects_ = false;
};

/// Only the whole of a world shows whose long form it has. Nearly always that is tbaMUD's, so it is
/// read as that, and read again if it turns out to be a fork's.
std::unique_ptr<Lib> load_files(const std::vector<SourceFile>& files, const WorldSettings& settings,
                                const std::shared_ptr<const Ruleset>& own_ruleset,
                                const ReadOptions& read_options, Diagnostics& diagnostics) {
  const Diagnostics before = diagnostics;
  std::unique_ptr<Lib> lib;
  const auto load_as = [&](LongForm guess) {
    diagnostics = before;
    lib = std::make_unique<Lib>();
    lib->settings = settings;
    lib->long_form = guess;
    if (own_ruleset) lib->ruleset = own_ruleset;
    return Loader(*lib, read_options, guess, diagnostics).load(files);
  };
  if (const LongForm shown = load_as({}); shown != LongForm{}) load_as(shown);
  if (!own_ruleset) lib->ruleset = stock_ruleset(lib->dialect);
  Rules& rules = lib->settings.rules;
  rules.idle_exempt_level = lib->ruleset->levels.of(lib->ruleset->play.may_idle);
  apply_choices(rules, lib->ruleset->rules);
  apply_choices(rules, settings.chosen_rules);
  lib->zones.shrink_to_fit();
  lib->shops.shrink_to_fit();
  return lib;
}

/// A misspelt name would leave the file that was meant in the wrong dialect or encoding.
void report_unused_readings(const WorldSettings& settings, const std::vector<SourceFile>& files,
                            Diagnostics& diagnostics) {
  for (const auto& entry : settings.files) {
    const ReadOptions& own = entry.second;
    const auto is_named = [&](const SourceFile& file) {
      return iequals(fs::path(file.path).filename().native(), entry.first);
    };
    if (!(own.dialect || own.encoding || own.slots || own.affects) ||
        std::ranges::any_of(files, is_named))
      continue;
    diagnostics.report(
        codes::unused_file, {settings.file},
        fmt::format("[files.\"{}\"] is not used, because no world file of that name is loaded",
                    entry.first));
  }
}

void check_start(const Lib& lib, const std::string& world, Diagnostics& diagnostics) {
  const RoomRecord* start = lib.landmark(Landmark::start);
  const Vnum wanted = lib.settings.landmarks[0].value_or(lib.ruleset->landmarks[0]);
  if (!start) {
    diagnostics.report(codes::no_rooms, {world}, "the world has no rooms");
  } else if (start->vnum != wanted) {
    diagnostics.report(
        codes::start_room, start->location,
        fmt::format("there is no room {}, so players start in room {}", wanted, start->vnum));
  }
}

/// Null if the world has none, and none was named.
std::shared_ptr<const Ruleset> find_ruleset(const std::string& beside_world,
                                            const ReadOptions& read_options) {
  const std::string path = read_options.ruleset.value_or(beside_world);
  return path.empty() ? nullptr : read_ruleset(path);
}

/// A file means the same when it is taken alone as it does in its world.
WorldSettings read_options_around(const std::string& path) {
  const auto world_file = find_world_of(path);
  const std::string file = world_file ? find_folders(world_file->world).settings() : "";
  if (file.empty()) return {};
  Diagnostics not_this_files;
  const WorldSettings all = read_world_settings(file, not_this_files);
  return {.read_options = all.read_options,
          .files = all.files,
          .diagonals = all.diagonals,
          .limits = all.limits};
}

std::unique_ptr<Lib> load_alone(const std::string& path, const ReadOptions& read_options,
                                Diagnostics& diagnostics) {
  if (is_settings_file(path)) {
    return load_files({}, read_world_settings(path, diagnostics), find_ruleset("", read_options),
                      read_options, diagnostics);
  }
  if (is_ruleset_file(path))
    return load_files({}, {}, read_ruleset(path), read_options, diagnostics);
  const auto kind = kind_of_file(path);
  // The original DikuMUD's files have our extensions. Whoever names a dialect may try them.
  if (!kind || !read_options.dialect) {
    if (const auto explanation = explain_other_server(path)) throw Failure(*explanation);
  }
  if (!kind) throw Failure(path + " is not a world file: those end in ." + join(file_kinds, ", ."));
  const auto world_file = find_world_of(path);
  const std::string beside = world_file ? find_folders(world_file->world).ruleset() : "";
  return load_files({{path, *kind}}, read_options_around(path), find_ruleset(beside, read_options),
                    read_options, diagnostics);
}

}  // namespace

bool Lib::has(VnumRef::Kind kind, Vnum vnum) const {
  switch (kind) {
    case VnumRef::Kind::mob:
      return mobs.contains(vnum);
    case VnumRef::Kind::object:
      return objects.contains(vnum);
    case VnumRef::Kind::room:
      return rooms.contains(vnum);
    default:
      return triggers.contains(vnum);
  }
}

bool Lib::has_darkover_zone() const {
  return std::ranges::find(zones, Dialect::darkover, &ZoneRecord::dialect) != zones.end();
}

ColourCodes Lib::colour_codes() const {
  return {settings.colour_codes.value_or(ruleset->colours.leads), ruleset->colours.own};
}

const RoomRecord* Lib::landmark(Landmark which) const {
  const std::optional<Vnum> chosen = settings.landmarks.at(ordinal(which));
  if (const RoomRecord* room = rooms.find(chosen.value_or(no_vnum))) return room;
  if (chosen == no_vnum) return nullptr;
  if (const RoomRecord* room = rooms.find(ruleset->landmarks.at(ordinal(which)))) return room;
  if (which >= Landmark::idle || rooms.size() == 0) return nullptr;
  if (which != Landmark::start) return landmark(Landmark::start);
  return &*std::ranges::min_element(rooms, {}, &RoomRecord::vnum);
}

std::unique_ptr<Lib> load_lib(const std::string& path, const ReadOptions& read_options,
                              Diagnostics& diagnostics) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) throw Failure(fmt::format("cannot read {}: {}", path, error.message()));
  return fs::is_directory(status) ? load_lib(WorldFile{.world = path}, read_options, diagnostics)
                                  : load_alone(path, read_options, diagnostics);
}

std::unique_ptr<Lib> load_lib(const WorldFile& world_file, const ReadOptions& read_options,
                              Diagnostics& diagnostics) {
  const WorldFolders folders = find_folders(world_file.world);
  const std::string settings_file = folders.settings();
  WorldSettings settings =
      settings_file.empty() ? WorldSettings() : read_world_settings(settings_file, diagnostics);
  const std::string encoding = *settings.options_for("", read_options).encoding;
  if (const std::string config = folders.config(); !config.empty())
    read_tba_config(config, encoding, settings, diagnostics);

  std::vector<SourceFile> files;
  for (const std::string_view kind : file_kinds) {
    const std::string folder = find_entry(folders.world, kind);
    std::vector<std::string> paths = indexed_files(folder, fmt::format(".{}", kind), diagnostics);
    if (kind == kind_of_file(world_file.file) && std::ranges::count(paths, world_file.file) == 0) {
      paths.push_back(world_file.file);
    }
    for (std::string& path : paths) files.push_back({std::move(path), kind});
  }
  auto lib = load_files(files, settings, find_ruleset(folders.ruleset(), read_options),
                        read_options, diagnostics);
  lib->prose = load_prose(folders.lib, encoding, diagnostics);

  report_unused_files(folders, diagnostics);
  report_unused_readings(settings, files, diagnostics);
  assign_zones(*lib, diagnostics);
  check_references(*lib, diagnostics);
  check_start(*lib, folders.world, diagnostics);
  return lib;
}

}  // namespace mudlark::circle
