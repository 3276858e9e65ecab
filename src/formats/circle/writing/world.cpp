#include "formats/circle/writing/world.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "formats/circle/writing/writers.hpp"

namespace mudlark::circle {
namespace {

/// A zone, and the files that are named after it.
struct ZoneFiles {
  ZoneRecord zone;
  std::size_t position;  ///< In `Lib::zones`.
  std::string name;
  Vnum reach = 0;  ///< The highest top so far.
};

/// A folder of the world, such as "wld".
struct FolderSpec {
  std::string_view folder;
  std::string_view kind;
  bool needs_records = true;
  std::string_view label = {};
};

/// Both servers want vnums to rise through each index, and every room to be in a zone's range.
class WorldWriter {
 public:
  WorldWriter(const Lib& lib, Dialect target, Diagnostics& diagnostics)
      : lib_(lib), out_(lib.dialect, target, diagnostics) {
    choose_zones();
    if (zones_.empty()) {
      throw Failure(fmt::format("the world has no zone that {} can hold", out_.server()));
    }
    order_zones();
  }

  Files write() && {
    write_zones();
    write_all(
        {.folder = "wld", .kind = "room"}, lib_.rooms, [&](Writer& out, const RoomRecord& room) {
          const ZoneFiles& zone_files = zone_files_of(room.vnum);
          if (zone_files.position != room.zone) {
            out.report(codes::altered, fmt::format("it moves to zone {}", zone_files.zone.vnum));
          }
          write_room(out, room, zone_files.zone.vnum);
        });
    write_all({.folder = "mob", .kind = "mob"}, lib_.mobs, write_mob);
    write_all({.folder = "obj", .kind = "object"}, lib_.objects, write_object);
    write_all({.folder = "shp",
               .kind = "shop",
               .needs_records = false,
               .label = "CircleMUD v3.0 Shop File~\n"},
              lib_.shops, write_shop);
    check_keepers();
    if (out_.is_tba()) {
      write_all({.folder = "trg", .kind = "trigger"}, lib_.triggers, write_trigger);
      write_all({.folder = "qst", .kind = "quest", .needs_records = false}, lib_.quests,
                write_quest);
      report_diagonals();
    } else {
      leave_out("trigger", lib_.triggers);
      leave_out("quest", lib_.quests);
    }
    return std::move(files_);
  }

 private:
  bool fits(std::string_view kind, Vnum vnum) {
    if (vnum <= out_.max_vnum()) return true;
    out_.report_unsupported(
        fmt::format("vnums over {}, so those {}s are left out", out_.max_vnum(), kind));
    return false;
  }

  void choose_zones() {
    std::vector<ZoneRecord> zones = lib_.zones;
    for (ZoneRecord& zone : zones) {
      zone.top = std::max(zone.top, 0);
      zone.bottom = std::min(zone.bottom, zone.top);
      zone.top = std::min(zone.top, out_.max_vnum());
    }
    for (const RoomRecord& room : lib_.rooms) {
      if (room.zone >= zones.size() || room.vnum > out_.max_vnum()) continue;
      ZoneRecord& zone = zones[room.zone];
      zone.bottom = std::min(zone.bottom, room.vnum);
      zone.top = std::max(zone.top, room.vnum);
    }
    for (std::size_t i = 0; i < zones.size(); ++i) {
      ZoneRecord& zone = zones[i];
      out_.set_record("zone", zone.vnum, zone.location);
      if (!fits("zone", std::max(zone.vnum, zone.bottom))) continue;
      if (zone.bottom != lib_.zones[i].bottom || zone.top != lib_.zones[i].top) {
        out_.report(codes::altered,
                    fmt::format("its range becomes {} to {}", zone.bottom, zone.top));
      }
      zones_.push_back({std::move(zone), i});
    }
  }

  void order_zones() {
    std::ranges::stable_sort(zones_, {}, [](const ZoneFiles& one) { return one.zone.bottom; });
    std::map<Vnum, int> uses;
    const ZoneFiles* previous = nullptr;
    for (ZoneFiles& zone_files : zones_) {
      const ZoneRecord& zone = zone_files.zone;
      const int use = ++uses[zone.vnum];
      zone_files.name = use == 1 ? std::to_string(zone.vnum) : fmt::format("{}-{}", zone.vnum, use);
      zone_files.reach = std::max(zone.top, previous ? previous->reach : 0);
      if (previous && previous->position > zone_files.position) {
        out_.set_record("zone", zone.vnum, zone.location);
        out_.report(codes::altered,
                    fmt::format("it now resets after zone {}", previous->zone.vnum));
      }
      previous = &zone_files;
    }
  }

