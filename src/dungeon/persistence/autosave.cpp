#include "dungeon/persistence/autosave.hpp"

#include "dungeon/persistence/run_store.hpp"

namespace mudlark::dungeon {
namespace {

constexpr Duration flush_time = 500ms;
constexpr std::size_t keys_between_snapshots = 200;

}  // namespace

void Autosave::add_key(std::string_view key) {
  if (journal_.size() >= keys_between_snapshots && run_.dialogues.empty()) return take_snapshot();
  hub_.undo.truncate_on_undo(journal_);
  journal_.emplace_back(key);
  if (!flush_.is_set())
    flush_.set(flush_time, [this] { store_journal(hub_.ledger, run_, journal_); });
}

void Autosave::take_snapshot(Ledger::Urgency urgency) {
  store_snapshot(hub_.ledger, run_, urgency);
  hub_.undo.remember(journal_);
  journal_.clear();
  flush_.cancel();
}

void Autosave::archive() {
  flush_.cancel();
  archive_run(hub_.ledger, run_.player);
}

}  // namespace mudlark::dungeon
