#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "formats/circle/prose.hpp"
#include "formats/circle/reading/dialect_evidence.hpp"
#include "formats/circle/records.hpp"
#include "formats/circle/ruleset/ruleset.hpp"
#include "formats/circle/shop.hpp"
#include "formats/circle/vnum_table.hpp"
#include "formats/circle/world_settings.hpp"
#include "formats/circle/zone.hpp"

// Loads a whole CircleMUD or tbaMUD world.
namespace mudlark::circle {

struct WorldFile;

/// Everything in a `lib` folder.
struct Lib {
  Lib() = default;
  Lib(const Lib&) = delete;  // Records point into `files`.
  Lib& operator=(const Lib&) = delete;

  std::deque<std::string> files;
  WorldSettings settings;
  /// The world's own; or else the stock one of its dialect.
  std::shared_ptr<const Ruleset> ruleset = stock_ruleset();
  Dialect dialect = Dialect::circle;  ///< That of most of its rooms, unless one was chosen.
  LongForm long_form;

  std::vector<ZoneRecord> zones;  ///< In index order, which is the order of resets.
  VnumTable<RoomRecord> rooms;
  VnumTable<MobRecord> mobs;
  VnumTable<ObjectRecord> objects;
  std::vector<ShopRecord> shops;
  VnumTable<TriggerRecord> triggers;
  VnumTable<QuestRecord> quests;
  Prose prose;

  bool has(VnumRef::Kind kind, Vnum vnum) const;
  /// One such zone brings Darkover's calendar, wear flags and second weapon to the whole world.
  bool has_darkover_zone() const;

  ColourCodes colour_codes() const;

  /// The configured room, else the ruleset's. The start falls back to the lowest room, and those
  /// that characters enter by fall back to the start. There may be no idle or donation room.
  const RoomRecord* landmark(Landmark which) const;
};

/// Loads a world (see `find_folders`), or one file alone. It skips the least that it must
/// and reports why. Throws Failure if `path` is neither, and SettingsFailure if the world's
/// settings or its ruleset have errors.
std::unique_ptr<Lib> load_lib(const std::string& path, const ReadOptions& read_options,
                              Diagnostics& diagnostics);

/// Loads a file's world, and the file with it even if no index names it.
std::unique_ptr<Lib> load_lib(const WorldFile& world_file, const ReadOptions& read_options,
                              Diagnostics& diagnostics);

/// The socials, combat messages, help and texts under a `lib` folder. Any of them may be absent.
Prose load_prose(const std::string& folder, const std::string& encoding, Diagnostics& diagnostics);
/// Mudlark's own, of which any that is absent is an error.
Prose load_stock_prose(const std::string& folder, Diagnostics& diagnostics);
/// The one file of help that CircleMUD had before `text/help` was a folder; empty if there is none.
std::string help_table_of(const std::string& folder);

}  // namespace mudlark::circle
