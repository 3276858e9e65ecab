#include "formats/circle/lib.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/circle/codes.hpp"
#include "formats/circle/reading/index.hpp"
#include "formats/circle/reading/readers.hpp"
#include "formats/circle/references.hpp"
#include "formats/text_file.hpp"

namespace mudlark::circle {
namespace {

namespace fs = std::filesystem;

constexpr Names<7> kinds{"zon", "trg", "wld", "mob", "obj", "shp", "qst"};
constexpr std::string_view settings_name = "world.toml";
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
    const auto text = formats::read_text(path, *reading.encoding, diagnostics_);
    if (!text) return;

    // Each file is read as it was written, whatever was chosen: worlds mix the two forms.
    const bool has_flags = kind == "wld" || kind == "mob" || kind == "obj";
    const bool only_tba = kind == "trg" || kind == "qst";
    const Dialect dialect = has_flags ? sniff_dialect(*text) : Dialect::circle;
    Scanner in(lib_.files.emplace_back(path), *text,
               only_tba || reading.dialect == Dialect::tba ? Dialect::tba : dialect, diagnostics_);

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
      const bool darkover = reading.dialect == Dialect::darkover || lib_.has_darkover_zone();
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
  std::size_t tba_rooms_ = 0;
};

struct Folders {
  std::string lib;  ///< Empty if the world folder stands alone.
  std::string world;
};

Folders find_folders(const std::string& path) {
  if (std::string world = find_entry(path, "world"); fs::is_directory(world)) return {path, world};
  if (std::ranges::all_of(kinds, [&](auto kind) { return find_entry(path, kind).empty(); })) {
    throw Failure(path + " is not a world: it has no world, zon or wld folder in it");
  }
  const bool in_lib = iequals(fs::canonical(path).filename().native(), "world");
  return {in_lib ? (fs::path(path) / "..").lexically_normal().native() : "", path};
}

std::string find_settings(const Folders& folders) {
  const std::string beside = find_entry(folders.lib, settings_name);
  return beside.empty() ? find_entry(folders.world, settings_name) : beside;
}

std::optional<std::string_view> kind_of(std::string_view path) {
  const auto position = position_of(path.substr(path.find_last_of('.') + 1), kinds);
  return position ? std::optional(kinds.at(*position)) : std::nullopt;
}

bool is_named(const std::string& path, std::string_view name) {
  return iequals(fs::path(path).filename().native(), name);
}

std::string folder_above(const std::string& path) {
  return (fs::path(path) / "..").lexically_normal();
}

bool has_rooms(const std::string& folder) { return !find_entry(folder, "wld").empty(); }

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

std::unique_ptr<Lib> load_alone(const std::string& path, const Reading& reading,
                                Diagnostics& diagnostics) {
  auto lib = std::make_unique<Lib>();
  if (is_named(path, settings_name)) {
    lib->settings = read_world_settings(path, diagnostics);
  } else if (const auto kind = kind_of(path)) {
    Loader(*lib, reading, diagnostics).load_file(path, *kind);
  } else {
    throw Failure(path + " is not a world file: those end in ." + join(kinds, ", ."));
  }
  return lib;
}

}  // namespace

bool Lib::has(Mention::Kind kind, Vnum vnum) const {
  switch (kind) {
    case Mention::Kind::mob:
      return mobs.find(vnum) != nullptr;
    case Mention::Kind::object:
      return objects.find(vnum) != nullptr;
    case Mention::Kind::room:
      return rooms.find(vnum) != nullptr;
    default:
      return triggers.find(vnum) != nullptr;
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

std::optional<Member> find_world_of(const std::string& path) {
  if (std::error_code absent; !fs::is_regular_file(path, absent)) return std::nullopt;
  const std::string folder = folder_above(path);
  const std::string name = fs::path(path).filename();
  if (is_named(path, settings_name)) {
    if (!has_rooms(folder) && !has_rooms(find_entry(folder, "world"))) return std::nullopt;
    return Member{folder, find_entry(folder, name)};
  }
  const std::string world = folder_above(folder);
  if (!has_rooms(world)) return std::nullopt;
  for (const std::string_view kind : kinds) {
    if (kind != kind_of(path) && !is_named(path, "index")) continue;
    const std::string home = find_entry(world, kind);
    if (std::error_code absent; fs::equivalent(home, folder, absent)) {
      return Member{world, find_entry(home, name)};
    }
  }
  return std::nullopt;
}

std::vector<std::string> sources_of(const std::string& path) {
  const auto member = find_world_of(path);
  if (!member && !fs::is_directory(path)) return {path};
  const Folders folders = find_folders(member ? member->world : path);
  const std::string texts = find_entry(folders.lib, "text");
  std::vector<std::string> all{find_settings(folders), find_entry(folders.lib, "misc"), texts,
                               find_entry(texts, "help")};
  for (const std::string_view kind : kinds) all.push_back(find_entry(folders.world, kind));
  std::erase(all, "");
  return all;
}

std::unique_ptr<Lib> load_lib(const Member& member, const Reading& reading,
                              Diagnostics& diagnostics) {
  auto lib = std::make_unique<Lib>();
  Loader loader(*lib, reading, diagnostics);
  const Folders folders = find_folders(member.world);
  const std::string settings = find_settings(folders);
  if (!settings.empty()) lib->settings = read_world_settings(settings, diagnostics);

  for (const std::string_view kind : kinds) {
    const std::string folder = find_entry(folders.world, kind);
    std::vector<std::string> files = indexed_files(folder, fmt::format(".{}", kind), diagnostics);
    if (kind == kind_of(member.file) && std::ranges::count(files, member.file) == 0) {
      files.push_back(member.file);
    }
    for (const std::string& file : files) loader.load_file(file, kind);
  }
  lib->dialect = loader.dialect();
  lib->prose = load_prose(folders.lib, *loader.reading_for("").encoding, diagnostics);

  assign_zones(*lib, diagnostics);
  check_references(*lib, diagnostics);
  check_start(*lib, folders.world, diagnostics);
  return lib;
}

}  // namespace mudlark::circle