  const ZoneFiles& zone_files_of(Vnum vnum) const {
    const auto found = std::ranges::lower_bound(zones_, vnum, {}, &ZoneFiles::reach);
    return found == zones_.end() ? zones_.back() : *found;
  }

  void add_file(const FolderSpec& spec, const ZoneFiles& zone_files, std::string_view records) {
    const std::string name = fmt::format("{}.{}", zone_files.name, spec.folder);
    files_[fmt::format("world/{}/{}", spec.folder, name)] =
        fmt::format("{}{}{}\n", spec.label, records, spec.label.empty() ? "$" : "$~");
    index_ += name + '\n';
  }

  void add_index(const FolderSpec& spec) {
    // A server that counts no `#` lines stops. This one is counted, and then ends its file.
    if (index_.empty() && spec.needs_records) add_file(spec, zones_.front(), "#99999\n");
    for (const char* name : {"index", "index.mini"}) {
      files_[fmt::format("world/{}/{}", spec.folder, name)] = index_ + "$\n";
    }
    index_.clear();
  }

  void write_zones() {
    const FolderSpec spec{"zon", "zone"};
    for (const ZoneFiles& zone_files : zones_) {
      out_.set_record(spec.kind, zone_files.zone.vnum, zone_files.zone.location);
      write_zone(out_, zone_files.zone, lib_);
      add_file(spec, zone_files, out_.take());
    }
    add_index(spec);
  }

  template <class Records, class Write>
  void write_all(const FolderSpec& spec, const Records& records, Write write_one) {
    std::vector<decltype(&*records.begin())> sorted;
    sorted.reserve(records.size());
    for (const auto& record : records) sorted.push_back(&record);
    std::ranges::stable_sort(sorted, {}, [](const auto* record) { return record->vnum; });

    std::map<const ZoneFiles*, std::string> texts;
    for (const auto* record : sorted) {
      out_.set_record(spec.kind, record->vnum, record->location);
      if (!fits(spec.kind, record->vnum)) continue;
      write_one(out_, *record);
      texts[&zone_files_of(record->vnum)] += out_.take();
    }
    for (const auto& [zone_files, text] : texts) add_file(spec, *zone_files, text);
    add_index(spec);
  }

  template <class Record>
  void leave_out(std::string_view kind, const VnumTable<Record>& records) {
    for (const Record& record : records) {
      out_.set_record(kind, record.vnum, record.location);
      out_.report_unsupported(fmt::format("{}s", kind));
    }
  }

  /// A mob serves only its first shop, and sorting may change which that is.
  void check_keepers() {
    std::map<Vnum, Vnum> first_shop;
    for (const ShopRecord& shop : lib_.shops) {
      const Vnum first = first_shop.emplace(shop.keeper, shop.vnum).first->second;
      if (shop.keeper == no_vnum || shop.vnum >= first) continue;
      out_.set_record("shop", shop.vnum, shop.location);
      out_.report(codes::altered, fmt::format("it takes its keeper from shop {}", first));
    }
  }

  void report_diagonals() {
    const auto room = std::ranges::find_if(lib_.rooms, [](const RoomRecord& one) {
      return std::ranges::any_of(one.exits, is_diagonal, &ExitRecord::direction);
    });
    if (room == lib_.rooms.end()) return;
    // No etc/config is written, since it would take the place of the server's own.
    out_.set_record("room", room->vnum, room->location);
    out_.report(
        codes::server_setting,
        "tbaMUD will not boot with diagonal exits until its etc/config has `diagonal_dirs = 1`");
  }

  const Lib& lib_;
  Writer out_;
  std::vector<ZoneFiles> zones_;
  Files files_;
  std::string index_;
};

}  // namespace

Files write_world(const Lib& lib, Dialect target, Diagnostics& diagnostics) {
  return WorldWriter(lib, target, diagnostics).write();
}

}  // namespace mudlark::circle
