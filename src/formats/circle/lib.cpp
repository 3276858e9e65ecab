#include "formats/circle/lib.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/folders.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/circle/reading/readers.hpp"
#include "formats/circle/references.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

namespace fs = std::filesystem;

constexpr std::array<Vnum, landmark_names.size()> stock_landmarks{3001, no_vnum, 1204,
                                                                  1202, 1,       3063};

class Loader {
 public:
  Loader(Lib& lib, const Reading& chosen, Diagnostics& diagnostics)
      : lib_(lib), chosen_(chosen), diagnostics_(diagnostics) {}

  Reading reading_for(const std::string& path) const {
    return lib_.settings.reading_for(path, chosen_);
  }

  void load_file(const std::string& path, std::string_view kind) {
    const Reading reading = reading_for(path);
    const WorldLimits& limits = lib_.settings.limits;
    const auto text =
        formats::read_spaced_text(path, *reading.encoding, diagnostics_, limits.file_bytes);
    if (!text) return;

    // Each file is read as it was written, whatever was chosen: worlds mix the two forms.
    const bool has_flags = kind == "wld" || kind == "mob" || kind == "obj";
    const bool only_tba = kind == "trg" || kind == "qst";
    const Dialect dialect = has_flags ? sniff_dialect(*text) : Dialect::circle;
    Scanner in(lib_.files.emplace_back(path), *text,
               only_tba || reading.dialect == Dialect::tba ? Dialect::tba : dialect,
               limits.string_bytes, phrasebook_, diagnostics_);

    const std::size_t rooms_before = lib_.rooms.size();
    if (kind == "zon") suggest_dialect(in, reading.dialect == Dialect::darkover);
    read_records(in, kind, reading);
    if (dialect == Dialect::tba) tba_rooms_ += lib_.rooms.size() - rooms_before;
  }

  Dialect dialect() const {
    return reading_for("").dialect.value_or(2 * tba_rooms_ > lib_.rooms.size() ? Dialect::tba
                                                                               : Dialect::circle);
  }

 private:
  void read_records(Scanner& in, std::string_view kind, const Reading& reading) {
    if (kind == "wld") {
      read_into(lib_.rooms, in, "room",
                [&](Scanner&, Vnum vnum) { return read_room(in, vnum, lib_.settings); });
    } else if (kind == "mob") {
      read_into(lib_.mobs, in, "mob", read_mob);
    } else if (kind == "obj") {
      const bool darkover = reading.dialect == Dialect::darkover || has_darkover_zone_;
      const WearFlag last = darkover ? WearFlag::jewelry : WearFlag::hold;
      read_into(lib_.objects, in, "object",
                [&](Scanner&, Vnum vnum) { return read_object(in, vnum, last); });
    } else if (kind == "trg") {
      read_into(lib_.triggers, in, "trigger", read_trigger);
    } else if (kind == "qst") {
      read_into(lib_.quests, in, "quest", read_quest);
    } else if (kind == "shp") {
      read_shops(in, lib_.shops);
    } else {
      in.each_record("zone", [&](Vnum vnum, Place) {
        lib_.zones.push_back(read_zone(in, vnum, {lib_.settings, reading}));
        has_darkover_zone_ |= lib_.zones.back().dialect == Dialect::darkover;
      });
    }
  }

  template <class Record, class Read>
  void read_into(Catalogue<Record>& all, Scanner& in, std::string_view kind, Read read) {
    in.each_record(kind, [&](Vnum vnum, Place place) {
      Record record = read(in, vnum);
      if (const Record* first = all.find(vnum)) {
        diagnostics_.report(codes::duplicate_vnum, place,
                            fmt::format("{} {} is already at {}:{}, and that one is used", kind,
                                        vnum, first->place.file, first->place.line));
      } else {
        all.add(std::move(record));
      }
    });
  }

  Lib& lib_;
  const Reading& chosen_;
  Diagnostics& diagnostics_;
  Phrasebook phrasebook_;
  std::size_t tba_rooms_ = 0;
  bool has_darkover_zone_ = false;
};

