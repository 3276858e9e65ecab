#include "realm/reload.hpp"

#include <set>

#include "base/memory.hpp"
#include "base/strings.hpp"
#include "formats/settings/failure.hpp"
#include "realm/actions/walking.hpp"
#include "realm/keeping/world_identity.hpp"
#include "realm/life/orphans.hpp"
#include "realm/scripts/triggers.hpp"
#include "realm/world/resets.hpp"

namespace mudlark::realm {
namespace {

/// What the reader made of the files.
struct Reread {
  std::unique_ptr<Setting> setting;
  std::vector<std::string> objections;
  std::vector<std::string> remarks;
};

std::vector<std::string> new_findings(const std::vector<Diagnostic>& before,
                                      const std::vector<Diagnostic>& now) {
  // An old finding is the same finding after an edit has moved it to another line.
  std::multiset<std::string> known;
  for (const Diagnostic& one : before) known.insert(one.file + one.message);
  std::vector<std::string> headlines;
  for (const Diagnostic& one : now) {
    if (!known.extract(one.file + one.message)) headlines.push_back(format_diagnostic(one));
  }
  return headlines;
}

Reread read_again(const Setting& running) {
  Reread result;
  try {
    Diagnostics diagnostics;
    result.setting =
        Setting::load(running.path, running.read_options, running.content, diagnostics);
  } catch (const settings::SettingsFailure& failure) {
    return {.objections = new_findings({}, failure.errors())};
  } catch (const std::exception& error) {
    return {.objections = {error.what()}};
  }
  result.objections = new_findings(running.errors, result.setting->errors);
  result.remarks = new_findings(running.unindexed_files, result.setting->unindexed_files);
  // An editor may take the file away for a moment, and the defaults must not slip in then.
  const std::string& settings_file = running.lib->settings.file;
  if (!settings_file.empty() && result.setting->lib->settings.file.empty()) {
    result.objections.push_back(settings_file +
                                " has gone. To run with no settings, leave an empty file.");
  }
  return result;
}

std::vector<std::string> objections_to(const Realm& realm, const Setting& next) {
  if (next.lib->rooms.size() == 0) return {"It has no rooms, so there would be nowhere to play."};
  if (const auto mismatch = world_mismatch(realm.hub.ledger, *next.lib, next.path))
    return {capitalised(*mismatch) + ". If that is meant, see 'mudlark admin set-world --help'."};
  return {};
}

void evacuate(Realm& realm, Room& room) {
  Room& start = *realm.world.landmark(Landmark::start);
  realm.archive.put_floor_away(room);
  realm.world.clear(room);
  room.exits.clear();
  for (Character& stranded : room.people.reversed()) {
    stranded.tell(style::notice, "The place where you stood is no more.");
    transport(realm, stranded, start, "", "$n is set down here.");
  }
}

/// Returns how many zones were reset.
int apply(Realm& realm, std::unique_ptr<Setting> setting) {
  // The old records, and the rooms that have gone, must outlast everything that refers to them.
  auto old =
      std::make_shared<std::unique_ptr<Setting>>(std::exchange(realm.setting, std::move(setting)));
  realm.lexicon = Lexicon(realm.setting->socials());
  std::list<Room> gone = realm.world.adopt(*realm.setting->lib);

  realm.scripts.errors.clear();  // Their lines may have moved.
  int resets = 0;
  for (Character& player : realm.world.players) reclaim_orphans(realm.world, player);
  realm.archive.save_changes();
  realm.archive.restore_floors([&] {
    for (Room& room : gone) evacuate(realm, room);
    for (Zone& zone : realm.world.zones) {
      if (zone.last_reset != Instant()) continue;
      trigger::reset_zone(realm, zone);
      ++resets;
    }
  });
  for (Character& player : realm.world.players) report_orphans(realm, player);
  record_world(realm.hub.ledger, realm.lib(), realm.setting->path);
  realm.archive.save_changes();
  realm.world.sweep();
  // Freeing a world takes a while too.
  const auto free_old = [old] {
    *old = nullptr;
    release_free_memory();
  };
  realm.reader.run(free_old, [] {});
  return resets;
}

void conclude(Realm& realm, Reread& reread, Id<Character> asker) {
  realm.reloading = false;
  Text report;
  const auto say = [&](Style style, const std::string& line) {
    realm.hub.log.info("{}", line);
    report.line(style, line);
  };
  if (reread.objections.empty()) reread.objections = objections_to(realm, *reread.setting);
  if (reread.objections.empty()) {
    const int resets = apply(realm, std::move(reread.setting));
    say(style::good,
        fmt::format("The world is reloaded: {}, and {} reset.",
                    counted(std::ssize(realm.world.rooms), "room"), counted(resets, "zone")));
    for (const std::string& remark : reread.remarks) say(style::notice, remark);
  } else {
    say(style::harm, "The world was not reloaded, and goes on as it was.");
    for (const std::string& objection : reread.objections) say(style::plain, objection);
  }
  if (asker) asker.get()->page(report);
}

}  // namespace

void reload(Realm& realm, Id<Character> asker) {
  if (std::exchange(realm.reloading, true)) {
    if (asker) asker.get()->tell("A reload is under way already.");
    return realm.hub.log.warning("a reload is under way already");
  }
  // The running setting is only read, and is not replaced until the job is done.
  auto reread = std::make_shared<Reread>();
  realm.reader.run([reread, &running = *realm.setting] { *reread = read_again(running); },
                   [reread, &realm, asker] {
                     realm.hub.turn(nullptr, [&] { conclude(realm, *reread, asker); });
                   });
}

}  // namespace mudlark::realm
