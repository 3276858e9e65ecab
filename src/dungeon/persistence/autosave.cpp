#include "dungeon/persistence/autosave.hpp"

#include "dungeon/persistence/run_store.hpp"

namespace mudlark::dungeon {
namespace {

constexpr Duration flush_time = 500ms;
constexpr std::size_t keys_between_snapshots = 200;

}  // namespace

void Autosave::resume() {
  hub_.undo.remember(journal_);
  journal_ = replayed_keys(hub_.ledger, run_);
  take_snapshot();
}

void Autosave::note(std::string_view key) {
  hub_.undo.truncate_on_undo(journal_);
  journal_.emplace_back(key);
}

void Autosave::add_key(std::string_view key) {
  note(key);
  if (journal_.size() > keys_between_snapshots && run_.dialogues.empty()) return take_snapshot();
  if (!flush_.is_set())
    flush_.set(flush_time, [this] { store_journal(hub_.ledger, run_, journal_); });
}

void Autosave::add_key_and_snapshot(std::string_view key) {
  note(key);
  take_snapshot(Ledger::Urgency::told);
}

void Autosave::take_snapshot(Ledger::Urgency urgency) {
  store_snapshot(hub_.ledger, run_, urgency);
  const std::string slot = slot_of(run_);
  record(hub_.ledger, slot, *stored_snapshot(hub_.ledger, slot),
         Segment::leading_to(run_, journal_));
  hub_.undo.remember(journal_);
  journal_.clear();
  flush_.cancel();
}

Replay Autosave::archive(std::string_view key) {
  note(key);
  flush_.cancel();
  const std::string slot = slot_of(run_);
  Replay replay;
  if (const std::string* snapshot = stored_snapshot(hub_.ledger, slot))
    replay = replay_of(hub_.ledger, slot, *snapshot, Segment::leading_to(run_, journal_));
  archive_run(hub_.ledger, run_);
  return replay;
}

}  // namespace mudlark::dungeon
