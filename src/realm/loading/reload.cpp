#include "realm/loading/reload.hpp"

#include <set>

#include "base/memory.hpp"
#include "base/strings.hpp"
#include "formats/settings/failure.hpp"
#include "realm/actions/walking.hpp"
#include "realm/loading/world_identity.hpp"
#include "realm/login/missing_rules.hpp"
#include "realm/login/orphans.hpp"
#include "realm/ticks/resets.hpp"

namespace mudlark::realm {
namespace {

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

std::vector<std::string> with_remedies(const std::vector<Diagnostic>& errors) {
  std::vector<std::string> lines;
  lines.reserve(errors.size());
  for (const Diagnostic& one : errors)
    lines.push_back(fmt::format("{} {}", format_diagnostic(one), one.code.remedy));
  return lines;
}

Reread read_again(const LoadedWorld& running) {
  Reread result;
  try {
    Diagnostics diagnostics;
    result.loaded =
        LoadedWorld::load(running.path, running.read_options, running.content, diagnostics);
  } catch (const settings::SettingsFailure& failure) {
    return {.objections = with_remedies(failure.errors())};
  } catch (const std::exception& error) {
    return {.objections = {error.what()}};
  }
  result.objections = new_findings(running.errors, result.loaded->errors);
  result.remarks = new_findings(running.unindexed_files, result.loaded->unindexed_files);
  // An editor may take the file away for a moment, and the defaults must not slip in then.
  const std::string& settings_file = running.lib->settings.file;
  if (!settings_file.empty() && result.loaded->lib->settings.file.empty()) {
    result.objections.push_back(settings_file +
                                " has gone. To run with no settings, leave an empty file.");
  }
  const std::string& ruleset_file = running.lib->ruleset->file;
  if (!ruleset_file.empty() && result.loaded->lib->ruleset->file.empty()) {
    result.objections.push_back(
        ruleset_file + " has gone. To run with stock rules, leave only its `extends` line.");
  }
  const std::string& config_file = running.lib->settings.config_file;
  if (!config_file.empty() && result.loaded->lib->settings.config_file.empty())
    result.objections.push_back(config_file + " has gone. To run without it, leave an empty file.");
  return result;
}

}  // namespace

void Reloader::start(const Game::Reloaded& then) {
  if (is_reading_) {
    then(false, Text().line("A reload is under way already."));
    return hub_.log.warning("a reload is under way already");
  }
  queue.add([this, then] {
    auto reread = std::make_shared<Reread>();
    reader_.run([reread, &running = *loaded_] { *reread = read_again(running); },
                [this, reread, then] {
                  hub_.turn(nullptr, [&] { conclude(*reread, then); });
                  queue.finished();
                });
  });
  is_reading_ = true;
  hub_.undo.barrier();  // A worker's job cannot be taken back.
}

void Reloader::conclude(Reread& reread, const Game::Reloaded& then) {
  is_reading_ = false;
  Text report;
  const auto say = [&](Style style, const std::string& line) {
    reread.objections.empty() ? hub_.log.info("{}", line) : hub_.log.warning("{}", line);
    report.line(style, line);
  };
  if (reread.objections.empty()) reread.objections = objections_to(*reread.loaded);
  if (reread.objections.empty()) {
    const int resets = apply(std::move(reread.loaded));
    say(style::good,
        fmt::format("The world is reloaded: {}, and {} reset.",
                    counted(std::ssize(world_.rooms()), "room"), counted(resets, "zone")));
    for (const std::string& remark : reread.remarks) say(style::notice, remark);
  } else {
    say(style::harm, "The world was not reloaded, and goes on as it was.");
    for (const std::string& objection : reread.objections) say(style::plain, objection);
  }
  then(reread.objections.empty(), report);
}

std::vector<std::string> Reloader::objections_to(const LoadedWorld& next) const {
  if (next.lib->rooms.size() == 0) return {"It has no rooms, so there would be nowhere to play."};
  if (const auto mismatch = world_mismatch(hub_.ledger, *next.lib, next.path))
    return {capitalised(*mismatch) + ". If that is meant, see 'mudlark admin set-world --help'."};
  Diagnostics mistakes;
  check(next, mistakes);
  return with_remedies(mistakes.sorted());
}

int Reloader::apply(std::unique_ptr<LoadedWorld> next) {
  hub_.undo.stop();
  // The old records, and the rooms that have gone, must outlast everything that refers to them.
  std::unique_ptr<LoadedWorld> old = std::exchange(loaded_, std::move(next));
  const std::list<Room> gone = world_.adopt(*loaded_->lib, loaded_->stock_prose);
  world_.events.did_reload.announce({});

  for (const Character& player : world_.players()) restore_possessions(world_, player);
  autosave_.save_turn();
  int resets = 0;
  floors_.restore(world_, [&] {
    for (const Room& room : gone) evacuate(room);
    for (Zone& zone : world_.zones) {
      if (zone.last_reset != Instant()) continue;
      reset_zone(world_, zone);
      ++resets;
    }
  });
  for (const Character& player : world_.players()) {
    report_orphans(world_, floors_, player);
    report_missing_rules(player);
  }
  record_world(hub_.ledger, world_.lib(), loaded_->path);
  autosave_.save_turn();
  free_elsewhere(std::move(old));
  return resets;
}

void Reloader::apply(Amendment amendment) {
  const Amended amended = amend(world_, *loaded_->lib, amendment);
  if (amended.concerns_belongings) {
    for (const Character& player : world_.players()) restore_possessions(world_, player);
    floors_.restore(world_, [] {});
  }
  for (const Room& room : amended.gone) evacuate(room);
  if (amended.concerns_belongings || !amended.gone.empty()) {
    for (const Character& player : world_.players()) report_orphans(world_, floors_, player);
  }
  autosave_.save_turn();
  free_elsewhere(std::move(amendment.fresh));
}

/// Freeing a world takes a while too.
void Reloader::free_elsewhere(std::unique_ptr<LoadedWorld> world) {
  const auto free = [owner = std::make_shared<std::unique_ptr<LoadedWorld>>(std::move(world))] {
    *owner = nullptr;
    release_free_memory();
  };
  reader_.run(free, [] {});
}

void Reloader::evacuate(const Room& room) {
  const Room& start = *world_.landmark(Landmark::start);
  floors_.put_away(world_, room);
  world_.clear(room);
  edit(room)->exits.clear();
  for (const Character& stranded : room.people.reversed()) {
    stranded.tell(style::notice, "The place where you stood is no more.");
    transport(world_, stranded, start, "", "$n is set down here.");
  }
}

}  // namespace mudlark::realm
