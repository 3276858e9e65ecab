#include "dungeon/saving/save.hpp"

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>

#include "base/failure.hpp"
#include "dungeon/keys/controls.hpp"
#include "dungeon/keys/owed.hpp"
#include "dungeon/saving/snapshot.hpp"
#include "session/document.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::string_view snapshots = "dungeon.run";
constexpr std::string_view journals = "dungeon.journal";
constexpr std::string_view graves = "dungeon.grave";
constexpr int journal_version = 1;
constexpr Duration flush_time = 500ms;
constexpr std::size_t keys_between_snapshots = 200;

/// Where a journal should lead. It leads elsewhere if the rules or the data have changed since.
std::string checkpoint_of(const Run& run) {
  return fmt::format("{} {} {} {} {} {} {}", run.keys, run.turn, run.at.x, run.at.y,
                     run.hero.health, run.hero.experience, run.hero.cash);
}

/// The run after a stored journal's keys. Throws if they do not lead where they did.
Run replay(Run run, std::string_view stored) {
  const document::object journal = document::read(stored, journal_version);
  const document::array& keys = document::list_at(journal, "keys");
  if (keys.empty()) return run;
  settle_owed(run);
  for (const document::value& key : keys) press(run, key.as_string());
  if (run.is_over() || checkpoint_of(run) != document::text_at(journal, "checkpoint"))
    throw Failure("they lead elsewhere");
  run.reports.clear();
  run.scenes.clear();
  run.wants_to_leave = false;
  return run;
}

}  // namespace

bool Save::exists(const Ledger& ledger, std::string_view account) {
  return ledger.find(snapshots, account) != nullptr;
}

std::optional<Run> Save::load(const Data& data) const {
  const std::string* snapshot = hub_.ledger.find(snapshots, account_);
  if (!snapshot) return std::nullopt;
  Run run = restore_snapshot(data, *snapshot);
  const std::string* journal = hub_.ledger.find(journals, account_);
  if (!journal) return run;
  try {
    return replay(run, *journal);
  } catch (const std::exception& error) {
    hub_.log.warning(
        "the last keys of {}'s dungeon run no longer replay ({}), so it resumes from before them",
        account_, error.what());
    return run;
  }
}

void Save::record(const Run& run, std::string_view key) {
  if (journal_.size() >= keys_between_snapshots && run.scenes.empty()) return take_snapshot(run);
  journal_.emplace_back(key);
  if (!std::exchange(flush_is_due_, true))
    flush_.set(hub_.timers.now() + flush_time, [this, &run] { write_journal(run); });
}

void Save::write_journal(const Run& run) {
  flush_is_due_ = false;
  const document::object journal{{"keys", document::array(journal_.begin(), journal_.end())},
                                 {"checkpoint", checkpoint_of(run)}};
  hub_.ledger.put(journals, account_, document::write(journal, journal_version),
                  Ledger::Urgency::trailing);
}

void Save::take_snapshot(const Run& run, Ledger::Urgency urgency) {
  hub_.ledger.put(snapshots, account_, snapshot_of(run), urgency);
  journal_.clear();
  flush_.cancel();
  write_journal(run);
}

void Save::bury() {
  flush_.cancel();
  Ledger& ledger = hub_.ledger;
  if (const std::string* last = ledger.find(snapshots, account_))
    ledger.put(graves, account_, *last);
  ledger.erase(snapshots, account_);
  ledger.erase(journals, account_);
}

Save::Restored Save::restore(const Data& data) {
  const std::string* grave = hub_.ledger.find(graves, account_);
  if (!grave) return Restored::no_grave;
  if (exists(hub_.ledger, account_)) return Restored::has_a_run;
  Run run = restore_snapshot(data, *grave);
  ++run.restores;
  take_snapshot(run, Ledger::Urgency::told);
  hub_.ledger.erase(graves, account_);
  return Restored::done;
}

}  // namespace mudlark::dungeon