void check_start(const Lib& lib, const std::string& world, Diagnostics& diagnostics) {
  const RoomRecord* start = lib.landmark(Landmark::start);
  if (!start) {
    diagnostics.report(codes::no_rooms, {world}, "the world has no rooms");
  } else if (start->vnum != lib.settings.landmarks[0].value_or(stock_landmarks[0])) {
    diagnostics.report(
        codes::start_room, start->place,
        fmt::format("there is no room {}, so players start in room {}",
                    lib.settings.landmarks[0].value_or(stock_landmarks[0]), start->vnum));
  }
}

/// A file means the same when it is taken alone as it does in its world.
WorldSettings readings_around(const std::string& path) {
  const auto member = find_world_of(path);
  const std::string file = member ? find_folders(member->world).settings() : "";
  if (file.empty()) return {};
  Diagnostics not_this_files;
  const WorldSettings all = read_world_settings(file, not_this_files);
  return {
      .reading = all.reading, .files = all.files, .diagonals = all.diagonals, .limits = all.limits};
}

std::unique_ptr<Lib> load_alone(const std::string& path, const Reading& reading,
                                Diagnostics& diagnostics) {
  auto lib = std::make_unique<Lib>();
  if (is_settings_file(path)) {
    lib->settings = read_world_settings(path, diagnostics);
  } else if (const auto kind = kind_of_file(path)) {
    lib->settings = readings_around(path);
    Loader(*lib, reading, diagnostics).load_file(path, *kind);
  } else {
    throw Failure(path + " is not a world file: those end in ." + join(file_kinds, ", ."));
  }
  return lib;
}

}  // namespace

bool Lib::has(Mention::Kind kind, Vnum vnum) const {
  switch (kind) {
    case Mention::Kind::mob:
      return mobs.contains(vnum);
    case Mention::Kind::object:
      return objects.contains(vnum);
    case Mention::Kind::room:
      return rooms.contains(vnum);
    default:
      return triggers.contains(vnum);
  }
}

bool Lib::has_darkover_zone() const {
  return std::ranges::find(zones, Dialect::darkover, &ZoneRecord::dialect) != zones.end();
}

const RoomRecord* Lib::landmark(Landmark which) const {
  for (const Vnum vnum : {settings.landmarks.at(ordinal(which)).value_or(no_vnum),
                          stock_landmarks.at(ordinal(which))}) {
    if (const RoomRecord* room = rooms.find(vnum)) return room;
  }
  if (which == Landmark::idle || which == Landmark::donation || rooms.size() == 0) return nullptr;
  if (which != Landmark::start) return landmark(Landmark::start);
  return &*std::ranges::min_element(rooms, {}, &RoomRecord::vnum);
}

std::unique_ptr<Lib> load_lib(const std::string& path, const Reading& reading,
                              Diagnostics& diagnostics) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) throw Failure(fmt::format("cannot read {}: {}", path, error.message()));
  return fs::is_directory(status) ? load_lib(Member{.world = path}, reading, diagnostics)
                                  : load_alone(path, reading, diagnostics);
}

std::unique_ptr<Lib> load_lib(const Member& member, const Reading& reading,
                              Diagnostics& diagnostics) {
  auto lib = std::make_unique<Lib>();
  Loader loader(*lib, reading, diagnostics);
  const Folders folders = find_folders(member.world);
  const std::string settings = folders.settings();
  if (!settings.empty()) lib->settings = read_world_settings(settings, diagnostics);

  for (const std::string_view kind : file_kinds) {
    const std::string folder = find_entry(folders.world, kind);
    std::vector<std::string> files = indexed_files(folder, fmt::format(".{}", kind), diagnostics);
    if (kind == kind_of_file(member.file) && std::ranges::count(files, member.file) == 0) {
      files.push_back(member.file);
    }
    for (const std::string& file : files) loader.load_file(file, kind);
  }
  lib->zones.shrink_to_fit();
  lib->shops.shrink_to_fit();
  lib->dialect = loader.dialect();
  lib->prose = load_prose(folders.lib, *loader.reading_for("").encoding, diagnostics);

  assign_zones(*lib, diagnostics);
  check_references(*lib, diagnostics);
  check_start(*lib, folders.world, diagnostics);
  return lib;
}

}  // namespace mudlark::circle
