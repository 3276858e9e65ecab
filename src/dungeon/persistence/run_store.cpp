#include "dungeon/persistence/run_store.hpp"

#include <boost/json/parse.hpp>

#include "base/failure.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/input/pending_choices.hpp"
#include "dungeon/persistence/recording.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::string_view snapshot_kind = "dungeon.run";
constexpr std::string_view archive_kind = "dungeon.grave";
constexpr document::RecordKind journal_kind{.name = "dungeon.journal", .version = 1};

struct Journal {
  std::vector<std::string> keys;
  std::string checkpoint;
};

struct JournalForm {
  static void fields(document::Is<Journal> auto& journal, auto&& field) {
    field("keys", journal.keys);
    field("checkpoint", journal.checkpoint);
  }
};

/// The run after a stored journal's keys. Throws if they do not lead where they did.
Run replay(Run run, const document::object& stored) {
  Journal journal;
  document::decode<JournalForm>(stored, journal);
  if (journal.keys.empty()) return run;
  ask_pending_choice(run);
  for (const std::string& key : journal.keys) press(run, key);
  if (run.is_over() || checkpoint_of(run) != journal.checkpoint)
    throw Failure("they lead elsewhere");
  run.notices.clear();
  run.dialogues.clear();
  run.wants_to_leave = false;
  return run;
}

}  // namespace

std::string slot_of(const std::string& account, RunKind kind) {
  return kind == RunKind::daily ? account + ":daily" : account;
}

std::string slot_of(const Run& run) {
  return slot_of(run.player, run.daily ? RunKind::daily : RunKind::ordinary);
}

const std::string* stored_snapshot(const Ledger& ledger, const std::string& slot) {
  return ledger.find(snapshot_kind, slot);
}

std::optional<Run> load_run(const Hub& hub, const Data& data, const std::string& slot) {
  const std::string* snapshot = stored_snapshot(hub.ledger, slot);
  if (!snapshot) return std::nullopt;
  Run run = restore_snapshot(data, *snapshot);
  try {
    return replay(run, journal_kind.get(hub.ledger, slot));
  } catch (const std::bad_alloc&) {
    throw;  // The journal may be sound, so it must not be given up.
  } catch (const std::exception& error) {
    hub.log.warning(
        "the last keys of {}'s dungeon run no longer replay ({}), so it resumes from before them",
        run.player, error.what());
    return run;
  }
}

std::vector<std::string> replayed_keys(const Ledger& ledger, const Run& run) {
  Journal journal;
  try {
    document::decode<JournalForm>(journal_kind.get(ledger, slot_of(run)), journal);
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    return {};  // `load_run` has complained of it.
  }
  return journal.checkpoint == checkpoint_of(run) ? journal.keys : std::vector<std::string>();
}

void store_snapshot(Ledger& ledger, const Run& run, Ledger::Urgency urgency) {
  ledger.put(snapshot_kind, slot_of(run), snapshot_of(run), urgency);
  store_journal(ledger, run, {});
}

void store_journal(Ledger& ledger, const Run& run, std::vector<std::string> keys) {
  const Journal journal{.keys = std::move(keys), .checkpoint = checkpoint_of(run)};
  journal_kind.put<JournalForm>(ledger, slot_of(run), journal, Ledger::Urgency::trailing);
}

void archive_run(Ledger& ledger, const Run& run) {
  const std::string slot = slot_of(run);
  if (const std::string* last = stored_snapshot(ledger, slot); last && !run.daily)
    ledger.put(archive_kind, slot, *last);
  ledger.erase(snapshot_kind, slot);
  journal_kind.erase(ledger, slot);
  erase_recording(ledger, slot);
}

std::optional<document::object> stored_run(const Ledger& ledger, const std::string& slot) {
  const std::string* snapshot = stored_snapshot(ledger, slot);
  return snapshot ? std::optional(boost::json::parse(*snapshot).as_object()) : std::nullopt;
}

void transfer_runs(Ledger& ledger, const std::string& from, const std::string& to) {
  for (const RunKind run_kind : {RunKind::ordinary, RunKind::daily}) {
    const std::string old_slot = slot_of(from, run_kind);
    const std::string new_slot = slot_of(to, run_kind);
    for (const std::string_view kind : {snapshot_kind, archive_kind}) {
      if (const std::string* snapshot = ledger.find(kind, old_slot))
        ledger.put(kind, new_slot, with_player(*snapshot, to));
    }
    if (const std::string* journal = ledger.find(journal_kind.name, old_slot))
      ledger.put(journal_kind.name, new_slot, *journal);
    copy_recording(ledger, old_slot, new_slot, to);
  }
  erase_runs(ledger, from);
}

void erase_runs(Ledger& ledger, const std::string& account) {
  for (const RunKind run_kind : {RunKind::ordinary, RunKind::daily}) {
    const std::string slot = slot_of(account, run_kind);
    for (const std::string_view kind : {snapshot_kind, archive_kind, journal_kind.name})
      ledger.erase(kind, slot);
    erase_recording(ledger, slot);
  }
}

Restored restore_run(Ledger& ledger, const Data& data, const std::string& account) {
  const std::string* archived = ledger.find(archive_kind, account);
  if (!archived) return Restored::none_archived;
  if (ledger.find(snapshot_kind, account)) return Restored::has_a_run;
  Run run = restore_snapshot(data, *archived);
  ++run.restores;
  store_snapshot(ledger, run, Ledger::Urgency::told);
  ledger.erase(archive_kind, account);
  return Restored::done;
}

}  // namespace mudlark::dungeon
